import pytest

from tests.rules.wvw.scenes import FLAWS_KNOWN, Scene, ava, bea, does, reacts

FEAT_OF_BRAWN = {"feat": "feat_of", "attribute": "brawn"}


def test_roll_steps_show_every_part_of_the_sum():
    match = Scene(ava(power=3, knowledge={"power": 5}, carried={"penalty": 1}), bea())
    match.round(ava=does("Lariat", 15, damage=4))
    line = next(line for line in match.lines if line.sum and line.who == "ava")
    assert str(line.sum) == "18 = d20 15 + Power 3 + move −2 + Power Knowledge 1 + initiative 2 + penalty −1"
    assert all(term.rule for term in line.sum.terms)


def test_roll_steps_are_finished_by_both_sides_and_the_one_without_initiative_acts_first():
    sheet = {"feats": [FEAT_OF_BRAWN, "refocus"], "flaws": ["inept"], "favor": 1}
    match = Scene(ava(**sheet), bea(**sheet), options=FLAWS_KNOWN, insists=True)
    match.round(ava=does("Jab", 5), bea=does("Jab", 12, damage=1))
    assert match.asked[:6] == [
        ("bea", "feat_of"),
        ("ava", "feat_of"),
        ("bea", "refocus"),
        ("ava", "refocus"),
        ("ava", "inept"),
        ("bea", "inept"),
    ]


def test_roll_steps_offer_inept_then_overconfident_then_unlucky():
    flawed = ava(flaws=["unlucky", "overconfident", "inept"])
    options = {**FLAWS_KNOWN, "open_entrance": True}
    match = Scene(flawed, bea(), options=options, insists=True, bell={"ava": reacts(entrance=20)})
    assert match.offered("bea")[:3] == ["inept", "overconfident", "unlucky"]


def test_roll_steps_pay_fatigue_last_so_its_penalty_begins_with_the_next_roll():
    match = Scene(ava(carried={"fatigue": 17}), bea()).round(ava=does("Flurry", 10, damage=3))
    assert (match.action_count("ava"), match.ava.penalty, match.bea.fatigue) == (14, 1, 2)


def test_roll_steps_grade_by_the_favor_held_after_refocus():
    match = Scene(ava(feats=["refocus"], favor=1), bea(brawn=9))
    match.round(ava=does("Taunt", [2, 19], "refocus"), bea=does("Jab", 18, damage=1))
    assert match.winner == "bea"


def test_roll_automatic_success_beats_a_higher_total():
    match = Scene(ava(), bea(brawn=9)).round(ava=does("Taunt", 20), bea=does("Jab", 19))
    assert (match.action_count("ava"), match.action_count("bea"), match.winner) == (24, 28, "ava")


def test_roll_automatic_failure_loses_to_a_lower_total():
    match = Scene(ava(brawn=9), bea()).round(ava=does("Jab", 1), bea=does("Taunt", 2))
    assert match.winner == "bea"


@pytest.mark.parametrize(("confirm", "damage"), [(10, [3]), (11, [3, 4])])
def test_roll_critical_success_is_confirmed_by_eleven_or_more(confirm, damage):
    match = Scene(ava(), bea()).round(ava=does("Jab", 20, confirm=confirm, damage=damage))
    assert match.bea.fatigue == sum(damage)


@pytest.mark.parametrize(("confirm", "rounds"), [(10, 3), (11, 2)])
def test_roll_critical_failure_is_confirmed_by_ten_or_less(confirm, rounds):
    assert Scene(ava(), bea()).daze(stun=1, confirm=confirm).bea.stunned == rounds


def test_roll_critical_is_confirmed_even_if_the_roll_then_loses():
    match = Scene(ava(), bea(favor=1)).round(ava=does("Jab", 20, confirm=15), bea=does("Taunt", 19))
    assert (match.winner, match.bea.fatigue) == ("bea", 0)


def test_roll_critical_is_not_thrown_for_a_move_without_dice_or_a_failed_maneuver():
    match = Scene(ava(flair=2), bea()).round(ava=does("Slap", 20), bea=does("Jab", 1))
    assert match.bea.fatigue == 2


@pytest.mark.parametrize(("brawn", "die", "stunned"), [(0, 9, 0), (0, 8, 1), (-15, 20, 0)])
def test_roll_difficulty_is_met_by_the_total_or_an_automatic_success(brawn, die, stunned):
    assert Scene(ava(), bea(brawn=brawn)).daze(stun=die).bea.stunned == stunned


def test_roll_difficulty_is_failed_by_an_automatic_failure_whatever_the_total():
    match = Scene(ava(), bea(brawn=8)).round(ava=does("Knee", 18, damage=2), bea=reacts(stun=1, confirm=20))
    assert match.bea.stunned == 2


def test_roll_opposed_tie_goes_to_whoever_holds_initiative():
    match = Scene(ava(), bea()).round(ava=does("Taunt", 10), bea=does("Taunt", 12))
    assert match.winner == "ava"
    match.round(ava=does("Taunt", 5), bea=does("Taunt", 6)).round(ava=does("Taunt", 9), bea=does("Taunt", 9))
    assert match.winner == "bea"


def test_roll_opposed_between_automatic_successes_goes_to_more_favor():
    assert Scene(ava(), bea(favor=1)).round(ava=does("Taunt", 20), bea=does("Taunt", 19)).winner == "bea"


def test_roll_opposed_between_automatic_successes_with_equal_favor_goes_to_the_total():
    assert Scene(ava(), bea(flair=3)).round(ava=does("Taunt", 20), bea=does("Taunt", 20)).winner == "bea"


def test_roll_opposed_two_automatic_failures_both_miss_and_initiative_stays():
    match = Scene(ava(), bea(brawn=5)).round(ava=does("Jab", 1), bea=does("Jab", 1))
    assert (match.winner, match.ava.fatigue, match.bea.fatigue) == (None, 0, 0)
    assert match.round(ava=does("Taunt", 9), bea=does("Taunt", 9)).winner == "ava"


@pytest.mark.parametrize(("ranks", "bonus"), [(4, 0), (5, 1), (14, 2)])
def test_roll_skill_knowledge_adds_one_per_five_ranks(ranks, bonus):
    match = Scene(ava(), bea(knowledge={"flair": ranks})).round(bea=does("Taunt", 10))
    assert match.action_count("bea") == 12 + bonus


def test_roll_skill_plain_skills_and_roster_add_their_ranks():
    match = Scene(ava(presence=3, knowledge={"roster": 4}), bea(), bell={"ava": reacts(scouting=5, initiative=10)})
    assert (match.totals("ava", "bell.scouting"), match.totals("ava", "bell.initiative")) == ([9], [13])
