"""The head-to-head grid."""

import datetime as dt
from collections.abc import Sequence
from itertools import product

import pandas as pd
from plotly.graph_objects import Figure, Heatmap

from turnbuckle.charts.labels import shortened
from turnbuckle.charts.style import INK, chart_text, styled
from turnbuckle.league import Facts
from turnbuckle.league.storylines.head_to_head import head_to_head

MOST_IN_THE_GRID = 16
CELL_PX = 36
AHEAD, LEVEL, BEHIND = "#35B98F", "#CFCAD6", "#E58DBB"


def head_to_head_frame(facts: Facts, among: Sequence[str], as_of: dt.date | None = None) -> pd.DataFrame:
    """A row for each wrestler against each, themselves included, in the order given."""
    tally = head_to_head(facts, among, as_of)
    rows = [
        (facts.name(a, as_of), facts.name(b, as_of), tally.wins[a, b], tally.wins[b, a], tally.draws[a, b])
        for a, b in product(among, repeat=2)
    ]
    return pd.DataFrame(rows, columns=["Wrestler", "Opponent", "Wins", "Losses", "Draws"])


def head_to_head_figure(meetings: pd.DataFrame) -> Figure:
    """Read along a row: that wrestler's wins and losses against each column."""
    count = round(len(meetings) ** 0.5)
    names, places = list(meetings["Opponent"][:count]), list(range(count))
    wins, losses, draws = (meetings[column] for column in ("Wins", "Losses", "Draws"))
    met = wins + losses + draws
    scores = [f"{w}–{lost}–{d}" if d else f"{w}–{lost}" for w, lost, d in zip(wins, losses, draws, strict=True)]
    hovers = [
        chart_text(f"{a} {score} {b}")
        for a, score, b in zip(meetings["Wrestler"], scores, meetings["Opponent"], strict=True)
    ]

    def grid(cells: Sequence[object]) -> list[Sequence[object]]:
        return [cells[row * count : (row + 1) * count] for row in places]

    tiles = {"x": places, "y": places, "xgap": 2, "ygap": 2, "showscale": False}
    unmet = Heatmap(
        z=[[int(row == column) for column in places] for row in places],
        colorscale=[[0, "rgba(139, 135, 148, 0.09)"], [1, "rgba(139, 135, 148, 0.3)"]],
        hoverinfo="skip",
        **tiles,
    )
    results = Heatmap(
        # One win says less than three, so the colour deepens with the lead.
        z=grid([lead / (times + 1) if times else None for lead, times in zip(wins - losses, met, strict=True)]),
        zmin=-0.8,
        zmax=0.8,
        colorscale=[[0, BEHIND], [0.5, LEVEL], [1, AHEAD]],
        text=grid([score if times else "" for score, times in zip(scores, met, strict=True)]),
        texttemplate="%{text}",
        textfont={"color": INK, "size": 12 if max(map(len, scores), default=0) < 5 or count < 9 else 10},
        hovertext=grid(hovers),
        hoverinfo="text",
        hoverongaps=False,
        **tiles,
    )
    figure = Figure([unmet, results])
    bare = {
        "tickvals": places,
        "ticktext": [shortened(name, 20) for name in names],
        "showgrid": False,
        "zeroline": False,
    }
    figure.update_xaxes(side="top", tickangle=-45 if count > 4 else 0, **bare)
    figure.update_yaxes(autorange="reversed", **bare)
    return styled(figure, height=120 + CELL_PX * max(count, 4))
