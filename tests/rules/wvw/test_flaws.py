from functools import partial

import pytest

from tests.rules.wvw.scenes import (
    FLAWS_KNOWN,
    PIN,
    Scene,
    ava,
    bea,
    cat,
    does,
    finisher,
    mo,
    reacts,
    referee,
    with_and_without,
)

known = partial(Scene, options=FLAWS_KNOWN)


def flaw_uses(match, who, flaw):
    return next(uses for uses in getattr(match, who).status.uses if uses.id == flaw)


def test_flaw_invoke_is_once_per_match_for_each_take():
    match = known(ava(), bea(flaws=["old_injury"] * 2))
    for _ in range(2):
        match.round(ava=does("Jab", 15, "old_injury", damage=1))
    assert (match.round(ava=does("Jab", 15, damage=1)).offered("ava"), match.bea.penalty) == ([], 2)


def test_flaw_invoke_is_a_secret_until_it_strikes():
    match = Scene(ava(), bea(flaws=["old_injury"]), cat(), bell={"ava": reacts(scouting=[19, 2])})
    match.round(ava=does("Jab", 15, at="bea", damage=1))
    assert match.prompt("old_injury").secret
    assert (set(flaw_uses(match, "bea", "old_injury").secret_to), match.said("Old Injury")) == ({"ava", "bea"}, [])
    match.round(ava=does("Jab", 15, "old_injury", at="bea", damage=1))
    assert [flaw_uses(match, "bea", "old_injury").secret_to, match.said("Old Injury")[0].secret_to] == [None, None]


def test_flaw_invoke_goes_first_to_the_opponent_in_hand_and_never_to_an_ally():
    match = known(ava(), bea(flaws=["old_injury"]), cat(), mo(side=1))
    match.round(bea=does("Jab", 2, at="cat"), cat=does("Jab", 15, at="bea", damage=1))
    assert [who for who, kind in match.asked if kind == "old_injury"] == ["cat", "ava"]


def test_flaw_invoke_is_not_for_ones_own_manager_outside_the_ring():
    bell = {"ava": reacts(check=15)}
    match = known(ava(flaws=["overconfident"]), mo(), bell=bell, segment={"kind": "check"})
    assert match.offered("mo") == []


def test_flaw_invoke_of_the_leagues_own_flaw_is_only_counted():
    options = {**FLAWS_KNOWN, "own_flaws": {"Stage Fright": "They freeze under the lights."}}
    match = Scene(ava(), bea(flaws=["Stage Fright"]), options=options).round(ava=does("Taunt", 15, "Stage Fright"))
    assert "They freeze under the lights" in match.prompt("Stage Fright").text
    assert (match.bea.uses["Stage Fright"], match.action_count("bea")) == (0, 2)


def test_flaw_invoke_is_not_offered_where_it_could_change_nothing():
    match = known(ava(), bea(flaws=["inept"])).round(ava=does("Taunt", 15), bea=does("Jab", 10))
    assert match.offered("ava") == []


@with_and_without("bump_machine", then=10, otherwise=1)
def test_bump_machine(scene, taken, expected):
    match = scene(ava(), bea(flaws=taken), options=FLAWS_KNOWN)
    assert match.round(ava=does("Haymaker", 15, "bump_machine", damage=1)).bea.fatigue == expected


@with_and_without("cocky", then=None, otherwise=("pinfall", "ava"))
def test_cocky(scene, taken, expected):
    match = scene(ava(feats=[finisher("Roll-Up")], favor=1, flaws=taken), bea(), options=FLAWS_KNOWN)
    assert match.round(ava=does("Roll-Up", 15, damage=1, count=9), bea=reacts("cocky", count=5)).result == expected


@with_and_without("crazy", then=("disqualification", "bea"), otherwise=None)
def test_crazy(scene, taken, expected):
    match = scene(ava(flaws=taken), bea(), options=FLAWS_KNOWN)
    assert match.round(ava=does("Jab", 15, damage=1), bea=reacts("crazy=move:Chair Shot")).result == expected


def test_crazy_chooses_only_a_legal_action_and_gives_back_a_dropped_finishers_favor():
    match = known(ava(feats=[finisher("Jab")], favor=1, flaws=["crazy"]), bea())
    match.round(ava=does("Jab", 15), bea=reacts("crazy=move:Taunt"))
    assert (match.ava.favor, match.prompt("crazy").secret) == (1, True)
    assert not {"move:Stomp", f"move:{PIN}"} & {offer.id for offer in match.prompt("crazy").offers}


@with_and_without("glass_jaw", then=1, otherwise=0)
def test_glass_jaw(scene, taken, expected):
    match = scene(ava(), bea(flaws=taken), options=FLAWS_KNOWN)
    assert match.round(ava=does("Knee", 15, "glass_jaw", damage=1), bea=reacts(stun=20)).bea.stunned == expected


@with_and_without("hated", then=0, otherwise=1)
def test_hated(scene, taken, expected):
    match = scene(ava(flaws=taken), bea(), options=FLAWS_KNOWN)
    assert match.round(ava=does("Haymaker", 15, damage=10), bea=reacts("hated")).ava.favor == expected


def test_hated_takes_one_of_a_gift():
    match = known(ava(flaws=["hated"]), bea(), mo(favor=3))
    assert match.round(ava=does("Taunt", 10), bea=reacts("hated"), mo=reacts("gift")).ava.favor == 2


@with_and_without("inept", then="bea", otherwise="ava")
def test_inept(scene, taken, expected):
    match = scene(ava(flaws=taken), bea(), options=FLAWS_KNOWN)
    assert match.round(ava=does("Taunt", 20), bea=does("Taunt", 2, "inept")).winner == expected


def test_inept_spoils_a_cheat():
    match = known(ava(flaws=["inept"]), bea())
    match.round(ava=does("Roll-Up", 15, "use_ropes", cheat=19, dq=15), bea=reacts("inept@cheat"))
    assert match.ava.warnings == 1


@with_and_without("old_injury", then=(1, 1), otherwise=(1, 0))
def test_old_injury(scene, taken, expected):
    match = scene(ava(), bea(flaws=taken), options=FLAWS_KNOWN).round(ava=does("Jab", 15, "old_injury", damage=1))
    assert (match.bea.fatigue, match.bea.penalty) == expected
    assert match.floor().offered("ava") == []


@with_and_without("overconfident", then=(5, 0), otherwise=(11, 1))
def test_overconfident(scene, taken, expected):
    match = scene(ava(flair=11, flaws=taken), bea(), options=FLAWS_KNOWN)
    match.round(ava=does("Slap", 15), bea=reacts("overconfident@damage"))
    assert (match.bea.fatigue, match.ava.favor) == expected


def test_overconfident_halves_a_roll_that_is_not_a_maneuver_roll():
    match = known(ava(), bea(flaws=["overconfident"]))
    assert match.round(ava=does("Knee", 15, "overconfident@stun", damage=9), bea=reacts(stun=17)).bea.stunned == 1


@with_and_without("rookie_mistake", then=6, otherwise=10)
def test_rookie_mistake(scene, taken, expected):
    match = scene(ava(), bea(flaws=taken), mo(), options=FLAWS_KNOWN)
    match.round(
        ava=does("Taunt", 15, "rookie_mistake"),
        bea=does("Jab", 10, perception=15),
        mo=reacts("ringside=distract:bea", distraction=5),
    )
    assert match.action_count("bea") == expected


def test_rookie_mistake_in_a_referee_is_offered_only_to_the_side_that_it_helps():
    match = known(ava(), bea(), referee(flaws=["rookie_mistake"]))
    match.round(
        ava=reacts(count=5),
        bea=does("Roll-Up", 15, "use_ropes", "rookie_mistake", cheat=5, count=9),
        ref=reacts(perception=15),
    )
    assert (match.result, "rookie_mistake" in match.offered("ava")) == (("pinfall", "bea"), False)


@with_and_without("showboat", then=0, otherwise=2)
def test_showboat(scene, taken, expected):
    match = scene(ava(flaws=taken), bea(), options=FLAWS_KNOWN)
    match.round(ava=does("Jab", 15, "forced_move=move:Taunt"), bea=reacts("showboat=flair"))
    assert match.bea.fatigue == expected


def test_showboat_chooses_the_attribute_of_another_roll():
    match = known(ava(), bea(brawn=3, flair=-2, flaws=["showboat"]))
    match.round(ava=does("Knee", 15, "showboat=decline", "showboat=flair", damage=9), bea=reacts(stun=10))
    assert (match.totals("bea", "stun.roll"), match.bea.stunned) == ([8], 1)


@with_and_without("unlucky", then="bea", otherwise="ava")
def test_unlucky(scene, taken, expected):
    match = scene(ava(flaws=taken), bea(flair=9), options=FLAWS_KNOWN)
    assert match.round(ava=does("Taunt", 20), bea=does("Taunt", 19, "unlucky")).winner == expected


@pytest.mark.parametrize(
    ("avas", "beas", "after"),
    [
        (does("Jab", 20, confirm=20, damage=3), reacts("unlucky"), (3, 0)),
        (does("Knee", 15, "unlucky@stun", damage=3), reacts(stun=1, confirm=20), (3, 3)),
    ],
)
def test_unlucky_drops_a_critical_success_or_an_automatic_failure(avas, beas, after):
    match = known(ava(flaws=["unlucky"]), bea(flaws=["unlucky"])).round(ava=avas, bea=beas)
    assert (match.bea.fatigue, match.bea.stunned) == after
