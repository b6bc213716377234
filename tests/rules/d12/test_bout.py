from itertools import product

import icepool
import pytest

from tests.rules.scripted import Played, seeded_bouts, setup_of

AVA = {"name": "Ava", "physical": 2, "abilities": [{"name": "Brawling", "rank": "trained"}]}
BEA = {"name": "Bea", "social": 1, "abilities": [{"name": "Taunting", "trait": "social", "rank": "expert"}]}


def bout(*rounds, **options):
    return Played(setup_of("d12", AVA, BEA, **options), *rounds)


def throws(ava, bea, test="ability_1"):
    return {("ava", "test"): [test, *ava], ("bea", "test"): ["ability_1", bea]}


def points(played):
    return played["ava"].points, played["bea"].points


@pytest.mark.parametrize(
    ("ava", "bea", "score"),
    [([6, 12], 9, (1, 0)), ([7, 7], 8, (0, 1)), ([9, 3], 4, (1, 0)), ([4, 5], 4, (0, 0)), ([7, 8], 9, (0, 0))],
)
def test_a_lone_success_scores_as_does_the_lower_of_two(ava, bea, score):
    assert points(bout(throws(ava, bea))) == score


def test_the_first_to_3_wins():
    won, lost = throws([1, 1], 12), throws([12, 12], 1)
    assert bout(won, lost, won, lost).outcome is None
    outcome = bout(won, lost, won, lost, won).outcome
    assert (outcome.finish, outcome.winners, outcome.round) == ("decision", ("ava",), 5)


def test_every_throw_of_a_round_scores_as_icepool_says():
    def lead(ava, bea):
        ava, bea = ava if ava <= 6 else 99, bea if bea <= 8 else 99
        return (ava < bea) - (bea < ava)

    exact = icepool.map(lead, icepool.d12.lowest(2), icepool.d12)
    scores = [points(bout(throws([a, b], c))) for a, b, c in product(range(1, 13), repeat=3)]
    assert [scores.count(score) for score in ((1, 0), (0, 1))] == [1728 * exact.probability(side) for side in (1, -1)]


def test_the_exact_chance_is_shown_before_each_test():
    played = bout(throws([1, 1], 1))
    assert played.offers("ava", "test")["ability_1"].detail == "2d12, lowest 6 or under: 3/4 (75%)"
    assert played.offers("ava", "extra_die")["item"].detail == "3d12, lowest 6 or under: 7/8 (87.5%)"
    assert played.purposes["bea", "test"].endswith("2/3 (66.67%)")


def test_an_extra_die_counts_toward_the_lowest():
    played = bout(throws([12, 12], 5) | {("ava", "extra_die"): "role_play", ("ava", "extra"): 2})
    assert points(played) == (1, 0)
    assert played.offers("ava", "extra_die")["role_play+item"].barred


def test_a_league_may_give_a_die_for_each_reason():
    granted = {("ava", "extra_die"): "role_play+description+item", ("ava", "extra"): [12, 12, 1]}
    assert points(bout(throws([12, 12], 5) | granted, extra_dice="one_for_each_reason")) == (1, 0)


def test_a_raw_test_uses_the_trait_and_number_that_the_game_master_picks():
    assert points(bout(throws([8, 9], 12, test="mental_8"))) == (1, 0)
    assert points(bout(throws([5, 9], 12, test="mental_4"))) == (0, 0)


def test_an_override_to_3_points_ends_the_bout_before_any_die():
    picks = {(who, "test"): "ability_1" for who in ("ava", "bea")}
    assert bout(picks | {"before": lambda bout: bout.adjust("bea", "points", 3)}).outcome.winners == ("bea",)


def test_every_seeded_bout_has_a_winner():
    assert {outcome.finish for outcome, _ in seeded_bouts("d12", 300)} == {"decision"}
