"""The Favor page's charts: one cycle's race and flow, and cycle against cycle."""

import datetime as dt
import html

import streamlit as st

from turnbuckle.charts.favor_cycles import MOST_CYCLES, cycles_figure, cycles_frame, pace_figure, pace_frame
from turnbuckle.charts.favor_flow import flow_figure, flow_frame
from turnbuckle.charts.favor_race import LEADERS, held_figure, race_figure, race_frame
from turnbuckle.league import Cycle, Facts
from turnbuckle_dashboard.widgets.chart import chart
from turnbuckle_dashboard.widgets.text import literal


def race(facts: Facts, cycle: Cycle, who: str | None) -> None:
    frame, followed = race_frame(facts, cycle, who), facts.name(who) if who else None
    flow = flow_frame(facts, cycle, who)
    if frame.empty or flow.empty:
        nobody = f"{followed} has had no" if followed else "Nobody has had"
        st.info(literal(f"{nobody} Favor in this cycle. It is won in matches, or you can grant it."))
        return
    _figures(facts, cycle, who)
    if frame["Won"].any():
        st.subheader("The race", anchor=False)
        chart(race_figure(frame, followed), key="favor.race")
        if frame["Wrestler"].nunique() > LEADERS:
            st.caption("Favor won, whether or not it was then spent. The grey lines are the nearest of the rest.")
    went, held = st.container(key="side-by-side").columns(2, gap="large")
    with went:
        st.subheader("Where it came from, and went", anchor=False)
        chart(flow_figure(flow), key="favor.flow")
    with held:
        st.subheader("In hand after each show", anchor=False)
        chart(held_figure(frame, followed), key="favor.held")


def _figures(facts: Facts, cycle: Cycle, who: str | None) -> None:
    row = cycles_frame(facts, [cycle], who).iloc[0]
    whose = html.escape(f"by {facts.name(who)}") if who else "by everyone"
    plaques = [
        ("Most won", row["With"], html.escape(row["Leader"]) or "Nobody yet"),
        ("Won", row["Won"], f"{whose}, within the cap"),
        ("Spent", row["Spent"], "in the ring, or given up"),
        ("Lost", row["Lost"], "to the reset, the cap or a ruling"),
    ]
    cells = (f"<div><h4>{title}</h4><strong>{figure}</strong><p>{note}</p></div>" for title, figure, note in plaques)
    st.html(f'<div class="tb-plaques narrow">{"".join(cells)}</div>')


def cycle_against_cycle(facts: Facts, cycles: list[Cycle], today: dt.date, who: str | None) -> None:
    """`cycles` is oldest first, and the last few are compared."""
    compared = cycles[-MOST_CYCLES:]
    totals = cycles_frame(facts, compared, who)
    if len(compared) < 2 or not totals["Won"].any():
        st.info("This needs Favor won, and two cycles to compare. A cycle ends when Favor is reset.")
        return
    st.subheader("The pace", anchor=False)
    chart(pace_figure(pace_frame(compared, today, who)), key="favor.pace")
    fates, leaders = st.container(key="side-by-side").columns(2, gap="large")
    with fates:
        st.subheader("What became of it", anchor=False)
        chart(cycles_figure(totals), key="favor.fates")
    with leaders:
        st.subheader("Who won most", anchor=False)
        lines = (
            f'<div class="tb-result"><span>{html.escape(name)}<br><b>{html.escape(leader) or "Nobody"}</b></span>'
            f"<small>{most} Favor</small></div>"
            for name, leader, most in zip(totals["Cycle"], totals["Leader"], totals["With"], strict=True)
        )
        st.html("".join(lines))
