"""A league's tables and charts, by name."""

import datetime as dt
from collections.abc import Callable, Mapping
from typing import TypeVar

import pandas as pd
from plotly.graph_objects import Figure

from turnbuckle.charts.favor import balance_figure, balance_frame
from turnbuckle.charts.feuds import feuds_frame, intensity_frame, ridges_figure
from turnbuckle.charts.head_to_head import MOST_IN_THE_GRID, head_to_head_figure, head_to_head_frame
from turnbuckle.charts.progression import climb_figure, climb_frame, progress_frame
from turnbuckle.charts.rankings import rankings_frame, rating_history_figure, rating_history_frame
from turnbuckle.charts.standings import results_frame, standings_frame
from turnbuckle.charts.titles import reigns_frame, timeline_figure
from turnbuckle.errors import BadInput
from turnbuckle.league import Facts, favor_ledger, history, standings
from turnbuckle.league.reigns import title_history
from turnbuckle.league.storylines.rivalries import rivalries
from turnbuckle.office import League

MadeT = TypeVar("MadeT")

MOST_LINES = 6

FRAMES: dict[str, Callable[[Facts, dt.date], pd.DataFrame]] = {
    "standings": standings_frame,
    "results": lambda facts, day: results_frame(facts, history(facts, day)),
    "rankings": rankings_frame,
    "progression": progress_frame,
    "favor": lambda facts, day: balance_frame(facts, favor_ledger(facts, day).cycles[-1]),
    "titles": lambda facts, day: reigns_frame(facts, list(title_history(facts, day).lineages.values()), day),
    "feuds": lambda facts, day: feuds_frame(rivalries(facts, day)),
    "head_to_head": lambda facts, day: head_to_head_frame(facts, [row.wrestler for row in standings(facts, day)], day),
}
FIGURES: dict[str, Callable[[Facts, dt.date], Figure]] = {
    "rankings": lambda facts, day: rating_history_figure(
        _filled(rating_history_frame(facts, list(rankings_frame(facts, day).index[:MOST_LINES]), day))
    ),
    "progression": lambda facts, day: climb_figure(
        _filled(climb_frame(facts, list(progress_frame(facts, day).index[:MOST_LINES]), day))
    ),
    "favor": lambda facts, day: balance_figure(_filled(FRAMES["favor"](facts, day))),
    "titles": lambda facts, day: timeline_figure(_filled(FRAMES["titles"](facts, day)), day),
    "feuds": lambda facts, day: ridges_figure(_filled(intensity_frame(rivalries(facts, day)[:MOST_LINES]))),
    "head_to_head": lambda facts, day: head_to_head_figure(
        _filled(head_to_head_frame(facts, [row.wrestler for row in standings(facts, day)][:MOST_IN_THE_GRID], day))
    ),
}


def frame(league: League, name: str, as_of: dt.date | None = None) -> pd.DataFrame:
    """One of standings, results, rankings, progression, favor, titles, feuds and head_to_head, as that day ends."""
    return _made(FRAMES, league, name, as_of)


def figure(league: League, name: str, as_of: dt.date | None = None) -> Figure:
    """The chart of rankings, progression, favor, titles, feuds or head_to_head, as that day ends."""
    return _made(FIGURES, league, name, as_of)


def _made(
    makers: Mapping[str, Callable[[Facts, dt.date], MadeT]], league: League, name: str, as_of: dt.date | None
) -> MadeT:
    if name not in makers:
        raise BadInput(f"name: there is nothing called {name!r}; choose from {', '.join(makers)}.")
    if not isinstance(as_of, dt.date | None):
        raise BadInput(f"as_of: give a date, such as datetime.date(2026, 1, 31), not {as_of!r}.")
    day = as_of.date() if isinstance(as_of, dt.datetime) else as_of
    return makers[name](league.facts, day or league.today)


def _filled(rows: pd.DataFrame) -> pd.DataFrame:
    if rows.empty:
        raise BadInput("name: this league has nothing to put in that chart yet.")
    return rows
