"""How a roster, a build or a house rule measures up in simulation."""

from collections import Counter

import pandas as pd
from plotly.graph_objects import Figure, Heatmap, Scatter

from turnbuckle.charts.axes import name_the_rows
from turnbuckle.charts.head_to_head import AHEAD, BEHIND, CELL_PX, LEVEL
from turnbuckle.charts.labels import shortened
from turnbuckle.charts.style import GREY, INK, SERIES_COLOURS, chart_text, styled
from turnbuckle.charts.tape import whiskers
from turnbuckle.league import FINISH_NAMES
from turnbuckle.odds import Chance, Simulation
from turnbuckle.odds.studies import AS_IT_IS, CHANGED
from turnbuckle.prose import with_minus

ROW_PX = 32


def pairings_frame(simulation: Simulation, label: str = "") -> pd.DataFrame:
    """A row for each wrestler against each other."""
    rows = [
        (trial.sides[side], trial.sides[1 - side], tally.wins(side), tally.wins(1 - side), tally.matches)
        for trial, tally in zip(simulation.trials, simulation.tallies, strict=True)
        if trial.label == label and tally.matches
        for side in (0, 1)
    ]
    return pd.DataFrame(rows, columns=["Wrestler", "Opponent", "Wins", "Losses", "Matches"])


def against_the_field(pairings: pd.DataFrame) -> dict[str, Chance]:
    """Each one's chance over all their pairings, best first."""
    totals = pairings.groupby("Wrestler")[["Wins", "Matches"]].sum()
    chances = {name: Chance.of(wins, matches) for name, wins, matches in totals.itertuples()}
    return dict(sorted(chances.items(), key=lambda item: -item[1].estimate))


def grid_figure(pairings: pd.DataFrame) -> Figure:
    """Read along a row: that wrestler's chance, in percent, to beat each column."""
    field = against_the_field(pairings)
    names, places = list(field), list(range(len(field)))
    met = {(one, other): counts for one, other, *counts in pairings.itertuples(index=False)}

    def tile(one: str, other: str) -> tuple[float | None, str, str]:
        if (one, other) not in met:
            return None, "", ""
        wins, losses, matches = met[one, other]
        hover = chart_text(f"{one} beats {other}: {Chance.of(wins, matches)}")
        return (wins - losses) / matches, f"{100 * wins / matches:.0f}", hover

    tiles = [[tile(one, other) for other in names] for one in names]
    lead, text, hovers = ([[each[part] for each in row] for row in tiles] for part in range(3))
    grid = Heatmap(
        x=places,
        y=places,
        z=lead,
        zmin=-0.8,
        zmax=0.8,
        colorscale=[[0, BEHIND], [0.5, LEVEL], [1, AHEAD]],
        text=text,
        texttemplate="%{text}",
        textfont={"color": INK, "size": 12},
        hovertext=hovers,
        hoverinfo="text",
        hoverongaps=False,
        xgap=2,
        ygap=2,
        showscale=False,
    )
    figure, bare = Figure(grid), {"tickvals": places, "showgrid": False, "zeroline": False}
    short = [shortened(name, 24) for name in names]
    overall = [f"{name}  <b>{chance.estimate:.0%}</b>" for name, chance in zip(short, field.values(), strict=True)]
    figure.update_xaxes(side="top", tickangle=-45 if len(names) > 4 else 0, ticktext=short, **bare)
    figure.update_yaxes(autorange="reversed", ticktext=overall, **bare)
    styled(figure, height=140 + CELL_PX * max(len(names), 4))
    # The last columns' names lean out past the grid.
    return figure.update_layout(margin_r=80).update_xaxes(ticklabeloverflow="allow")


def what_if_frame(simulation: Simulation) -> pd.DataFrame:
    """Each variation's chance to win, and its gain on the sheet as it is, with that gain's interval. Best first."""
    usual = simulation.pooled(AS_IT_IS).chance(0)
    labels = dict.fromkeys(trial.label for trial in simulation.trials if trial.label != AS_IT_IS)
    rows = []
    for label in labels:
        if (tally := simulation.pooled(label)).matches:
            gain = tally.chance(0) - usual
            rows.append((label, tally.chance(0).estimate, gain.estimate, gain.low, gain.high))
    frame = pd.DataFrame(rows, columns=["Change", "Chance", "Gain", "Low", "High"])
    return frame.sort_values("Gain", ascending=False, ignore_index=True)


def shifts_frame(simulation: Simulation) -> pd.DataFrame:
    """Each wrestler's chance against the field under both sets of options. Whoever gains most is first."""
    before, after = (against_the_field(pairings_frame(simulation, label)) for label in (AS_IT_IS, CHANGED))
    rows = [
        (name, before[name].estimate, after[name].estimate, gain.estimate, gain.low, gain.high)
        for name in before
        if name in after
        for gain in [after[name] - before[name]]
    ]
    frame = pd.DataFrame(rows, columns=["Wrestler", AS_IT_IS, CHANGED, "Gain", "Low", "High"])
    return frame.sort_values("Gain", ascending=False, ignore_index=True)


def side_by_side_frame(simulation: Simulation) -> pd.DataFrame:
    """The league's matches as a whole under both sets of options, worded to be read."""
    tallies = {label: simulation.pooled(label) for label in (AS_IT_IS, CHANGED)}
    finishes = sum((tally.finishes for tally in tallies.values()), Counter())
    columns = {
        label: {
            "Average rounds": f"{tally.mean_rounds:.1f}",
            "9 in 10 are over by round": str(tally.over_by(0.9)),
            **{
                FINISH_NAMES[finish]: f"{tally.finishes[finish] / (tally.matches or 1):.1%}"
                for finish, _ in finishes.most_common()
            },
        }
        for label, tally in tallies.items()
    }
    return pd.DataFrame(columns)


def gains_figure(gains: pd.DataFrame) -> Figure:
    """For `what_if_frame` or `shifts_frame`. A gain that could be luck is hollow."""
    names, places = list(gains.iloc[:, 0]), list(range(len(gains)))
    gain, low, high = (100 * gains[column] for column in ("Gain", "Low", "High"))
    colours = [
        SERIES_COLOURS[0] if least > 0 else SERIES_COLOURS[1] if most < 0 else GREY
        for least, most in zip(low, high, strict=True)
    ]
    marks = Scatter(
        x=gain,
        y=places,
        error_x=whiskers(gain, low, high),
        mode="markers",
        marker={"size": 13, "color": colours, "symbol": ["circle-open" if c == GREY else "circle" for c in colours]},
        hovertext=[
            chart_text(f"{name}: {points:+.1f} points ({least:+.1f} to {most:+.1f})")
            for name, points, least, most in zip(names, gain, low, high, strict=True)
        ],
        hoverinfo="text",
    )
    labels = ["  " + with_minus(points, "+.1f") for points in gain]
    figures = Scatter(x=high, y=places, text=labels, mode="text", textposition="middle right", hoverinfo="skip")
    figure = Figure([marks, figures]).update_layout(showlegend=False)
    left, right = min([0, *low]), max([0, *high])
    room = (right - left) * 0.04
    figure.update_xaxes(title="Change in chance to win, in points", range=[left - room, right + 3 * room])
    figure.add_vline(0, line={"color": GREY, "width": 1})
    name_the_rows(figure, names)
    return styled(figure, height=100 + ROW_PX * max(len(names), 3))
