"""The league's own name, options and move list."""

from collections.abc import Iterable, Mapping

from pydantic import BaseModel

from turnbuckle.office.league import League


def rename_league(league: League, name: str) -> None:
    with league.change(f"Renamed the league {name}") as draft:
        draft.put(draft.charter.but(name=name))


def set_options(league: League, options: Mapping[str, object], why: str = "") -> None:
    """Change the options named, and leave the others. A match keeps the options it started with."""
    with league.change("Changed the league's options", why) as draft:
        checked = draft.rules.read_options({**draft.charter.options, **options})
        draft.put(draft.charter.but(options=checked.model_dump(mode="json")))


def set_moves(league: League, moves: Iterable[BaseModel]) -> None:
    """Replace the league's own move list. The moves are the rule set's own models."""
    with league.change("Changed the league's move list") as draft:
        draft.put(draft.charter.but(moves=[move.model_dump(mode="json") for move in moves]))
