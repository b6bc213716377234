import pytest

from tests.rules.wvw.scenes import PIN, Scene, ava, bea, does, finisher, reacts, signature


def test_round_declare_pays_for_a_finisher_hit_or_miss():
    match = Scene(ava(feats=[finisher("Haymaker")], favor=1), bea())
    assert match.round(ava=does("Haymaker", 2), bea=does("Taunt", 15)).ava.favor == 0
    assert match.bar("ava", "Haymaker") == "finisher"


def test_round_declare_offers_a_move_on_a_prone_target_only_if_they_begin_the_round_prone():
    match = Scene(ava(), bea())
    assert (match.bar("ava", "Stomp"), match.bar("ava", PIN)) == ("requires_prone", "requires_prone")
    assert (match.floor().bar("ava", "Stomp"), match.bar("ava", PIN)) == (None, None)


def test_round_declare_shows_each_move_with_its_bonus_and_damage():
    offer = Scene(ava(power=3, feats=[signature("Lariat")]), bea(weight_lb=185)).menu("ava")["move:Lariat"]
    assert offer.sum.total == 3 - 2 + 2 + 2
    assert all(fact in offer.detail for fact in ("+5", "1d6+3 damage", "must win by 2"))


def test_round_roll_is_the_action_count_and_only_the_winner_hits():
    match = Scene(ava(), bea(power=2, knowledge={"power": 5}, carried={"penalty": 1}))
    match.round(ava=does("Jab", 8), bea=does("Haymaker", 12, damage=5))
    assert (match.action_count("ava"), match.action_count("bea")) == (10, 11)
    assert (match.ava.fatigue, match.bea.fatigue) == (6, 0)


def test_round_roll_owes_exertion_hit_or_miss():
    match = Scene(ava(), bea()).round(ava=does("Flurry", 15, damage=1), bea=does("Flurry", 2))
    assert (match.ava.fatigue, match.bea.fatigue) == (4, 4 + 1)


def test_round_repetition_costs_one_more_each_round_until_another_type():
    match = Scene(ava(), bea())
    counts = [
        match.round(ava=does("Taunt", 19), bea=does(move, 10)).action_count("bea")
        for move in ("Jab", "Jab", "Jab", "Kick", "Jab")
    ]
    assert counts == [10, 9, 8, 10, 10]


def test_round_repetition_ends_with_a_round_of_no_maneuver():
    match = Scene(ava(), bea()).daze().round(ava=does("Taunt", 15))
    assert match.round(ava=does("Taunt", 15), bea=does("Jab", 10)).action_count("bea") == 10


def test_round_stunned_is_half_a_d20_less_the_penalty():
    match = Scene(ava(), bea(brawn=3, carried={"penalty": 1})).daze()
    assert match.round(ava=does("Taunt", 15), bea=does(None, 15)).action_count("bea") == 6


def test_round_stunned_can_win_automatically_and_the_attack_misses():
    match = Scene(ava(), bea()).daze().round(ava=does("Jab", 19), bea=does(None, 20))
    assert (match.winner, match.bea.fatigue) == ("bea", 9)


@pytest.mark.parametrize(
    ("avas", "beas", "prone"),
    [
        (does("Jab", 15, damage=1), does("Jab", 5), 0),
        (does("Jab", 2), does("Dive", 15, damage=1), 1),
        (does("Jab", 1), does("Jab", 1), 0),
        (does("Stomp", 15, damage=1), does("Jab", 5), 1),
        (does("Stomp", 2), does("Taunt", 15), 0),
        (does("Stomp", 1), does("Jab", 1), 1),
    ],
)
def test_round_rise(avas, beas, prone):
    assert Scene(ava(), bea()).floor().round(ava=avas, bea=beas).bea.prone == prone


def test_round_backlash_of_prone_self_comes_hit_or_miss():
    match = Scene(ava(weight_lb=140), bea(weight_lb=125)).round(ava=does("Dive", 15, damage=3), bea=does("Dive", 2))
    assert [(each.prone, each.fatigue) for each in (match.ava, match.bea)] == [(1, 2), (1, 3 + 1)]


def test_round_backlash_of_add_weight_comes_on_a_miss_only():
    match = Scene(ava(weight_lb=140), bea(weight_lb=155)).round(ava=does("Splash", 15, damage=1), bea=does("Splash", 2))
    assert (match.ava.fatigue, match.bea.fatigue) == (0, 1 + 2 + 3)


@pytest.mark.parametrize(("die", "stunned"), [(8, 0), (7, 1), (1, 1)])
def test_round_backlash_self_stun_is_against_the_damage_dealt_and_for_one_round(die, stunned):
    assert Scene(ava(), bea()).round(ava=does("Headbutt", 15, damage=8, stun=die)).ava.stunned == stunned


def test_round_backlash_self_stun_on_a_miss_uses_the_damage_only_as_the_difficulty():
    match = Scene(ava(power=2), bea()).round(ava=does("Spear", 15, damage=1))
    match.round(ava=does("Spear", 2, damage=6, stun=7), bea=does("Taunt", 15))
    assert (match.ava.stunned, match.ava.fatigue, match.bea.fatigue) == (1, 0, 3)


def test_round_limit_is_a_draw_after_round_30():
    match = Scene(ava(), bea())
    for _ in range(30):
        assert match.outcome is None
        match.round(ava=reacts(maneuver=1), bea=reacts(maneuver=1))
    assert (match.result, match.outcome.losers, match.outcome.round) == (("draw",), (), 30)
