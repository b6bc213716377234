"""Every change made to the league, the way back from each, and the merging of double entries."""

import streamlit as st

from turnbuckle.office import League
from turnbuckle.office.past import PastLeague
from turnbuckle_dashboard.views.history.audit_log import the_audit_log
from turnbuckle_dashboard.views.history.merging import merge_entries
from turnbuckle_dashboard.widgets.heading import heading


def show(league: League) -> None:
    heading(
        "History", "Every change is logged and can be reverted. To look back at any page, pick a day in the sidebar."
    )
    if isinstance(league, PastLeague):
        the_audit_log(League(league.folder), until=league.day)
        return
    log, merging = st.tabs(["Audit log", "Merge two entries"])
    with log:
        the_audit_log(league)
    with merging:
        merge_entries(league)
