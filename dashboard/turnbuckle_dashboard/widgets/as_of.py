"""Seeing every page as it stood on a past day."""

import datetime as dt

import streamlit as st

from turnbuckle.office import League
from turnbuckle.office.past import PastLeague
from turnbuckle.prose import long_date
from turnbuckle_dashboard.session import view_as_of, viewed_day
from turnbuckle_dashboard.widgets.pickers import FIRST_DAY

_PICKER = "as_of.day"


def day_picker() -> None:
    st.session_state[_PICKER] = day = viewed_day()
    st.date_input(
        "View as of",
        None,
        min(day or FIRST_DAY, FIRST_DAY),
        dt.date.today(),
        key=_PICKER,
        on_change=lambda: _view(st.session_state[_PICKER]),
        format="YYYY-MM-DD",
        help="See every page as the league stood at the end of a past day.",
    )


def past_banner(league: League) -> None:
    # Always one element, so that the page below keeps its place.
    slot = st.empty()
    if isinstance(league, PastLeague):
        with slot.container(key="past", horizontal=True, vertical_alignment="center"):
            st.markdown(
                f":material/history: **As of {long_date(league.day)}.** You are looking back, and can change nothing.",
                width="stretch",
            )
            st.button("Back to today", key="as_of.today", on_click=_view, args=(None,))


def _view(day: dt.date | None) -> None:
    view_as_of(day)
