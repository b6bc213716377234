"""Draws a figure that the engine made."""

import streamlit as st
from plotly.graph_objects import Figure


def chart(figure: Figure, key: str | None = None) -> None:
    st.plotly_chart(figure, key=key, config={"displayModeBar": False})
