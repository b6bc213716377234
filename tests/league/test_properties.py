import random

import pytest

from tests.support.books import Unsaved, beats, grant, jan, signed
from turnbuckle.league import Draft, Facts, conflicts, favor_cap, favor_ledger, levels, standings
from turnbuckle.office import favor, progression, results, roster
from turnbuckle.table import FavorChange

WRESTLERS = ["ava", "bea", "cora"]
DAYS = range(1, 13)


def random_league(seed):
    chance = random.Random(seed)
    league = signed(Unsaved(), "Ava", "Bea", "Cora")
    for _ in range(60):
        (who, other), day, kind = chance.sample(WRESTLERS, 2), chance.choice(DAYS), chance.randrange(10)
        if kind < 4:
            changes = [FavorChange(chance.choice(WRESTLERS), chance.randint(-5, 7), "x", "x") for _ in range(4)]
            result = beats(league, who, other, day, favor=changes, playing=chance.randrange(2))
            if chance.random() < 0.2:
                results.void_result(league, result.id, "Retcon")
        elif kind < 6:
            grant(league, who, chance.randint(1, 8), day)
        elif kind == 6:
            favor.strip_favor(league, who, chance.choice([None, 1, 9]), jan(day), "Late")
        elif kind == 7:
            favor.reset_favor(league, jan(day), chance.sample(WRESTLERS, 2))
        elif kind == 8:
            progression.award(league, who, jan(day), "Story", credits=1.5, levels=chance.randrange(2))
        else:
            sheet = {"attributes": {"flair": 1}, "feats": ["heat_machine"] * chance.randrange(4)}
            roster.set_sheet(league, who, sheet, jan(day))
    return league.facts


@pytest.mark.parametrize("seed", range(25))
def test_favor_stays_within_zero_and_the_cap_and_the_ledger_adds_up(seed):
    facts = random_league(seed)
    for day in map(jan, DAYS):
        for who, amount in favor_ledger(facts, day).held.items():
            assert 0 <= amount <= favor_cap(facts, who, day)
    running = dict.fromkeys(WRESTLERS, 0)
    for cycle in favor_ledger(facts).cycles:
        assert cycle.opening == {who: amount for who, amount in running.items() if amount}
        for entry in cycle.entries:
            running[entry.wrestler] += entry.amount
            assert 0 <= entry.balance == running[entry.wrestler] <= favor_cap(facts, entry.wrestler, entry.date)
    assert running == favor_ledger(facts).held


@pytest.mark.parametrize("seed", range(10))
def test_the_same_facts_in_any_order_give_the_same_league(seed):
    facts, shuffled = random_league(seed), Draft(Facts())
    for fact in random.Random(seed).sample(list(facts), len(list(facts))):
        shuffled.put(fact)
    for fold in (standings, favor_ledger, levels):
        assert fold(shuffled) == fold(facts)
    assert set(conflicts(shuffled)) == set(conflicts(facts))
