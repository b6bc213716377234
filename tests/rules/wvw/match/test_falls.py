import pytest

from tests.rules.wvw.scenes import PIN, Scene, ava, bea, does, finisher, maneuver, reacts, referee

PINNED = ("pinfall", "ava")
TAPPED = ("submission", "ava")


def pin(match, avas, beas, *uses, **dice):
    """Ava covers. A scene fails unless exactly these counts are rolled."""
    return match.round(ava=does(PIN, 15, *uses, count=avas, **dice), bea=reacts(count=beas))


def floored(*entrants, **booking):
    return Scene(*(entrants or (ava(), bea())), **booking).floor()


def test_pin_start_is_a_pin_attempt_that_hits_and_it_costs_no_weight():
    match = pin(floored(ava(weight_lb=125), bea()), [9, 9, 9], [5, 5, 5])
    assert (match.action_count("ava"), match.ava.prone, match.ava.fatigue) == (19, 1, 0)
    assert (match.result, match.outcome.losers, match.outcome.round) == (PINNED, ("bea",), 2)


def test_pin_start_by_an_immediate_pin_needs_the_target_put_down():
    match = Scene(ava(), bea(weight_lb=200))
    assert match.round(ava=does("Roll-Up", 5), bea=does("Jab", 5)).result is None
    assert match.round(ava=does("Roll-Up", 15, count=[9, 9]), bea=reacts(count=[5, 5])).result == PINNED


def test_pin_start_is_lost_by_an_attacker_who_has_just_stunned_themself():
    crash = maneuver("Crash", "power", "1d10", "knockdown", "immediate_pin", "stun_self")
    match = Scene(ava(moves=[crash]), bea()).round(ava=does("Crash", 15, damage=9, stun=2))
    assert (match.bea.prone, match.said("covers")) == (1, [])


def test_pin_counts_tie_goes_to_the_attacker():
    assert pin(floored(), [9, 9, 9], [9, 9, 9]).result == PINNED


def test_pin_counts_winning_any_one_breaks_the_pin():
    assert pin(floored(), [9, 9], [9, 10]).result is None


def test_pin_counts_roll_power_against_each_escape_once_with_no_skill():
    match = floored(ava(power=4), bea(athleticism=1, flair=2, power=3, athletics=9))
    escapes = reacts("escape=power", "escape=athleticism", count=[5, 5, 5])
    match.round(ava=does(PIN, 15, count=[9, 9, 9]), bea=escapes)
    assert (match.totals("ava", "pin.counts"), match.totals("bea", "pin.counts")) == ([13, 13, 13], [8, 6, 7])


def test_pin_counts_of_an_immediate_pin_roll_its_key_attribute():
    match = Scene(ava(instinct=2, power=4), bea()).round(ava=does("Roll-Up", 15, count=3), bea=reacts(count=9))
    assert match.totals("ava", "pin.counts") == [5]


def test_pin_free_count_for_a_stunned_target():
    match = Scene(ava(), bea()).daze(stun=1, confirm=15).floor()
    assert pin(match, [9, 9], [5, 5]).result == PINNED


def finished():
    return Scene(ava(feats=[finisher("Lariat")], favor=1), bea()).round(ava=does("Lariat", 15, damage=[1, 1]))


def test_pin_free_counts_for_a_finisher_last_into_the_next_round_only():
    assert pin(finished(), [9], [5]).result == PINNED
    assert pin(finished().round(ava=does("Stomp", 15, damage=1)), [9, 9, 9], [5, 5, 5]).result == PINNED


def test_pin_free_counts_are_not_given_by_a_negated_finisher():
    match = floored(ava(feats=[finisher("Stomp")], favor=1), bea(brawn=1, feats=["no_sell"], favor=1))
    match.round(ava=does("Stomp", 15, damage=[1, 1]), bea=reacts("no_sell", no_sell=10))
    assert pin(match, [9, 9, 9], [5, 5, 5]).result == PINNED


def test_pin_free_counts_always_leave_one_to_roll():
    match = Scene(ava(feats=[finisher("Roll-Up")], favor=1), bea())
    assert match.round(ava=does("Roll-Up", 15, damage=1, count=5), bea=reacts(count=9)).result is None


def test_pin_hook_buys_a_count_for_one_fatigue_paid_at_once():
    match = pin(floored(ava(carried={"fatigue": 19}), bea()), [9, 9], [5, 5], "hook")
    assert (match.result, match.totals("ava", "pin.counts")) == (PINNED, [8, 8])


def test_pin_hook_is_not_for_an_immediate_pin():
    match = Scene(ava(), bea()).round(ava=does("Roll-Up", 15, count=5), bea=reacts(count=9))
    assert "hook" not in match.offered("ava")


def test_pin_cheat_is_flair_and_deception_against_ten_for_a_count_each():
    match = pin(floored(ava(flair=1, deception=2), bea()), [9], [5], "pull_tights", "use_ropes", cheat=[7, 7])
    assert (match.offered("ava"), match.ava.fatigue) == (["hook", "pull_tights", "use_ropes"], 2)
    assert match.result == PINNED


def test_pin_cheat_that_fails_ends_the_pin_with_a_warning():
    match = pin(floored(), [], [], "pull_tights", cheat=9, dq=10)
    assert (match.result, match.ava.warnings, match.ava.fatigue) == (None, 1, 1)


@pytest.mark.parametrize(("referees_die", "warnings"), [(4, 0), (6, 1)])
def test_pin_cheat_is_opposed_by_a_referee_with_a_sheet(referees_die, warnings):
    match = floored(ava(), bea(), referee(instinct=1, perception=2), strict=False)
    match.round(ava=does(PIN, 15, "use_ropes", cheat=8, dq=10), ref=reacts(perception=referees_die))
    assert match.ava.warnings == warnings


def test_pin_cheat_is_offered_only_while_more_than_one_count_is_left():
    match = pin(floored(), [9], [5], "hook", "pull_tights", cheat=10)
    assert match.offered("ava") == ["hook", "pull_tights"]


@pytest.mark.parametrize(
    ("avas", "beas"),
    [({"count": [20, 9], "confirm": 11}, {"count": [5, 5]}), ({"count": [9, 9]}, {"count": [1, 5], "confirm": 10})],
)
def test_pin_critical_loses_the_next_count_with_no_roll(avas, beas):
    assert floored().round(ava=does(PIN, 15, **avas), bea=reacts(**beas)).result == PINNED


@pytest.mark.parametrize(
    ("avas", "beas"),
    [
        ({"count": [9, 7, 7, 7]}, {"count": [20, 7, 7, 7], "confirm": 11}),
        ({"count": [1, 7, 7, 7], "confirm": 10}, {"count": [5, 7, 7, 7]}),
    ],
)
def test_pin_critical_reverses_it_and_the_reverser_wins_ties(avas, beas):
    match = floored().round(ava=does(PIN, 15, **avas), bea=reacts("reversal", **beas))
    assert (match.result, match.ava.prone, match.bea.prone) == (("pinfall", "bea"), 1, 1)


def test_pin_critical_only_frees_a_stunned_defender():
    match = Scene(ava(), bea()).daze(stun=1, confirm=15).floor()
    match.round(ava=does(PIN, 15, count=9), bea=reacts(count=20, confirm=20))
    assert (match.result, "reversal" in match.offered("bea")) == (None, False)


def test_hold_start_needs_more_than_the_submission_threshold():
    match = Scene(ava(), bea(brawn=1))
    assert match.round(ava=does("Armbar", 15, damage=[5, 6])).result is None
    match.round(ava=does("Armbar", 15, damage=[6, 6], count=[9, 9, 9]), bea=reacts(count=[5, 5, 5]))
    assert match.result == TAPPED


def test_hold_counts_roll_the_key_attribute_against_athleticism_brawn_and_instinct():
    match = Scene(ava(instinct=4), bea(athleticism=1, brawn=2, instinct=3))
    match.round(ava=does("Armbar", 15, damage=[5, 5], count=[9, 9, 9]), bea=reacts(count=[5, 5, 5]))
    assert (match.totals("ava", "hold.counts"), match.totals("bea", "hold.counts")) == ([13, 13, 13], [6, 7, 8])
    assert match.offered("ava") == ["use_ropes"]


def test_hold_counts_are_free_for_a_finisher_a_stun_and_the_ropes():
    match = Scene(ava(feats=[finisher("Armbar")], favor=1), bea())
    assert match.round(ava=does("Armbar", 15, damage=[4, 4, 4], count=9), bea=reacts(count=5)).result == TAPPED
    match = Scene(ava(), bea()).daze()
    match.round(ava=does("Armbar", 15, "use_ropes", damage=[6, 6], cheat=10, count=9), bea=reacts(count=5))
    assert match.result == TAPPED


def test_hold_counts_are_never_reversed():
    match = Scene(ava(), bea()).round(ava=does("Armbar", 15, damage=[6, 6], count=9), bea=reacts(count=20, confirm=20))
    assert (match.result, "reversal" in match.offered("bea")) == (None, False)
