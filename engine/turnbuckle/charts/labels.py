"""Fitting names into a figure."""

import textwrap
from collections.abc import Sequence

from plotly.graph_objects import Figure

from turnbuckle.charts.style import chart_text

LINE_PX, LETTER_PX = 17, 7
LONGEST_END_LABEL = 22


def shortened(name: str, letters: int) -> str:
    """
    >>> shortened("The Masked <Marvel>", 13)
    'The Masked &lt;…'
    """
    return chart_text(name if len(name) <= letters else f"{name[: letters - 1]}…")


def wrapped(name: str, letters: int, lines: int = 2) -> str:
    """
    >>> wrapped("The Masked Marvel", 12)
    'The Masked<br>Marvel'
    """
    parts = textwrap.wrap(name, letters)
    parts[lines - 1 :] = [" ".join(parts[lines - 1 :])]
    return "<br>".join(shortened(part, letters) for part in parts if part)


def spread(heights: Sequence[float], gap: float) -> list[float]:
    """The nearest heights, in the same order, of which no two are closer than the gap.

    >>> spread([5, 5, 1], 2)
    [6.0, 4.0, 1.0]
    """
    order = sorted(range(len(heights)), key=lambda index: -heights[index])
    stacks: list[list[float]] = []

    def top(stack: list[float]) -> float:
        return sum(stack) / len(stack) + gap * (len(stack) - 1) / 2

    for index in order:
        stacks.append([heights[index]])
        while len(stacks) > 1 and top(stacks[-2]) - gap * len(stacks[-2]) < top(stacks[-1]):
            stacks[-2:] = [stacks[-2] + stacks[-1]]
    placed = [top(stack) - gap * step for stack in stacks for step in range(len(stack))]
    return [height for _, height in sorted(zip(order, placed, strict=True))]


def label_line_ends(figure: Figure, ends: Sequence[tuple[str, float, str]], low: float, high: float) -> Figure:
    """In place of a legend, put each (name, last value, colour) beside the plot. Call it after `styled`."""
    plot_px = figure.layout.height - 70
    gap = (high - low) * LINE_PX / plot_px * 1.15
    heights = spread([value for _, value, _ in ends], gap)
    low, high = min([low, *heights]) - gap / 2, max([high, *heights]) + gap / 2
    for (name, value, colour), height in zip(ends, heights, strict=True):
        figure.add_annotation(
            text=f'<span style="color:{colour}">●</span> <b>{value:g}</b> {shortened(name, LONGEST_END_LABEL)}',
            xref="paper",
            x=1,
            y=height,
            xanchor="left",
            showarrow=False,
            font_size=13,
        )
    letters = max((len(f"{value:g}") + min(len(name), LONGEST_END_LABEL) for name, value, _ in ends), default=0)
    figure.update_layout(showlegend=False, margin={"r": 34 + LETTER_PX * letters, "t": 12})
    return figure.update_yaxes(range=[low, high])
