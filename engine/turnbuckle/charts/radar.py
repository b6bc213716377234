"""A character's attributes as a shape."""

from collections.abc import Mapping

from plotly.graph_objects import Figure, Scatterpolar

from turnbuckle.charts.style import CLEAR, GRID, SERIES_COLOURS, chart_text, styled


def radar(scores: Mapping[str, int], usual: tuple[int, int], colour: str = SERIES_COLOURS[0]) -> Figure:
    """The scale covers the `usual` range, so that shapes compare, and stretches for a score outside it."""
    labels = [f"{chart_text(name)}<br><b>{score:+d}</b>".replace("<b>-", "<b>−") for name, score in scores.items()]
    values = list(scores.values())
    outline = Scatterpolar(
        r=values + values[:1],
        theta=labels + labels[:1],
        mode="lines",
        fill="toself",
        line={"color": colour},
        hoverinfo="skip",
    )
    scale = [min(usual[0], *values) - 1, max(usual[1], *values)]
    figure = styled(Figure(outline), height=280)
    figure.update_layout(
        showlegend=False,
        margin={"l": 72, "r": 72, "t": 44, "b": 36},
        polar={
            "bgcolor": CLEAR,
            "gridshape": "linear",
            "radialaxis": {"range": scale, "showticklabels": False, "showline": False, "ticks": "", "gridcolor": GRID},
            "angularaxis": {"rotation": 90, "direction": "clockwise", "gridcolor": GRID, "linecolor": GRID},
        },
    )
    return figure
