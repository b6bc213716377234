"""Where Favor came from and went, in one cycle and from cycle to cycle."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

import pandas as pd
from plotly.graph_objects import Figure, Sankey

from turnbuckle.charts.labels import label_line_ends, wrapped
from turnbuckle.charts.style import SERIES_COLOURS, SERIES_DASHES, chart_text, styled
from turnbuckle.league import Cycle, Facts
from turnbuckle.league.favor_flow import KEPT_IN, KEPT_ON, OVER_THE_CAP, RESET, STILL_HELD, favor_flow

MOST_HEADINGS = 8
MOST_CYCLES = 6
FATES = SPENT, LOST, HELD = "Spent", "Lost", "Held or kept"
# With the hatching that tells them apart without colour.
FATE_LOOKS = {SPENT: ("#D21F39", ""), LOST: ("#8B8794", "/"), HELD: ("#E3B53A", ".")}
WON = SERIES_COLOURS[2]
_FATE_OF = {OVER_THE_CAP: LOST, RESET: LOST, "Stripped": LOST, STILL_HELD: HELD, KEPT_ON: HELD, KEPT_IN: HELD}


def flow_frame(facts: Facts, cycle: Cycle, wrestler_id: str | None = None) -> pd.DataFrame:
    """A row for each way that Favor came ("In") or went ("Out"), with what became of it, largest first."""
    flow = favor_flow(facts, cycle, wrestler_id)
    rows = [("In", name, amount, _FATE_OF.get(name, "Won")) for name, amount in _few(flow.came, "Other gains")]
    went = [("Out", name, amount, _FATE_OF.get(name, SPENT)) for name, amount in _few(flow.went, "Other spending")]
    rows += sorted(went, key=lambda row: FATES.index(row[3]))
    return pd.DataFrame(rows, columns=["Way", "Heading", "Favor", "Fate"])


def _few(amounts: Counter[str], the_rest: str) -> list[tuple[str, int]]:
    ranked = sorted(amounts.items(), key=lambda pair: (-pair[1], pair[0]))
    small = [pair for pair in ranked[MOST_HEADINGS - 1 :] if pair[0] not in _FATE_OF]
    if len(small) < 2:
        return ranked
    return [*(pair for pair in ranked if pair not in small), (the_rest, sum(amount for _, amount in small))]


def flow_figure(flow: pd.DataFrame) -> Figure:
    """Ribbons from each source into the cycle's whole, and out again to each end."""
    pool, total = len(flow), int(flow["Favor"].sum()) // 2
    colours = [FATE_LOOKS[fate][0] if fate in FATE_LOOKS else WON for fate in flow["Fate"]]
    comes_in = list(flow["Way"] == "In")
    labels = [
        f"<b>{amount}</b> {chart_text(name)}" for name, amount in zip(flow["Heading"], flow["Favor"], strict=True)
    ]
    sankey = Sankey(
        arrangement="fixed",
        node={
            "label": [*labels, ""],
            "color": [*colours, FATE_LOOKS[HELD][0]],
            "sort": "input",
            "pad": 18,
            "thickness": 16,
            "line": {"width": 0},
            "hoverinfo": "skip",
        },
        link={
            "source": [node if is_in else pool for node, is_in in enumerate(comes_in)],
            "target": [pool if is_in else node for node, is_in in enumerate(comes_in)],
            "value": list(flow["Favor"]),
            "color": [_see_through(colour) for colour in colours],
            "customdata": [
                f"{label}: {amount / total:.0%}" for label, amount in zip(labels, flow["Favor"], strict=True)
            ],
            "hovertemplate": "%{customdata}<extra></extra>",
        },
        textfont={"size": 14, "shadow": "none"},
    )
    figure = Figure(sankey)
    for x, text in ((0, "Came from"), (0.5, f"{total} Favor in all"), (1, "Went to")):
        figure.add_annotation(text=f"<b>{text}</b>", x=x, y=1, yanchor="bottom", showarrow=False, font_size=14)
    rows = max(sum(comes_in), pool - sum(comes_in))
    return styled(figure, height=170 + 40 * rows).update_layout(margin_b=16)


def _see_through(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red}, {green}, {blue}, 0.28)"


def cycles_frame(facts: Facts, cycles: Sequence[Cycle], wrestler_id: str | None = None) -> pd.DataFrame:
    """A row for each cycle, indexed by its number: the Favor won in it, what became of it all, and who won most."""
    rows = {}
    for cycle in cycles:
        flow = favor_flow(facts, cycle, wrestler_id)
        fates = [sum(n for name, n in flow.went.items() if _FATE_OF.get(name, SPENT) == fate) for fate in FATES]
        won: Counter[str] = Counter()
        for entry in cycle.entries:
            won[entry.wrestler] += max(0, entry.amount)
        most = max(won.values(), default=0)
        leaders = sorted(facts.name(who) for who, amount in won.items() if amount == most > 0)
        leader = ", ".join(leaders) if len(leaders) < 3 else f"{len(leaders)} wrestlers, level"
        rows[cycle.number] = cycle.name, won[wrestler_id] if wrestler_id else won.total(), *fates, leader, most
    return pd.DataFrame(list(rows.values()), index=list(rows), columns=["Cycle", "Won", *FATES, "Leader", "With"])


def cycles_figure(cycles: pd.DataFrame) -> Figure:
    """A bar for each cycle, split by what became of its Favor."""
    figure, places = Figure(), list(range(len(cycles)))
    for fate, (colour, hatching) in FATE_LOOKS.items():
        figure.add_bar(
            name=fate,
            x=list(cycles[fate]),
            y=places,
            orientation="h",
            marker={"color": colour, "pattern": {"shape": hatching, "fillmode": "overlay", "fgopacity": 0.25}},
            text=[str(amount or "") for amount in cycles[fate]],
            textposition="inside",
            insidetextanchor="middle",
            textangle=0,
            textfont={"color": "#FFFFFF" if fate == SPENT else "#17141D", "size": 13, "weight": 800},
            hovertemplate=f"{fate}: %{{x}}<extra></extra>",
        )
    labels = [wrapped(name, 16) for name in cycles["Cycle"]]
    figure.update_yaxes(tickvals=places, ticktext=labels, autorange="reversed", showgrid=False)
    figure.update_xaxes(title="Favor", showgrid=True, rangemode="tozero", tickformat="d", nticks=6)
    figure.update_layout(barmode="stack", bargap=0.35, legend_traceorder="normal")
    return styled(figure, height=max(200, 110 + 52 * len(cycles)))


def pace_frame(cycles: Sequence[Cycle], today: dt.date, wrestler_id: str | None = None) -> pd.DataFrame:
    """The Favor won so far in each cycle, by the days since it began. The first begins a week before its first gain."""
    rows = []
    for cycle in cycles:
        won: Counter[dt.date] = Counter()
        for entry in cycle.entries:
            won[entry.date] += max(0, entry.amount) if wrestler_id in (None, entry.wrestler) else 0
        won[cycle.end or max([today, *won])] += 0
        eve = cycle.start - dt.timedelta(1) if cycle.start else min(won) - dt.timedelta(7)
        rows.append((cycle.number, cycle.name, 0, 0))
        for day, so_far in zip(won, accumulate(won.values()), strict=True):
            rows.append((cycle.number, cycle.name, (day - eve).days, so_far))
    return pd.DataFrame(rows, columns=["Number", "Cycle", "Day", "Won"])


def pace_figure(pace: pd.DataFrame) -> Figure:
    """Cycle laid over cycle, with the latest boldest."""
    figure, ends = Figure(), []
    for age, (_, run) in enumerate(reversed(list(pace.groupby("Number")))):
        name, colour = run["Cycle"].iloc[0], SERIES_COLOURS[age % len(SERIES_COLOURS)]
        figure.add_scatter(
            name=chart_text(name),
            x=list(run["Day"]),
            y=list(run["Won"]),
            mode="lines+markers",
            line={"color": colour, "dash": SERIES_DASHES[age % len(SERIES_DASHES)], "width": 2 if age else 4},
            marker={"size": [*[0] * (len(run) - 1), 9], "opacity": 1, "line_width": 0},
            hovertemplate=f"{chart_text(name)}: %{{y}} by day %{{x}}<extra></extra>",
        )
        ends.append((name, run["Won"].iloc[-1], colour))
    most = max(pace["Won"].max(), 2)
    figure.update_xaxes(title="Days into the cycle", dtick=7 * (1 + pace["Day"].max() // 56), tick0=0)
    figure.update_yaxes(title="Favor won so far", dtick=1 if most < 6 else None)
    return label_line_ends(styled(figure, height=330), ends, 0, most)
