"""Title lineages, as a table and as a timeline."""

import datetime as dt
import textwrap
from collections.abc import Sequence

import pandas as pd
from plotly.graph_objects import Bar, Figure, Scatter

from turnbuckle.charts.style import INK, chart_text, styled
from turnbuckle.league import FINISH_NAMES, Facts
from turnbuckle.league.record import side_name
from turnbuckle.league.reigns import Lineage, Reign
from turnbuckle.league.stored.titles import Decree

COLUMNS = ["Title", "No.", "Champion", "Won", "Lost", "Days", "Defenses", "How it was won", "How it ended", "Defended"]
DECREED = {
    "award": "Awarded",
    "vacate": "Vacated",
    "strip": "Stripped",
    "retire": "Title retired",
    "replace": "Partner replaced",
}
# Past reigns alternate, so that neighbours differ however many champions there have been.
PAST_COLOURS, RUNNING_COLOUR = ("#8FC1EC", "#C9C5D1"), "#F2C14E"
MILLISECONDS_A_DAY = 86_400_000
ROW_HEIGHT = 84
LETTERS_TO_A_LANE = 150


def reigns_frame(facts: Facts, lineages: Sequence[Lineage], today: dt.date) -> pd.DataFrame:
    """A row for each reign, oldest first within each title."""
    rows = [
        (
            lineage.title.name,
            number,
            side_name(facts, reign.champions, reign.start),
            reign.start,
            reign.end,
            reign.days(today),
            reign.defenses,
            _beginning(facts, reign),
            _ending(facts, reign),
            [facts.results[result].date for result in reign.defended_in],
        )
        for lineage in lineages
        for number, reign in enumerate(lineage.reigns, 1)
    ]
    return pd.DataFrame(rows, columns=COLUMNS)


def decree_told(decree: Decree) -> str:
    return f"{DECREED[decree.kind]}: {decree.reason}" if decree.reason else DECREED[decree.kind]


def _beginning(facts: Facts, reign: Reign) -> str:
    if reign.began_by != "match":
        return decree_told(facts.decrees[reign.source])
    result = facts.results[reign.source]
    return FINISH_NAMES[result.finish] + (f" at {facts.events[result.event].name}" if result.event else "")


def _ending(facts: Facts, reign: Reign) -> str:
    if reign.end_source is None:
        return ""
    # Where another reign follows at once, its own row gives the reason.
    succeeded = {"match": "Beaten", "award": "Given to another", "replace": "Partner replaced"}
    return succeeded.get(reign.ended_by or "") or decree_told(facts.decrees[reign.end_source])


def _label(champions: str, share_of_lane: float) -> str:
    """On up to two lines, or as initials where the names have no room. Plotly hides what still has none."""
    room, names = max(1, int(share_of_lane * LETTERS_TO_A_LANE)), champions.split(" & ")
    lines = names if len(names) == 2 else textwrap.wrap(champions, room, break_long_words=False)
    if len(lines) > 2 or max(map(len, lines)) > room:
        lines = [" & ".join("".join(word[0] for word in name.split()) if " " in name else name for name in names)]
    return "<br>".join(map(chart_text, lines))


def timeline_figure(reigns: pd.DataFrame, today: dt.date, since: dt.date | None = None) -> Figure:
    """A lane for each title, not each wrestler, so the roster's size does not matter. A gap is a vacancy."""
    lanes = {title: lane for lane, title in enumerate(reigns["Title"].unique())}
    rows = [row for row in reigns.to_dict("records") if not (since and row["Lost"] and row["Lost"] < since)]
    starts = [max(row["Won"], since or dt.date.min) for row in rows]
    ends = [row["Lost"] or max(today, row["Won"], *row["Defended"]) for row in rows]
    first, last = min(starts, default=today), max([today, *ends])
    span = max(1, (last - first).days)
    # A reign of less than a day must still be seen.
    least = span / 300
    bars = Bar(
        base=[start.isoformat() for start in starts],
        x=[max(least, (end - start).days) * MILLISECONDS_A_DAY for start, end in zip(starts, ends, strict=True)],
        y=[lanes[row["Title"]] for row in rows],
        orientation="h",
        width=0.42,
        marker={"color": [PAST_COLOURS[row["No."] % 2] if row["Lost"] else RUNNING_COLOUR for row in rows]},
        text=[
            _label(row["Champion"], (end - start).days / span) + ("" if row["Lost"] else " ★")
            for row, start, end in zip(rows, starts, ends, strict=True)
        ],
        textposition="inside",
        insidetextanchor="middle",
        textangle=0,
        textfont={"color": INK, "size": 12},
        hovertext=[
            f"<b>{chart_text(row['Champion'])}</b><br>{row['Won']} to {row['Lost'] or 'now'}<br>"
            f"Days: {row['Days']} · Defenses: {row['Defenses']}"
            for row in rows
        ],
        hoverinfo="text",
    )
    defenses = [(day, row) for row in rows for day in row["Defended"] if day >= first]
    marks = Scatter(
        x=[day for day, _ in defenses],
        y=[lanes[row["Title"]] + 0.3 for _, row in defenses],
        mode="markers",
        marker={"symbol": "triangle-up", "size": 9, "color": "#D21F39"},
        hovertext=[f"{chart_text(row['Champion'])} defended it on {day}" for day, row in defenses],
        hoverinfo="text",
    )
    figure = Figure([bars, marks])
    # All at once: Plotly copies every annotation each time that one is added.
    beside = {"xref": "paper", "x": 0, "xanchor": "left", "showarrow": False}
    labels = [{"text": f"<b>{chart_text(title)}</b>", "y": lane - 0.35, **beside} for title, lane in lanes.items()]
    figure.update_layout(annotations=labels)
    figure.update_layout(showlegend=False, barmode="overlay", uniformtext={"minsize": 10, "mode": "hide"})
    figure.update_xaxes(type="date", tickformat="%e %b %Y", nticks=7, showgrid=True)
    figure.update_yaxes(visible=False, range=[len(lanes) - 0.5, -0.55])
    return styled(figure, height=70 + ROW_HEIGHT * len(lanes))
