"""Draws a figure that the engine made."""

import streamlit as st
from plotly.graph_objects import Figure


def chart(figure: Figure, key: str | None = None) -> None:
    st.plotly_chart(figure, key=key, config={"displayModeBar": False})


def chart_clicks(figure: Figure, key: str) -> list[str]:
    """Draw a figure whose points can be clicked, and return the custom data of those that were."""
    state = st.plotly_chart(
        figure, key=key, config={"displayModeBar": False}, on_select="rerun", selection_mode="points"
    )
    return [point["customdata"] for point in state["selection"]["points"] if "customdata" in point]
