"""The order in which a table's matches happened."""

import datetime as dt
from itertools import pairwise

from turnbuckle.exchange.imports.bouts import Bout
from turnbuckle.league import name_key

# Of one title in one day. More are left in the file's order.
MOST_MATCHES_CHAINED = 30


def in_card_order(bouts: list[Bout]) -> list[Bout]:
    """A table that runs newest first is taken to do so within each day too, unless its rows are numbered."""
    steps = [later.date < earlier.date for earlier, later in pairwise(bouts) if later.date != earlier.date]
    if 2 * sum(steps) > len(steps):
        bouts = bouts[::-1]
    if any(bout.entry.place is None for bout in bouts):
        return _with_titles_in_turn(bouts)
    firsts: dict[tuple[dt.date, str], int] = {}
    return sorted(
        bouts, key=lambda bout: (firsts.setdefault((bout.date, bout.entry.event), len(firsts)), bout.entry.place or 0)
    )


def _with_titles_in_turn(bouts: list[Bout]) -> list[Bout]:
    """A day's rows may be in any order, but a belt must be won before it is defended or lost."""
    days: dict[tuple[dt.date, str], list[int]] = {}
    for at, bout in enumerate(bouts):
        if bout.entry.titles:
            days.setdefault((bout.date, name_key(bout.entry.titles[0])), []).append(at)
    ordered = list(bouts)
    for places in days.values():
        if 1 < len(places) <= MOST_MATCHES_CHAINED:
            for at, bout in zip(places, _chained([bouts[at] for at in places]), strict=True):
                ordered[at] = bout
    return ordered


def _chained(bouts: list[Bout]) -> list[Bout]:
    """As they are, unless they do not follow on and another order does."""
    if all(_follows(*pair) for pair in pairwise(bouts)):
        return bouts
    for first in bouts:
        chain = [first]
        # Defenses come before the match that ends the reign.
        rest = sorted((each for each in bouts if each is not first), key=lambda each: bool(each.entry.title_changed))
        while following := next((each for each in rest if _follows(chain[-1], each)), None):
            chain.append(following)
            rest.remove(following)
        if not rest:
            return chain
    return bouts


def _follows(earlier: Bout, later: Bout) -> bool:
    leaving = earlier.sides[0] if earlier.entry.title_changed else _coming_in(earlier)
    return not set(map(name_key, leaving)).isdisjoint(map(name_key, _coming_in(later)))


def _coming_in(bout: Bout) -> list[str]:
    """Those of whom one had the belt at the bell."""
    if bout.champions:
        return bout.champions
    return [name for side in bout.sides[1:] for name in side] if bout.entry.title_changed else bout.sides[0]
