"""Choosing a wrestler or a day."""

import datetime as dt

import streamlit as st

from turnbuckle.league import Facts, name_key

# Streamlit would allow only ten years either way.
FIRST_DAY, LAST_DAY = dt.date(1900, 1, 1), dt.date(2199, 12, 31)


def by_name(facts: Facts) -> list[str]:
    """Every wrestler's id, with the retired last."""
    everyone = sorted(facts.wrestlers.values(), key=lambda each: (each.is_retired(), name_key(each.name)))
    return [wrestler.id for wrestler in everyone]


def pick_day(label: str, day: dt.date | None = None, *, key: str, help: str | None = None) -> dt.date:
    day = day or dt.date.today()
    return st.date_input(label, day, min(day, FIRST_DAY), max(day, LAST_DAY), key=key, help=help, format="YYYY-MM-DD")
