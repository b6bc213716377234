"""Turnbuckle: referee and record keeper for wrestling role-play leagues."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from turnbuckle.errors import BadInput, RuleBroken, TurnbuckleError
    from turnbuckle.league import favor_ledger, levels, standings
    from turnbuckle.office import League, new_league, open_league
    from turnbuckle.office.results import record_result
    from turnbuckle.office.roster import add_wrestler
    from turnbuckle.rules import rule_set

__all__ = [
    "BadInput",
    "League",
    "RuleBroken",
    "TurnbuckleError",
    "add_wrestler",
    "favor_ledger",
    "levels",
    "new_league",
    "open_league",
    "record_result",
    "rule_set",
    "standings",
]

# Searched in order and only when asked, so that a command pays for no more than it uses.
_HOMES = ("errors", "rules", "league", "office", "office.results", "office.roster")


def __getattr__(name: str) -> object:
    if name in __all__:
        for home in _HOMES:
            if found := getattr(import_module(f"{__name__}.{home}"), name, None):
                return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
