"""The base rules, the defenses, and fights of more than two."""

import pytest

from tests.rules.cinematic.scenes import Scene

GUNS_OUT = {"guns_out": True}


def test_a_roll_succeeds_on_9():
    assert (Scene().do("punch", 2).dealt, Scene().do("punch", 3).dealt) == (0, 7)


def test_ties_go_to_the_defender():
    assert Scene().do("punch", 5, 5, defense="dodge").dealt == 0
    assert Scene().do("punch", 5, 4, defense="dodge").dealt == 8


def test_armor_comes_off_before_the_multiplier_and_never_heals():
    assert Scene({"armor": 5}, weapons=["sword"]).do("melee_weapon+sword", 5).dealt == (12 + 2 - 5) * 2
    assert Scene({"armor": 50}).do("punch", 5).dealt == 0


def test_a_bullet_is_not_doubled_against_a_vampire():
    assert Scene({"vampire": True}, weapons=["pistol"], terms=GUNS_OUT).do("gunshot+pistol", 3).dealt == 13


def test_initiative_adds_dexterity():
    scene = Scene({"dexterity": 4}).turn(5, 5, action="wait wait")
    assert [line.who for line in scene.lines if "holds back" in line.text] == ["bob", "ava"]


def test_each_extra_action_is_at_a_further_minus_2():
    scene = Scene(dexterity=7, kung_fu=0).turn(9, 1, 1, 1, 1, action="punch punch punch wait")
    assert [line.sum.total for line in scene.lines if "for Punch" in line.text] == [8, 6, 4]


@pytest.mark.parametrize(("life", "bonus"), [(11, 6), (10, 4), (5, 4), (4, 2)])
def test_wounds(life, bonus):
    scene = Scene()
    scene.bout.adjust("ava", "life", life)
    assert scene.bonus("punch") == bonus


@pytest.mark.parametrize(("die", "out"), [(6, ""), (5, "unconscious")])
def test_staying_conscious_is_minus_1_a_point_under_0(die, out):
    scene = Scene()
    scene.bob.life = 4
    assert scene.do("punch", 3, die).bob.out == out


@pytest.mark.parametrize(("dice", "out"), [((5, 10), "unconscious"), ((4,), "dead")])
def test_surviving_is_minus_1_for_each_10_under_0(dice, out):
    scene = Scene()
    scene.bob.life = -15
    assert scene.do("punch", 3, *dice).bob.out == out
    assert (scene.outcome.finish, scene.outcome.winners) == ("knockout", ("ava",))


@pytest.mark.parametrize(
    ("gun", "bands"), [("pistol", {5: 6, 6: 5, 20: 5, 21: 3, 50: 3}), ("rifle", {20: 6, 100: 5, 101: 3, 300: 3})]
)
def test_range(gun, bands):
    scenes = {yards: Scene(weapons=[gun], terms={"distance": yards, **GUNS_OUT}) for yards in bands}
    assert {yards: scene.bonus(f"gunshot+{gun}") for yards, scene in scenes.items()} == bands


def test_what_is_out_of_reach_has_to_be_closed_on():
    scene = Scene(weapons=["pistol"], terms={"distance": 51, **GUNS_OUT})
    assert "51 yards off" in scene.barred("punch")
    assert scene.barred("gunshot+pistol")
    assert scene.do("close_in").ava.yards_to(scene.bob) == 45
    assert scene.afresh().do("back_away").ava.yards_to(scene.bob) == 51


def test_being_down_costs_4_until_getting_up():
    scene = Scene(terms={"distance": 1})
    scene.ava.down = True
    assert scene.bonus("punch") == 2
    assert scene.do("get_up").afresh().bonus("punch") == 6


def test_a_yield_is_a_submission():
    outcome = Scene().do("yield").outcome
    assert (outcome.finish, outcome.winners) == ("submission", ("bob",))


def test_the_terms_can_take_weapons_away():
    assert Scene(weapons=["sword"], terms={"weapons": False}).barred("melee_weapon+knife") == "needs a hand weapon"


def test_one_dodge_against_kung_fu_is_free_then_one_defense_then_none():
    scene = Scene(dexterity=7, kung_fu=3)
    scene.do("punch", 1, 10, defense="dodge").do("punch", 1, 10, defense="dodge")
    assert (scene.dealt, scene.defense("dodge")) == (0, 6)
    assert scene.do("punch", 3).dealt == 7
    assert scene.lines[-2].text == "Bob has no defense left."


def test_a_dodge_against_a_weapon_is_not_free_and_a_further_defense_is_an_extra_action():
    scene = Scene({"dexterity": 5}, dexterity=5, weapons=["knife"])
    scene.do("melee_weapon+knife", 3, 10, defense="dodge").do("melee_weapon+knife", 3, 10, defense="dodge")
    assert (scene.defense("dodge"), scene.bob.extras_used) == (8 - 2, 1)


@pytest.mark.parametrize(
    ("weapons", "allowed", "bonus"), [([], False, 6), (["sword"], False, 9), ([], True, 9), (["pistol"], False, 6)]
)
def test_dodge_uses_getting_medieval_only_armed_or_if_allowed(weapons, allowed, bonus):
    scene = Scene({"getting_medieval": 6, "weapons": weapons}, options={"dodge_with_medieval_unarmed": allowed})
    assert scene.do("punch", 5).defense("dodge") == bonus


@pytest.mark.parametrize(
    ("shot", "parry"),
    [("throw_weapon+knife", 4), ("bow_shot+bow", 0), ("gunshot+small_pistol", "it is no defense against Gunshot")],
)
def test_dodge_and_parry_against_missiles(shot, parry):
    scene = Scene(weapons=["knife", "bow", "small_pistol"], terms=GUNS_OUT).do(shot, 5)
    assert (scene.defense("dodge"), scene.defense("parry")) == (4, parry)


def test_a_parry_must_match_the_attack():
    assert [Scene().do("punch", 5, die, defense="parry").dealt for die in (4, 5)] == [8, 0]


def test_catch_weapon():
    caught = Scene(weapons=["knife"]).do("throw_weapon+knife", 4, 8, defense="catch_weapon")
    assert ([weapon.id for weapon in caught.bob.weapons], caught.ava.dropped, caught.dealt) == (["knife"], [], 0)
    assert Scene(weapons=["knife"]).do("throw_weapon+knife", 4, 7, defense="catch_weapon").dealt == (6 + 5 + 1) * 2


def test_a_fight_of_three_goes_on_until_one_side_is_left():
    scene = Scene(others=["Cy"]).turn(9, 5, 1, 5, target="cy ava", action="punch yield yield")
    assert scene.cy.life == 26
    assert (scene.outcome.winners, scene.outcome.losers) == (("ava",), ("bob", "cy"))


def test_a_fallen_partner_shares_the_win():
    scene = Scene(others=["Cy"], sides=(0, 1, 0)).do("yield")
    assert scene.outcome is None
    assert scene.do("yield", who="bob").outcome.winners == ("ava", "cy")


def test_the_commissioner_can_free_move_and_steady_a_fighter():
    scene = Scene().holding()
    scene.bout.adjust("bob", "held", 0)
    scene.bout.adjust("bob", "yards", 9)
    assert (scene.ava.grip, scene.bob.held, scene.ava.yards_to(scene.bob)) == (None, [], 9)
