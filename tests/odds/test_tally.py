from collections import Counter

import pytest

from turnbuckle.odds import Chance, Tally


def test_both_ends_of_an_interval_are_as_far_from_the_share_as_wilson_puts_them():
    chance = Chance.of(81, 263)
    for end in (chance.low, chance.high):
        assert abs(81 / 263 - end) / (end * (1 - end) / 263) ** 0.5 == pytest.approx(1.959964)


def test_an_interval_stays_between_nothing_and_certainty():
    assert (Chance.of(0, 7).low, Chance.of(7, 7).high, Chance.of(0, 0)) == (0, 1, Chance(0, 0, 1))


def test_a_difference_takes_the_doubt_of_both_chances():
    gap = Chance(0.6, 0.57, 0.65) - Chance(0.4, 0.28, 0.44)
    assert (gap.estimate, gap.low, gap.high) == pytest.approx((0.2, 0.15, 0.33))


def test_tallies_add_up():
    first = Tally(Counter({(0, "pinfall"): 6, (1, "pinfall"): 1}), Counter({2: 5, 4: 2}), 70)
    both = first + Tally(Counter({(0, "submission"): 2, (None, "draw"): 1}), Counter({4: 2, 30: 1}), 50)
    assert (both.matches, both.wins(0), both.wins(1), both.draws, both.dice) == (10, 8, 1, 1, 120)
    assert both.finishes == {"pinfall": 7, "submission": 2, "draw": 1}
    assert (both.mean_rounds, both.over_by(0.5), both.over_by(0.9), both.over_by(1)) == (5.6, 2, 4, 30)
