"""Pick two wrestlers and go. All else has a default."""

import datetime as dt
from collections.abc import Callable
from typing import Any

import streamlit as st

from turnbuckle.league import Facts, career, sheet_of
from turnbuckle.office import League
from turnbuckle.office.events import ensure_event
from turnbuckle.office.matches import Booking, Matches
from turnbuckle_dashboard.navigation import page_link, set_opened
from turnbuckle_dashboard.widgets.actions import submit
from turnbuckle_dashboard.widgets.model_form import model_fields
from turnbuckle_dashboard.widgets.pickers import by_name, pick_day
from turnbuckle_dashboard.widgets.ring.seats import DICE_MODES
from turnbuckle_dashboard.widgets.text import literal, long_date

MOST_EVENTS_OFFERED = 30


def booking_form(league: League) -> None:
    facts = league.facts
    roster = _with_sheets(facts)
    wrestlers = [who for who in roster if getattr(sheet_of(facts, who), "role", "wrestler") == "wrestler"]
    if len(wrestlers) < 2:
        st.info("A match needs two wrestlers with sheets. The builder can start from a ready-made one.")
        page_link("builder", "Build a wrestler", icon=":material/construction:")
        return
    with st.container(border=True):
        first, second = sorted(wrestlers, key=lambda who: _last_seen(facts, who))[:2]
        left, middle, right = st.columns([6, 1, 6], vertical_alignment="bottom")
        blue = left.selectbox("In this corner", wrestlers, wrestlers.index(first), facts.name, key="book.first")
        middle.html('<div class="tb-versus">VS</div>')
        red = right.selectbox("And the opponent", wrestlers, wrestlers.index(second), facts.name, key="book.second")
        play, bell = st.container(), st.container()
        with st.expander("Event, date and thread"):
            event, date, thread = _occasion(league)
        with st.expander("Partners, managers and stipulations"):
            sides, managers, referee = _company(facts, roster, wrestlers, blue, red)
            terms = model_fields(facts.rules.terms_model, {}, key="book.terms")
            everyone = [*dict.fromkeys([*(who for side in sides for who in side), *managers])]
            worn = st.multiselect("Still worn from their last match", everyone, None, facts.name, placeholder="Nobody")
        left, _, right = play.columns([6, 1, 6])
        mode = left.selectbox("Dice", DICE_MODES, format_func=DICE_MODES.__getitem__, key="book.dice")
        automatic = right.multiselect("Let the app play", everyone, None, facts.name, placeholder="Nobody")

        def ring_the_bell() -> None:
            booking = Booking(
                sides,
                managers,
                referee,
                event(),
                date,
                terms=terms,
                dice=mode,
                automatic=tuple(automatic),
                still_worn=tuple(worn),
                thread=thread,
            )
            set_opened("match", Matches(league).start(booking))

        with bell:
            if st.button("Ring the bell", type="primary", icon=":material/notifications_active:", width="stretch"):
                submit(ring_the_bell)


def _with_sheets(facts: Facts) -> list[str]:
    return [who for who in by_name(facts) if sheet_of(facts, who) and not facts.wrestlers[who].is_retired()]


def _last_seen(facts: Facts, who: str) -> dt.date:
    """Those who have waited longest for a match are offered first."""
    results = career(facts, who)
    return results[-1].date if results else dt.date.min


def _occasion(league: League) -> tuple[Callable[[], str | None], dt.date, str]:
    """How to get the event's id (a new one is made only at the bell), the date, and the thread."""
    today = dt.date.today()
    nearest = sorted(league.facts.events.values(), key=lambda event: abs(event.date - today))[:MOST_EVENTS_OFFERED]
    labels = {event.id: f"{event.name}, {long_date(event.date)}" for event in nearest}
    left, right = st.columns(2)
    chosen = left.selectbox(
        "Event",
        labels,
        0 if nearest and nearest[0].date == today else None,
        lambda choice: labels.get(choice, choice),
        accept_new_options=True,
        placeholder="None, or type a new one's name",
        key="book.event",
    )
    known = league.facts.events.get(chosen or "")
    with right:
        date = known.date if known else pick_day("Date", key="book.date")
    pay_per_view = bool(chosen and not known and st.toggle("It is a pay-per-view"))
    thread = st.text_input("Thread link", placeholder="https://", key="book.thread")

    def event() -> str | None:
        return chosen if known or not chosen else ensure_event(league, chosen, date, pay_per_view or None).id

    return event, date, thread


def _company(
    facts: Facts, roster: list[str], wrestlers: list[str], *leaders: str
) -> tuple[tuple[tuple[str, ...], ...], dict[str, int], str | None]:
    """The sides, their managers, and the referee."""
    look: dict[str, Any] = {"format_func": facts.name, "placeholder": "Nobody"}
    sides, managers = [], {}
    for index, (column, leader) in enumerate(zip(st.columns(2), leaders, strict=True)):
        name = literal(facts.name(leader))
        sides.append((leader, *column.multiselect(f"Partners of {name}", wrestlers, key=f"book.with{index}", **look)))
        if manager := column.selectbox(f"Manager of {name}", roster, None, key=f"book.manager{index}", **look):
            managers[manager] = index
    left, right = st.columns(2)
    sides += [(who,) for who in left.multiselect("Further opponents, each alone", wrestlers, key="book.more", **look)]
    referee = right.selectbox("A referee with a sheet", roster, None, key="book.referee", **look)
    return tuple(sides), managers, referee
