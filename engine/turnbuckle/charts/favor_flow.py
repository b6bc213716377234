"""Where a cycle's Favor came from and where it went, as ribbons."""

from collections import Counter
from itertools import accumulate

import pandas as pd
from plotly.graph_objects import Figure, Scatter

from turnbuckle.charts.labels import wrapped
from turnbuckle.charts.style import GREY, SERIES_COLOURS, chart_text, styled
from turnbuckle.league import Cycle, Facts
from turnbuckle.league.favor_flow import KEPT_IN, KEPT_ON, OVER_THE_CAP, RESET, STILL_HELD, STRIPPED, favor_flow

MOST_HEADINGS = 6
POOL_PX, LABEL_PX, GAP_PX = 200, 28, 14
BAR = 0.06
FATES = SPENT, LOST, HELD = "Spent", "Lost", "Held or kept"
# With the hatching that tells them apart without colour.
FATE_LOOKS = {SPENT: ("#D21F39", ""), LOST: (GREY, "/"), HELD: ("#E3B53A", ".")}
WON = SERIES_COLOURS[2]
FATE_OF = {OVER_THE_CAP: LOST, RESET: LOST, STRIPPED: LOST, STILL_HELD: HELD, KEPT_ON: HELD, KEPT_IN: HELD}


def flow_frame(facts: Facts, cycle: Cycle, wrestler_id: str | None = None) -> pd.DataFrame:
    """A row for each way that Favor came ("In") or went ("Out"), with what became of it, largest first."""
    flow = favor_flow(facts, cycle, wrestler_id)
    rows = [("In", name, amount, FATE_OF.get(name, "Won")) for name, amount in _few(flow.came, "Other gains")]
    went = [("Out", name, amount, FATE_OF.get(name, SPENT)) for name, amount in _few(flow.went, "Other spending")]
    rows += sorted(went, key=lambda row: FATES.index(row[3]))
    return pd.DataFrame(rows, columns=["Way", "Heading", "Favor", "Fate"])


def _few(amounts: Counter[str], the_rest: str) -> list[tuple[str, int]]:
    ranked = sorted(amounts.items(), key=lambda pair: (-pair[1], pair[0]))
    small = [pair for pair in ranked[MOST_HEADINGS - 1 :] if pair[0] not in FATE_OF]
    if len(small) < 2:
        return ranked
    return [*(pair for pair in ranked if pair not in small), (the_rest, sum(amount for _, amount in small))]


def flow_figure(flow: pd.DataFrame) -> Figure:
    """A ribbon from each source into the cycle's whole, and out again to each end.

    Not Plotly's Sankey, which writes its labels across the ribbons. Heights here are in pixels.
    """
    figure, total, reach = Figure(), int(flow["Favor"].sum()) // 2, POOL_PX / 2
    for way, side in (("In", -1), ("Out", 1)):
        rows = flow[flow["Way"] == way].to_dict("records")
        depths = [POOL_PX * row["Favor"] / total for row in rows]
        slots = [max(depth, LABEL_PX) + GAP_PX for depth in depths]
        reach = max(reach, sum(slots) / 2)
        for row, depth, slot, pooled, stacked in zip(
            rows, depths, slots, accumulate(depths), accumulate(slots), strict=True
        ):
            inner, outer = pooled - depth / 2 - POOL_PX / 2, stacked - slot / 2 - sum(slots) / 2
            colour = FATE_LOOKS[row["Fate"]][0] if row["Fate"] in FATE_LOOKS else WON
            hover = chart_text(f"{row['Heading']}: {row['Favor']} ({row['Favor'] / total:.0%})")
            figure.add_trace(_ribbon((0, inner), (side, outer), depth, colour).update(opacity=0.38, text=hover))
            figure.add_trace(_ribbon((side, outer), (side * (1 + BAR), outer), depth, colour).update(text=hover))
            label = f"{wrapped(row['Heading'], 14)} <b>{row['Favor']}</b>"
            anchor = "left" if side > 0 else "right"
            figure.add_annotation(text=label, x=side * (1 + 1.5 * BAR), y=outer, xanchor=anchor, align=anchor)
    whole = _ribbon((-BAR / 2, 0), (BAR / 2, 0), POOL_PX, FATE_LOOKS[HELD][0])
    figure.add_trace(whole.update(text=f"{total} in all"))
    figure.add_annotation(text=f"<b>{total}</b> in all", x=0, y=-POOL_PX / 2 - 4, yanchor="bottom")
    for side, title, anchor in ((-1, "CAME FROM", "right"), (1, "WENT TO", "left")):
        figure.add_annotation(text=title, x=side, y=-reach - 22, xanchor=anchor, opacity=0.6)
    figure.update_annotations(showarrow=False, font_size=13)
    figure.update_xaxes(visible=False, range=[-1 - 2 * BAR, 1 + 2 * BAR])
    figure.update_yaxes(visible=False, range=[reach + 4, -reach - 36])
    margin = {"l": 116, "r": 116, "t": 0, "b": 0}
    return styled(figure, height=int(2 * reach + 40)).update_layout(margin=margin, showlegend=False)


def _ribbon(start: tuple[float, float], end: tuple[float, float], depth: float, colour: str) -> Scatter:
    """An S-curve of even depth between two midpoints."""
    along = [step / 20 for step in range(21)]
    xs = [start[0] + (end[0] - start[0]) * t for t in along]
    ys = [start[1] + (end[1] - start[1]) * t * t * (3 - 2 * t) for t in along]
    half = max(depth, 1.5) / 2
    outline = [y - half for y in ys] + [y + half for y in reversed(ys)]
    return Scatter(
        x=xs + xs[::-1], y=outline, mode="none", fill="toself", fillcolor=colour, hoveron="fills", hoverinfo="text"
    )
