from itertools import combinations
from random import Random

import pytest

from tests.support.books import Unsaved, jan, row
from turnbuckle.errors import BadInput
from turnbuckle.league import Wrestler, conflicts
from turnbuckle.league.brackets import bout_told, bracket, brackets, first_round
from turnbuckle.league.round_robin import TIE_BREAKS, schedule
from turnbuckle.office import results, tournaments


class Cup:
    """A tournament whose entrants are called by their seeds: W1, W2 and so on."""

    def __init__(self, size, format="single_elimination"):
        self.league = Unsaved()
        field = [[self.league.facts.put(Wrestler(id=f"w{n}", name=f"W{n}")).id] for n in range(1, size + 1)]
        tournaments.create(self.league, "Cup", jan(1), field, id="cup", format=format)

    @property
    def drawn(self):
        return bracket(self.league.facts, "cup")

    @property
    def told(self):
        return [bout_told(self.league.facts, self.drawn.tournament, bout) for bout in self.drawn.bouts]

    @property
    def table(self):
        return [(placing.seed, placing.points, placing.tie_break) for placing in self.drawn.table]

    def wrestle(self, winner, loser, finish="pinfall", day=1):
        return tournaments.record_bout(self.league, "cup", (winner, loser), jan(day), finish)

    def call(self, call, seeds, day=1):
        call(self.league, "cup", seeds, jan(day))


@pytest.mark.parametrize("size", [*range(2, 20), 33, 300])
def test_byes_go_to_the_top_seeds_one_each(size):
    pairs = first_round(size)
    assert sorted(seed for pair in pairs for seed in pair if seed) == list(range(1, size + 1))
    assert sorted(high for high, low in pairs if low is None) == list(range(1, 2 * len(pairs) - size + 1))
    assert len(pairs) < size <= 2 * len(pairs)


@pytest.mark.parametrize("size", [2, 3, 5, 8, 13])
def test_favourites_meet_in_the_final_after_one_bout_for_each_loser(size):
    cup = Cup(size)
    while bout := next((bout for bout in cup.drawn.bouts if bout.playable), None):
        cup.wrestle(*sorted(bout.present))
    assert (cup.drawn.winner, cup.told[-1], len(cup.league.facts.results)) == (1, "W1 over W2 (pinfall)", size - 1)


def test_a_draw_is_settled_by_a_rematch_or_a_call():
    cup = Cup(4)
    cup.wrestle(1, 4, "draw")
    cup.wrestle(2, 3, "no_contest")
    assert cup.told[0] == "W1 vs. W4 (draw, to be settled)"
    cup.wrestle(4, 1)
    cup.call(tournaments.advance, (3, 2))
    assert cup.told == ["W4 over W1 (pinfall in a rematch)", "W3 over W2 (by ruling)", "W4 vs. W3"]
    assert row(cup.league, "w3").record == "0–0–0"


def test_a_double_no_show_gives_the_next_opponent_a_bye():
    cup = Cup(4)
    cup.call(tournaments.double_no_show, (1, 4))
    assert cup.drawn.winner is None
    cup.wrestle(3, 2)
    assert (cup.told[-1], cup.drawn.winner) == ("W3 (bye)", 3)


def test_a_final_that_nobody_shows_for_has_no_winner_until_the_call_is_taken_back():
    cup = Cup(2)
    cup.call(tournaments.double_no_show, (1, 2))
    assert (cup.drawn.finished, cup.drawn.winner) == (True, None)
    tournaments.take_back(cup.league, "cup", cup.drawn.tournament.calls[0])
    assert cup.told == ["W1 vs. W2"]


def test_a_withdrawal_keeps_results_and_gives_a_walkover_from_its_day():
    cup = Cup(4)
    cup.wrestle(1, 4)
    cup.wrestle(2, 3)
    cup.call(tournaments.withdraw, 1, day=5)
    assert cup.told == ["W1 over W4 (pinfall)", "W2 over W3 (pinfall)", "W2 over W1 (walkover)"]
    assert brackets(cup.league.facts, jan(4))["cup"].winner is None


def test_a_withdrawal_leaves_an_earlier_bye_and_walkover_standing():
    cup = Cup(7)
    cup.call(tournaments.withdraw, 4)
    cup.call(tournaments.withdraw, 5)
    assert cup.told[:2] == ["W1 (bye)", "W5 over W4 (walkover)"]
    cup.call(tournaments.withdraw, 1)
    assert (cup.told[0], cup.told[4]) == ("W1 (bye)", "W1 over W5 (walkover)")


def test_an_alternate_takes_the_seed_of_one_who_has_not_wrestled():
    cup = Cup(3)
    cup.league.facts.put(Wrestler(id="alt", name="Alt"))
    cup.wrestle(2, 3)
    with pytest.raises(BadInput, match="W2 has already wrestled"):
        tournaments.substitute(cup.league, "cup", 2, ["alt"])
    tournaments.substitute(cup.league, "cup", 1, ["alt"])
    assert cup.told[-1] == "Alt vs. W2"


def test_reversing_an_early_bout_redraws_the_bracket_and_flags_the_final():
    cup = Cup(3)
    semi, final = cup.wrestle(2, 3), cup.wrestle(2, 1)
    results.amend_result(cup.league, semi.id, winner=1)
    assert (cup.told[-1], cup.drawn.winner) == ("W1 vs. W3", None)
    assert [(each.kind, each.source) for each in conflicts(cup.league.facts)] == [("tournament", final.id)]


def test_impossible_tournaments_and_bouts_are_refused():
    cup = Cup(4)
    cup.wrestle(1, 4, day=5)
    cup.wrestle(2, 3, day=5)
    for attempt, reason in [
        (lambda: tournaments.create(cup.league, "X", jan(1), [["w1"]]), "at least two"),
        (lambda: tournaments.create(cup.league, "X", jan(1), [["w1"], ["w2", "w1"]]), "W1 is in the tournament twice"),
        (lambda: cup.wrestle(1, 3, day=5), "not one that is waiting"),
        (lambda: cup.wrestle(1, 9), "run from 1 to 4"),
        (lambda: cup.wrestle(1, 2, day=4), "before the bout that led"),
        (lambda: cup.call(tournaments.withdraw, 4), "no bout left"),
    ]:
        with pytest.raises(BadInput, match=reason):
            attempt()


@pytest.mark.parametrize("size", range(2, 12))
def test_a_round_robin_has_every_pair_once_and_nobody_twice_in_a_round(size):
    rounds = schedule(size)
    assert sorted(pair for pairs in rounds for pair in pairs) == list(combinations(range(1, size + 1), 2))
    assert all(len({seed for pair in pairs for seed in pair}) == 2 * len(pairs) for pairs in rounds)


def test_two_level_on_points_are_parted_by_their_own_bout():
    cup = Cup(4, "round_robin")
    for pair in [(2, 1), (1, 3), (1, 4), (2, 3), (4, 2), (3, 4)]:
        cup.wrestle(*pair)
    assert cup.table == [(2, 4, TIE_BREAKS[0]), (1, 4, TIE_BREAKS[0]), (3, 2, TIE_BREAKS[0]), (4, 2, TIE_BREAKS[0])]
    assert cup.drawn.winner == 2


def test_a_circle_of_wins_is_parted_by_wins_in_the_ring_and_then_starts_again():
    cup = Cup(3, "round_robin")
    cup.wrestle(1, 3, "forfeit")
    cup.wrestle(3, 2)
    cup.wrestle(2, 1)
    assert cup.table == [(3, 2, TIE_BREAKS[0]), (2, 2, TIE_BREAKS[0]), (1, 2, TIE_BREAKS[1])]


def test_beating_a_stronger_opponent_parts_two_who_have_not_met():
    cup = Cup(4, "round_robin")
    cup.wrestle(1, 4)
    cup.wrestle(2, 3)
    assert cup.table[:2] == [(1, 2, TIE_BREAKS[3]), (2, 2, TIE_BREAKS[3])]
    cup = Cup(5, "round_robin")
    cup.wrestle(1, 4)
    cup.wrestle(2, 3)
    cup.wrestle(3, 5, "draw")
    assert cup.table[:2] == [(2, 2, TIE_BREAKS[2]), (1, 2, TIE_BREAKS[2])]


def test_one_who_withdraws_from_a_round_robin_gives_up_the_rest_and_is_last():
    cup = Cup(3, "round_robin")
    cup.wrestle(1, 2)
    cup.call(tournaments.withdraw, 1)
    cup.wrestle(2, 3, "draw")
    assert cup.table == [(3, 3, ""), (2, 1, ""), (1, 2, "")]


@pytest.mark.parametrize("format", ["single_elimination", "round_robin"])
@pytest.mark.parametrize("seed", range(15))
def test_whatever_happens_there_is_a_way_to_the_end(seed, format):
    chance = Random(seed)
    cup = Cup(chance.randint(2, 9), format)
    while not cup.drawn.finished:
        seeds = chance.sample(chance.choice([bout for bout in cup.drawn.bouts if bout.playable]).present, 2)
        if chance.random() < 0.7:
            cup.wrestle(*seeds, chance.choice(["pinfall", "draw", "no_contest", "forfeit"]))
        elif chance.random() < 0.3:
            cup.call(tournaments.withdraw, seeds[0])
        else:
            cup.call(chance.choice([tournaments.advance, tournaments.double_no_show]), seeds)
    assert not cup.drawn.strays
    assert cup.drawn.winner not in cup.drawn.tournament.withdrawn
