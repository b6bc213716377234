"""A list of the commissioner's rulings, each of which can be taken back."""

from collections.abc import Callable, Mapping
from functools import partial

import streamlit as st

from turnbuckle_dashboard.widgets.actions import action_button
from turnbuckle_dashboard.widgets.paging import one_page
from turnbuckle_dashboard.widgets.text import literal

PER_PAGE = 10


def take_back(title: str, told: Mapping[str, str], withdraw: Callable[[str], None]) -> None:
    """`told` gives each ruling's id and its line, newest first."""
    if not told:
        return
    st.subheader(title, anchor=False)
    for ruling, line in one_page(list(told.items()), key=f"rulings.{title}", per_page=PER_PAGE):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(literal(line), width="stretch")
            action_button("Take back", partial(withdraw, ruling), key=f"withdraw.{ruling}", done=f"Took back: {line}")
