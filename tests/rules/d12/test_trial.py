from itertools import product

import icepool
import pytest

from turnbuckle.errors import BadInput, RuleBroken
from turnbuckle.rules.d12.sheet import Ability, Options, Sheet
from turnbuckle.rules.d12.trial import Trial

CLIMBING = Trial("Climbing", 2, 6)


@pytest.mark.parametrize(("dice", "number"), list(product(range(1, 8), (4, 6, 8))))
def test_the_chance_is_icepools(dice, number):
    assert Trial("", dice, number).chance == (icepool.d12.lowest(dice) <= number).probability(True)


def test_the_chance_is_the_share_of_throws_that_succeed():
    assert sum(map(CLIMBING.succeeds, product(range(1, 13), repeat=2))) == 144 * CLIMBING.chance == 108


@pytest.mark.parametrize(("rank", "number"), [("novice", 4), ("trained", 6), ("expert", 8)])
def test_the_trait_gives_the_dice_and_the_lowest_must_be_at_or_under_the_rank(rank, number):
    trial = Trial.of(Sheet(name="Ava", social=3), Ability(trait="social", rank=rank))
    assert trial.dice == 3
    assert trial.succeeds([12, number, 11])
    assert not trial.succeeds([12, number + 1, 11])


def test_an_extra_die_never_changes_the_number():
    helped = CLIMBING.with_extra(["item"], Options())
    assert (helped.dice, helped.number) == (3, 6)


def test_one_extra_die_at_most_unless_the_league_gives_one_for_each_reason():
    with pytest.raises(RuleBroken, match=r"d12\.extra"):
        CLIMBING.with_extra(["item", "role_play"], Options())
    generous = Options(extra_dice="one_for_each_reason")
    assert CLIMBING.with_extra(["item", "role_play", "description", "item"], generous).dice == 5
    with pytest.raises(BadInput, match="bribe"):
        CLIMBING.with_extra(["bribe"], generous)


def test_a_raw_test_is_at_4_6_or_8():
    assert Trial.raw("mental", 1, 8).percent == "66.67%"
    with pytest.raises(RuleBroken, match=r"d12\.raw"):
        Trial.raw("mental", 1, 5)
