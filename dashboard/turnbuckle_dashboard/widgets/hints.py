"""Booking hints, for any page on which the next card is in mind."""

import datetime as dt

import streamlit as st

from turnbuckle.league import Facts
from turnbuckle.league.hints import NearALevel, OffTheCards, hints
from turnbuckle.league.intensity import days_until_cold
from turnbuckle.league.rivalries import Rivalry
from turnbuckle_dashboard.widgets.text import counted, literal

IN_VIEW, MOST_LISTED = 4, 40


def booking_hints(facts: Facts, day: dt.date) -> None:
    """Draws nothing when there is nothing to say."""
    found = hints(facts, day)
    lists = {
        ":material/event_busy: Off the cards": [_off(facts, each) for each in found.off_the_cards],
        ":material/trending_up: One win from a level": [_near(facts, each) for each in found.near_a_level],
        ":material/ac_unit: Going cold": [_cooling(each) for each in found.going_cold],
    }
    lists = {title: lines for title, lines in lists.items() if lines}
    if not lists:
        return
    st.header("Booking hints", anchor=False)
    for column, (title, lines) in zip(
        st.container(key="hints").columns(len(lists), border=True), lists.items(), strict=True
    ):
        column.markdown("  \n".join([f"**{title}**", *lines[:IN_VIEW]]))
        if rest := lines[IN_VIEW:]:
            with column.popover(f"{len(rest)} more", type="tertiary"):
                unlisted = [f"and {len(rest) - MOST_LISTED} others"] if len(rest) > MOST_LISTED else []
                st.markdown("  \n".join(rest[:MOST_LISTED] + unlisted))


def _off(facts: Facts, off: OffTheCards) -> str:
    how_long = "never booked" if off.days is None else counted(off.days, "day")
    return f"{literal(facts.name(off.wrestler))} :gray[{how_long}{', player away' if off.player_is_away else ''}]"


def _near(facts: Facts, near: NearALevel) -> str:
    either_way = ", win or lose" if near.even_by_losing else ""
    return f"{literal(facts.name(near.wrestler))} :gray[level {near.level}{either_way}]"


def _cooling(rivalry: Rivalry) -> str:
    days = days_until_cold(rivalry.intensity)
    state = f"cold in {counted(days, 'day')}" if days else f"cold, quiet {counted(rivalry.quiet_days, 'day')}"
    return f"{literal(rivalry.name)} :gray[{state}]"
