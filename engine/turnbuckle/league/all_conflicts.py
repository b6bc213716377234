"""Each fold's conflicts, gathered."""

import datetime as dt

from turnbuckle.league.brackets import bracket_conflicts
from turnbuckle.league.conflict import Conflict
from turnbuckle.league.facts import Facts
from turnbuckle.league.favor import favor_ledger
from turnbuckle.league.progression import levels
from turnbuckle.league.reigns import title_history
from turnbuckle.league.sheets import illegal_sheets


def conflicts(facts: Facts, as_of: dt.date | None = None) -> list[Conflict]:
    """All that no longer adds up, from every fold."""
    return [
        *favor_ledger(facts, as_of).conflicts,
        *levels(facts, as_of).conflicts,
        *title_history(facts, as_of).conflicts,
        *bracket_conflicts(facts, as_of),
        *illegal_sheets(facts),
    ]
