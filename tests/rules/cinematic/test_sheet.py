from random import Random

import pytest

from tests.rules.cinematic.scenes import fighter
from turnbuckle.errors import BadInput
from turnbuckle.rules.cinematic import RULES
from turnbuckle.rules.cinematic.options import Options
from turnbuckle.rules.cinematic.random_sheets import random_sheet
from turnbuckle.rules.cinematic.rolls import success_levels


def report(**traits):
    return RULES.check(RULES.read_sheet(fighter(**traits)), Options())


def test_the_worked_figures_at_strength_3():
    maneuvers = report().figures["maneuvers"]
    assert [maneuvers[name]["damage"] for name in ("Punch", "Kick", "Spin Kick", "Jump Kick")] == [6, 8, 10, 12]


def test_success_levels():
    levels = [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8]
    assert [success_levels(total) for total in range(8, 28)] == levels
    assert success_levels(-3) == 0


def test_life_points():
    assert report(strength=4, constitution=2, hard_to_kill=2).figures["life_points"] == 40


def test_extra_actions_come_from_dexterity():
    assert [report(dexterity=score).figures["extra_actions"] for score in range(1, 10)] == [0, 0, 0, 0, 1, 1, 2, 2, 3]


def test_the_base_damage_of_weapons():
    weapons = ["small_pistol", "pistol", "big_pistol", "huge_pistol", "knife", "sword", "axe"]
    maneuvers = report(weapons=weapons).figures["maneuvers"]
    listed = [row["damage"] for name, row in maneuvers.items() if name.startswith(("Gunshot", "Melee Weapon"))]
    assert listed == [6, 12, 15, 9, 12, 15, 18]


def test_a_sheet_lists_only_what_it_could_ever_do():
    assert not {"Claw", "Toss", "Bite, vampire", "Whip"} & set(report().figures["maneuvers"])
    assert {"Toss", "Bite, vampire"} <= set(report(strength=4, vampire=True).figures["maneuvers"])


def test_only_thrown_weapons_are_carried_twice():
    assert report(weapons=["Knife", "knife"]).legal
    assert not report(weapons=["sword", "sword"]).legal


@pytest.mark.parametrize(("traits", "field"), [({"strength": 0}, "strength"), ({"weapons": ["spork"]}, "weapons")])
def test_a_bad_field_is_named(traits, field):
    with pytest.raises(BadInput, match=field):
        report(**traits)


def test_random_sheets_are_legal():
    assert all(RULES.check(random_sheet(Random(seed)), Options()).legal for seed in range(20))
