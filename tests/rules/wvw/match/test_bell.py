import pytest

from tests.rules.wvw.scenes import Scene, ava, bea, cat, character, does, reacts


@pytest.mark.parametrize(("die", "favor"), [(14, 0), (15, 1)])
def test_bell_entrance_is_flair_and_performance_against_20(die, favor):
    star = ava(level=6, flair=2, performance=3, feats=["spectacular_entrance"])
    match = Scene(star, bea(), bell={"ava": reacts(entrance=die)})
    assert match.ava.favor == favor
    assert (match.offered("ava")[0], "entrance" in match.offered("bea")) == ("entrance", False)


@pytest.mark.parametrize(("die", "known"), [(12, False), (13, True)])
def test_bell_scouting_against_15_and_the_level_reveals_flaws(die, known):
    scout, flawed = ava(instinct=2, knowledge={"roster": 3}), bea(level=3, flaws=["old_injury"])
    match = Scene(scout, flawed, bell={"ava": reacts(scouting=die)})
    assert match.offered("ava").count("scouting") == 1
    assert ("old_injury" in match.round(ava=does("Jab", 15, damage=1)).offered("ava")) == known


def test_bell_scouting_tells_the_scout_alone():
    match = Scene(ava(), bea(flaws=["glass_jaw"]), bell={"ava": reacts(scouting=18)})
    assert [line.secret_to for line in match.said("Glass Jaw")] == [("ava",)]


def test_bell_scouting_is_offered_in_the_same_words_with_no_flaw_to_find():
    assert Scene(ava(), bea()).prompt("scouting") == Scene(ava(), bea(flaws=["cocky"])).prompt("scouting")


def test_bell_scouting_among_more_than_six_is_for_those_with_roster_ranks():
    crowd = [character(f"Extra {side}", side) for side in range(2, 7)]
    match = Scene(ava(knowledge={"roster": 1}), bea(), *crowd)
    assert (match.offered("ava").count("scouting"), match.offered("bea").count("scouting")) == (6, 0)


def test_bell_initiative_is_presence_and_any_attribute_and_gives_two_in_round_one_only():
    bell = {"ava": reacts(initiative=12), "bea": reacts("initiative=power", initiative=8)}
    match = Scene(ava(), bea(power=3, presence=2), bell=bell)
    match.round(ava=does("Kick", 5), bea=does("Taunt", 10))
    assert (match.action_count("ava"), match.action_count("bea")) == (5, 14)
    assert match.round(bea=does("Kick", 10, damage=1)).action_count("bea") == 10


def test_bell_initiative_is_rolled_again_by_those_who_tie():
    bell = {"ava": reacts(initiative=[9, 4]), "bea": reacts(initiative=[9, 5]), "cat": reacts(initiative=8)}
    assert [line.who for line in Scene(ava(), bea(), cat(), bell=bell).said("holds initiative")] == ["bea"]
