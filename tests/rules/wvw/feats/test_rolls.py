import pytest

from tests.rules.wvw.scenes import FLAWS_KNOWN, Scene, ava, bea, does, finisher, reacts, with_and_without

FEAT_OF_FLAIR = {"feat": "feat_of", "attribute": "flair"}
MASTER = {"feat": "master", "type": "flair"}
SCOUTED = {"bea": reacts(scouting=19)}


@with_and_without(FEAT_OF_FLAIR, then=(15, 3), otherwise=(12, 0))
def test_feat_of(scene, taken, expected):
    match = scene(ava(), bea(instinct=2, feats=taken)).round(bea=does("Taunt", 10, "feat_of=3"))
    assert (match.action_count("bea"), match.bea.fatigue) == expected


@pytest.mark.parametrize(("instinct", "takes", "most"), [(2, 1, 4), (2, 2, 6), (-1, 1, 1)])
def test_feat_of_buys_up_to_instinct_times_one_more_than_its_takes(instinct, takes, most):
    match = Scene(ava(), bea(instinct=instinct, feats=[FEAT_OF_FLAIR] * takes)).round(bea=does("Taunt", 10))
    assert len(match.prompt("feat_of").offers) == most + 1
    assert "Feat of Cunning" in match.prompt("feat_of").text
    assert match.round(bea=does("Trip", 10)).offered("bea") == []


@with_and_without(MASTER, then=[17, 13], otherwise=[14, 13])
def test_master(scene, taken, expected):
    match = scene(ava(), bea(knowledge={"flair": 11}, feats=taken))
    turns = (does("Taunt", 10, "master"), does("Taunt", 10))
    assert [match.round(bea=turn).action_count("bea") for turn in turns] == expected


@with_and_without("master_of_the_game", then=16, otherwise=13)
def test_master_of_the_game(scene, taken, expected):
    match = scene(ava(), bea(knowledge={"flair": 5, "roster": 9}, feats=taken), bell=SCOUTED)
    assert match.round(bea=does("Taunt", 10, "master_of_the_game")).action_count("bea") == expected


def test_master_of_the_game_with_master_counts_both_halves():
    match = Scene(ava(), bea(knowledge={"flair": 7, "roster": 9}, feats=["master_of_the_game", MASTER]), bell=SCOUTED)
    assert match.round(bea=does("Taunt", 10, "master", "master_of_the_game")).action_count("bea") == 12 + 3 + 4


@with_and_without("reckless_abandon", then=(10, 7), otherwise=(15, 2))
def test_reckless_abandon(scene, taken, expected):
    match = scene(ava(feats=taken), bea()).round(ava=does("Spear", 15, "reckless_abandon=5", damage=2))
    assert (match.action_count("ava"), match.bea.fatigue) == expected


@pytest.mark.parametrize(("damage", "favor"), [(7, 0), (8, 1)])
def test_reckless_abandon_gains_favor_for_a_miss_whose_difficulty_is_over_ten(damage, favor):
    match = Scene(ava(feats=["reckless_abandon"]), bea())
    match.round(ava=does("Spear", 2, "reckless_abandon=3", damage=damage, stun=15), bea=does("Taunt", 15))
    assert match.ava.favor == favor


@with_and_without("refocus", then=(5, 0), otherwise=(8, 1))
def test_refocus(scene, taken, expected):
    match = scene(ava(), bea(feats=taken, favor=1)).round(ava=does("Taunt", 15), bea=does("Jab", [8, 5], "refocus"))
    assert (match.action_count("bea"), match.bea.favor) == expected


def test_refocus_throws_all_the_damage_dice_again_and_never_an_automatic_failure():
    match = Scene(ava(feats=["refocus"], favor=2), bea())
    assert match.round(ava=does("Armbar", 15, "refocus@damage", damage=[1, 2, 4, 5])).bea.fatigue == 9
    assert match.round(ava=does("Jab", 1), bea=does("Taunt", 5)).offered("ava") == []


@with_and_without("ring_strategist", then=(1, 0), otherwise=(0, 4))
def test_ring_strategist(scene, taken, expected):
    match = scene(ava(instinct=2, favor=1, feats=[finisher("Jab"), *taken]), bea())
    match.round(ava=does("Jab", 15, "ring_strategist=move:Taunt"))
    assert (match.ava.favor, match.bea.fatigue) == expected
    assert match.round(ava=does("Taunt", 15)).offered("ava") == []


def test_ring_strategist_goes_in_initiative_order_and_may_keep_the_favor_for_another_finisher():
    thinker = {"instinct": 2, "favor": 1, "feats": ["ring_strategist", finisher("Jab"), finisher("Kick")]}
    match = Scene(ava(**thinker), bea(**thinker))
    match.round(ava=does("Jab", 15, "ring_strategist=move:Kick", damage=[1, 1]), bea=does("Taunt", 2))
    assert (match.asked, match.ava.favor) == ([("ava", "ring_strategist"), ("bea", "ring_strategist")], 0)


def test_ring_strategist_is_not_used_up_when_a_flaw_overrules_it():
    match = Scene(ava(instinct=2, feats=["ring_strategist"], flaws=["crazy"]), bea(), options=FLAWS_KNOWN)
    match.round(ava=does("Jab", 15, "ring_strategist=move:Kick"), bea=reacts("crazy=move:Taunt"))
    assert (match.bea.fatigue, match.ava.uses["ring_strategist"]) == (0, 1)
