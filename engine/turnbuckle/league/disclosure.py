"""What the players may know of each other's sheets."""

from typing import Any

from turnbuckle.league.facts import Facts, fold
from turnbuckle.league.record import history
from turnbuckle.league.sheets import sheet_of


def public_sheet(facts: Facts, wrestler_id: str) -> Any | None:
    """The latest sheet, with only those of its secrets that a match has given away. It may not be a legal one."""
    sheet = sheet_of(facts, wrestler_id)
    return None if sheet is None else facts.rules.public_sheet(sheet, _revealed(facts).get(wrestler_id, set()))


@fold
def _revealed(facts: Facts) -> dict[str, set[str]]:
    revealed: dict[str, set[str]] = {}
    for result in history(facts):
        for who, aftermath in result.aftermath.items():
            revealed.setdefault(who, set()).update(facts.rules.revealed(aftermath))
    return revealed
