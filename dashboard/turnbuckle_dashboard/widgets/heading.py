"""The banner at the top of a page."""

import streamlit as st

from turnbuckle_dashboard.widgets.text import literal


def heading(title: str, note: str = "") -> None:
    with st.container(key="banner", gap=None):
        st.title(literal(title), anchor=False)
        if note:
            st.caption(literal(note))
