"""The rankings, and how ratings have moved."""

import datetime as dt
from collections.abc import Sequence

import pandas as pd
from plotly.graph_objects import Figure

from turnbuckle.charts.feuds import date_axis
from turnbuckle.charts.labels import label_line_ends
from turnbuckle.charts.style import step_line, styled
from turnbuckle.league import Facts, billing, standings
from turnbuckle.league.ratings import OPENING_RATING, rankings

MOVEMENT_DAYS = 28
TREND_LENGTH = 12
MOST_MARKED = 25


def rankings_frame(facts: Facts, as_of: dt.date) -> pd.DataFrame:
    """The active wrestlers with a rated match, indexed by id, best first."""
    before = {each.wrestler: each.rank for each in rankings(facts, as_of - dt.timedelta(MOVEMENT_DAYS))}
    records = {row.wrestler: row.record for row in standings(facts, as_of)}
    rows = {
        each.wrestler: (
            each.rank,
            _movement(before.get(each.wrestler), each.rank),
            facts.name(each.wrestler, as_of),
            each.rating,
            each.provisional,
            [OPENING_RATING, *(round(step.rating) for step in each.steps[-TREND_LENGTH:])][-TREND_LENGTH:],
            records[each.wrestler],
            each.peak,
        )
        for each in rankings(facts, as_of)
        if each.rank
    }
    columns = ["Rank", "Move", "Wrestler", "Rating", "Provisional", "Trend", "Record", "Peak"]
    return pd.DataFrame(list(rows.values()), index=list(rows), columns=columns)


def _movement(before: int | None, now: int) -> str:
    if before is None:
        return "new"
    return "–" if before == now else f"{'▲' if now < before else '▼'} {abs(before - now)}"


def rating_history_frame(facts: Facts, wrestler_ids: Sequence[str], as_of: dt.date | None = None) -> pd.DataFrame:
    """Each one's rating after each rated match."""
    steps = {each.wrestler: each.steps for each in rankings(facts, as_of)}
    rows = [
        (facts.name(who, as_of), step.date, round(step.rating), billing(facts, facts.results[step.result]))
        for who in wrestler_ids
        for step in steps.get(who, ())
    ]
    return pd.DataFrame(rows, columns=["Wrestler", "Date", "Rating", "Match"])


def rating_history_figure(steps: pd.DataFrame) -> Figure:
    """Every line runs on to the latest day, where it is named."""
    figure, ends, last = Figure(), [], steps["Date"].max()
    for number, (name, career) in enumerate(steps.groupby("Wrestler", sort=False)):
        days, ratings = list(career["Date"]), list(career["Rating"])
        told = [f"{rating} after {match}" for rating, match in zip(ratings, career["Match"], strict=True)]
        line = step_line(
            number,
            str(name),
            [days[0], *days, last],
            [OPENING_RATING, *ratings, ratings[-1]],
            [f"starts at {OPENING_RATING}", *told, told[-1]],
        )
        marks = [0, *[7 if len(days) <= MOST_MARKED else 0] * len(days), 0]
        figure.add_trace(line.update(line_width=2.5, marker={"size": marks, "opacity": 1, "line_width": 0}))
        ends.append((str(name), ratings[-1], line.line.color))
    date_axis(figure, steps["Date"].min(), last)
    figure.update_yaxes(title="Rating", tickformat="d")
    low, high = min(steps["Rating"].min(), OPENING_RATING), max(steps["Rating"].max(), OPENING_RATING)
    return label_line_ends(styled(figure, height=400), ends, low - 10, high + 10)
