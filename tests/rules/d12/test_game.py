from random import Random

from turnbuckle.rules.d12 import RULES
from turnbuckle.rules.d12.game import random_sheet
from turnbuckle.rules.d12.sheet import Options


def check(**fields):
    return RULES.check(RULES.read_sheet({"name": "Ava", **fields}), Options())


def test_a_trait_is_1_to_4():
    assert check(mental=4, physical=1).legal
    assert [problem.message for problem in check(social=5).problems] == ["Social is 5, and a trait is 1 to 4."]


def test_a_name_may_be_under_two_traits_but_not_twice_under_one():
    assert check(abilities=[{"name": "Dance", "trait": "Social"}, {"name": "Dance"}]).legal
    assert len(check(abilities=[{"name": "Dance"}, {"name": "dance", "rank": "Expert"}]).problems) == 1


def test_each_ability_shows_its_chance():
    abilities = check(physical=3, abilities=[{"name": "Dance", "rank": "trained"}]).figures["abilities"]
    assert abilities == {"Dance (Physical)": {"rank": "Trained", "dice": 3, "number": 6, "chance": "87.5%"}}


def test_a_random_sheet_is_legal():
    assert all(RULES.check(random_sheet(Random(seed)), Options()).legal for seed in range(50))
