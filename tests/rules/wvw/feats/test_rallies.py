import pytest

from tests.rules.wvw.scenes import PIN, Scene, ava, bea, does, finisher, reacts, with_and_without

FACE = {"attitude": "face", "level": 3}
BIG_BLOW = does("Haymaker", 15, damage=10)


@with_and_without("ring_rage", then=(10, 4, "ring_rage"), otherwise=(8, 2, None))
def test_ring_rage(scene, taken, expected):
    match = scene(ava(), bea(power=1, brawn=2, feats=taken)).round(ava=BIG_BLOW)
    match.round(bea=does("Haymaker", 10, "ring_rage", damage=1))
    assert (match.action_count("bea"), match.ava.fatigue, match.bar("bea", "Kick")) == expected


def test_ring_rage_lasts_brawn_rounds_moves_no_threshold_and_comes_once():
    match = Scene(ava(), bea(power=1, brawn=2, feats=["ring_rage"])).round(ava=BIG_BLOW)
    assert match.round(ava=does("Taunt", 15), bea=reacts("ring_rage")).bea.most["fatigue"] == 22
    assert match.round(ava=BIG_BLOW).bar("bea", "Kick") is None
    assert match.round(ava=does("Taunt", 15)).offered("bea") == []


def test_ring_rage_is_only_for_the_round_after_a_blow_of_ten():
    match = Scene(ava(), bea(power=1, brawn=2, feats=["ring_rage"])).round(ava=does("Haymaker", 15, damage=9))
    offers = [match.round(ava=turn).offered("bea") for turn in (BIG_BLOW, does("Taunt", 15), does("Taunt", 15))]
    assert offers == [[], ["ring_rage"], []]


def worn_down(scene, feats=("monster_comeback",)):
    """Bea is prone, with a penalty of 1."""
    match = scene(ava(), bea(**FACE, feats=feats, carried={"fatigue": 19}))
    return match.round(ava=does("Lariat", 15, damage=1))


@with_and_without("monster_comeback", then=[(4, 12), (0, 11), (0, 9)], otherwise=[(0, 11), (0, 10), (0, 9)])
def test_monster_comeback(scene, taken, expected):
    match = worn_down(scene, taken)
    turns = (does("Taunt", 10, "monster_comeback"), does("Taunt", 10), does("Taunt", 10))
    assert [(match.round(bea=turn).bea.favor, match.action_count("bea")) for turn in turns] == expected


@pytest.mark.parametrize(("beas", "avas_move"), [({}, "Lariat"), ({"fatigue": 19}, "Flurry")])
def test_monster_comeback_needs_a_penalty_and_more_fatigue_taken_than_the_opponent(beas, avas_move):
    match = Scene(ava(), bea(**FACE, feats=["monster_comeback"], carried=beas)).round(ava=does(avas_move, 15, damage=4))
    assert match.round(ava=does("Taunt", 15)).offered("bea") == []


def test_monster_comeback_is_measured_against_the_opponent_after_a_swing_at_the_referee():
    match = Scene(ava(), bea(**FACE, feats=["monster_comeback"], carried={"fatigue": 19}))
    match.round(ava=does("Flurry", 15, damage=1)).round(ava=does("Jab", 1), bea=does("Jab", 5, at="referee"))
    assert match.round(ava=does("Taunt", 15)).offered("bea") == []


def test_monster_comeback_may_wait_for_a_pin_and_breaks_it_for_one_favor():
    beas = reacts("monster_comeback=decline", "monster_comeback", "comeback_break")
    match = worn_down(Scene).round(ava=does(PIN, 15), bea=beas)
    assert (match.result, match.bea.favor) == (None, 3)


def test_monster_comeback_break_costs_two_after_a_finisher_and_can_be_countered():
    match = Scene(
        ava(feats=[finisher("Roll-Up")], favor=2), bea(**FACE, feats=["monster_comeback"], carried={"fatigue": 19})
    )
    match.round(
        ava=does("Roll-Up", 15, "bid", damage=1, count=2), bea=reacts("monster_comeback", "comeback_break", count=9)
    )
    assert (match.ava.favor, match.bea.favor, match.totals("bea", "pin.counts")) == (0, 2, [9])


def test_monster_comeback_favor_does_not_outlive_the_match():
    match = worn_down(Scene).round(bea=does("Chair Shot", 15, "monster_comeback", damage=1))
    assert [change.amount for change in match.outcome.favor] == [4, -4]
