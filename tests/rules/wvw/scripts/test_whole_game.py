"""Stipulations, managers and the referee, in a script."""

import pytest

from tests.rules.wvw.scenes import MOVES, PIN
from turnbuckle.errors import BadInput, RuleBroken, validated
from turnbuckle.rules.wvw.scripts import Script, run_script

BELL = {"Ava": {"dice": {"initiative": 15}}, "Bea": {"dice": {"initiative": 5}}}
MO = {"Ava": {"name": "Mo", "role": "manager", "feats": ["desperate_save"]}}


def turn(move=None, maneuver=None, *, at=None, use=(), **dice):
    return {"move": move, "at": at, "use": list(use), "dice": {"maneuver": maneuver, **dice} if maneuver else dice}


def run(*rounds, bell=BELL, **fields):
    wrestlers = [{"name": name, "maneuvers": MOVES} for name in ("Ava", "Bea")]
    rounds = [{"Bea": turn("Jab", 2), **turns} for turns in rounds]
    result = run_script(validated(Script, {"wrestlers": wrestlers, "bell": bell, "rounds": rounds, **fields})).result
    assert result["unused"] == []
    return result


def ending(result):
    return result["outcome"] and (result["outcome"]["finish"], *result["outcome"]["winners"])


def test_three_climbs_win_a_cage_match():
    assert ending(run(*[{"Ava": turn("Climb", 15)}] * 3, stipulations={"structure": "cage"})) == ("stipulation", "Ava")


def test_a_count_out():
    throw = {
        "Ava": turn("Throw to the Floor", 15, damage=2),
        "Bea": turn("Jab", 2, reduction=3, beat_the_count=[9, 9, 9]),
    }
    assert ending(run(throw, stipulations={"count_out": True})) == ("count_out", "Ava")


def test_a_submission_match_refuses_a_pin():
    with pytest.raises(RuleBroken, match=r"round 2, Ava: .* no pins \(stip.submission\)"):
        run({"Ava": turn("Trip", 15)}, {"Ava": turn(PIN, 15)}, stipulations={"submission_only": True})


def test_an_ambush_takes_the_victims_first_action():
    bell = {"Ava": turn(ambush=15), "Bea": turn(perception=4)}
    first = {"Ava": turn("Taunt", 10), "Bea": turn(None, 19)}
    assert run(first, bell=bell, stipulations={"ambusher": "Ava"})["rounds"][0]["action_counts"] == {
        "Ava": 14,
        "Bea": 9,
    }


def test_a_distracted_referee_misses_a_chair_shot():
    chair = {"Ava": turn("Chair Shot", 15, damage=3)}
    assert ending(run(chair, managers=MO)) == ("disqualification", "Bea")
    assert ending(run({**chair, "Mo": turn("Distract", at="referee", distraction=15)}, managers=MO)) is None


def test_a_manager_gives_aid_and_favor():
    help = turn("Aid Another", aid=10, use=[{"use": "aid", "on": "maneuver"}, "gift"])
    (played,) = run({"Ava": turn("Taunt", 10), "Mo": help}, managers=MO, favor={"Mo": 2})["rounds"]
    assert (played["action_counts"]["Ava"], played["state"]["Ava"]["favor"]) == (16, 2)


def test_a_desperate_save():
    floored = {"Ava": turn("Jab", 2), "Bea": turn("Trip", 15)}
    pinned = {"Ava": turn("Jab", 2, count=[3, 3, 3], dq=15), "Bea": turn(PIN, 15, count=[12, 12, 12])}
    assert ending(run(floored, {**pinned, "Mo": turn(use=["desperate_save"])}, managers=MO, favor={"Mo": 1})) is None


def test_a_referee_with_a_sheet_opposes_a_cheat():
    pin = {"Ava": turn(PIN, 15, use=["pull_tights"], cheat=14, dq=2), "Rex": turn(perception=12)}
    sharp = {"name": "Rex", "attributes": {"instinct": 3}}
    assert ending(run({"Ava": turn("Trip", 15)}, pin, referee=sharp)) == ("disqualification", "Bea")


def test_a_stunned_referee_sees_nothing():
    bump = {"Ava": turn("Knee", 19, at="referee", damage=9), "Bea": turn("Taunt", 2), "referee": turn(stun=2)}
    chair = {"Ava": turn("Chair Shot", 15, damage=3, dq=15)}
    assert ending(run(bump, chair)) is None


def test_a_manager_must_second_one_of_the_wrestlers():
    with pytest.raises(BadInput, match="managers: 'Eva' is not one of the wrestlers"):
        run(managers={"Eva": {"name": "Mo"}})
