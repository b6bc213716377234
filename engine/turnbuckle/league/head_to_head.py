"""Who has beaten whom."""

import datetime as dt
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import permutations, product

from turnbuckle.league.facts import Facts
from turnbuckle.league.record import history


@dataclass(slots=True)
class HeadToHead:
    # By (winner, loser).
    wins: Counter[tuple[str, str]] = field(default_factory=Counter)
    # By the pair, in both orders.
    draws: Counter[tuple[str, str]] = field(default_factory=Counter)


def head_to_head(facts: Facts, among: Collection[str], as_of: dt.date | None = None) -> HeadToHead:
    """Each winner beat each loser. Two who both lost a many-way match settled nothing between them."""
    chosen, tally = set(among), HeadToHead()
    for result in history(facts, as_of):
        if len(chosen.intersection(result.wrestlers)) < 2:
            continue
        if result.finish == "draw":
            for one, other in permutations(result.sides, 2):
                tally.draws.update(product(chosen.intersection(one), chosen.intersection(other)))
        else:
            tally.wins.update(product(chosen.intersection(result.winners), chosen.intersection(result.losers)))
    return tally
