"""The facts as they stood at the end of a day, for any fold or page to read as if they were today's."""

import datetime as dt
from typing import Any

from turnbuckle.league.facts import TABLES, Facts, fold


@fold
def facts_as_of(facts: Facts, day: dt.date) -> Facts:
    """Cut by league date, not by when a thing was entered: a result back-dated since is there, and a void is void."""
    tables: dict[str, Any] = {table: {} for table in TABLES.values()}
    kept = [then for fact in facts if (then := fact.as_of(day))]
    for fact in kept:
        tables[TABLES[type(fact)]][fact.id] = fact
    # What a kept fact names must exist, even if it is dated later.
    while kept:
        for kind, fact_id in kept.pop().refers_to():
            if fact_id not in tables[TABLES[kind]] and (named := facts.table(kind).get(fact_id)):
                tables[TABLES[kind]][fact_id] = named
                kept.append(named)
    return Facts(**tables)
