"""The tale of the tape: who wins a match, how, and how soon."""

import pandas as pd
from plotly.graph_objects import Bar, Figure, Scatter

from turnbuckle.charts.axes import name_the_rows
from turnbuckle.charts.style import GREY, SERIES_COLOURS, chart_text, styled
from turnbuckle.league import FINISH_NAMES
from turnbuckle.odds import Tally, Trial

PATTERNS = ("", "/", ".", "x", "\\", "+")
ROW_PX = 44


def chances_frame(trial: Trial, tally: Tally) -> pd.DataFrame:
    """A row for each side, in the order booked. `Low` and `High` bound the 95% interval."""
    rows = [
        (name, tally.wins(side), chance.estimate, chance.low, chance.high)
        for side, name in trial.sides.items()
        for chance in [tally.chance(side)]
    ]
    return pd.DataFrame(rows, columns=["Side", "Wins", "Chance", "Low", "High"])


def finishes_frame(trial: Trial, tally: Tally) -> pd.DataFrame:
    """Every way that it ended, commonest first. A draw has no winner."""
    sides = trial.sides
    rows = [
        (None if side is None else sides[side], FINISH_NAMES[finish], times, times / tally.matches)
        for (side, finish), times in tally.endings.most_common()
    ]
    return pd.DataFrame(rows, columns=["Winner", "Finish", "Matches", "Share"])


def lengths_frame(tally: Tally) -> pd.DataFrame:
    rows = [(rounds, times, times / tally.matches) for rounds, times in sorted(tally.lengths.items())]
    return pd.DataFrame(rows, columns=["Rounds", "Matches", "Share"])


def chances_figure(chances: pd.DataFrame, finishes: pd.DataFrame) -> Figure:
    """A bar for each side, favourite first, split by finish and ending in its interval."""
    chances = chances.sort_values("Chance", ascending=False, kind="stable")
    places = {name: place for place, name in enumerate(chances["Side"])}
    figure = Figure()
    for number, (finish, rows) in enumerate(finishes.dropna().groupby("Finish", sort=False)):
        told = zip(rows["Winner"], rows["Share"], strict=True)
        bar = Bar(
            name=str(finish),
            y=[places[name] for name in rows["Winner"]],
            x=rows["Share"],
            orientation="h",
            marker_color=SERIES_COLOURS[number % len(SERIES_COLOURS)],
            marker_pattern={"shape": PATTERNS[number % len(PATTERNS)], "fillmode": "overlay"},
            hovertext=[chart_text(f"{name}, {str(finish).lower()}: {share:.1%}") for name, share in told],
            hoverinfo="text",
        )
        figure.add_trace(bar)
    rows_at, unmarked = list(places.values()), {"showlegend": False, "hoverinfo": "skip", "cliponaxis": False}
    interval = whiskers(chances["Chance"], chances["Low"], chances["High"])
    figure.add_trace(Scatter(x=chances["Chance"], y=rows_at, error_x=interval, mode="none", **unmarked))
    labels = [f"&nbsp; <b>{chance:.1%}</b>" for chance in chances["Chance"]]
    figure.add_trace(
        Scatter(x=chances["High"], y=rows_at, text=labels, mode="text", textposition="middle right", **unmarked)
    )
    figure.update_layout(barmode="stack", bargap=0.4, showlegend=True, legend_traceorder="normal")
    figure.update_xaxes(title="Chance to win", tickformat=".0%", range=[0, max(chances["High"].max() * 1.2, 0.05)])
    name_the_rows(figure, list(places))
    return styled(figure, height=max(300, 100 + ROW_PX * len(places) * 3 // 4))


def lengths_figure(lengths: pd.DataFrame) -> Figure:
    hover = "Round %{x}: %{y:.1%}<extra></extra>"
    figure = Figure(Bar(x=lengths["Rounds"], y=lengths["Share"], marker_color=GREY, hovertemplate=hover))
    last = int(lengths["Rounds"].max())
    figure.update_xaxes(title="Ends in round", range=[0.4, last + 0.6], dtick=1 if last <= 12 else None)
    figure.update_yaxes(tickformat=".0%")
    return styled(figure, height=300)


def whiskers(value: "pd.Series[float]", low: "pd.Series[float]", high: "pd.Series[float]") -> dict[str, object]:
    return {"array": list(high - value), "arrayminus": list(value - low), "color": GREY, "thickness": 2, "width": 5}
