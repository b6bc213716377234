"""Every result, and the way to amend, back-date, void or reinstate one."""

import datetime as dt
from typing import Any

import pandas as pd
import streamlit as st

from turnbuckle.charts.standings import results_frame
from turnbuckle.league import FINISH_NAMES, Event, Facts, Result, headline, history, name_key
from turnbuckle.office import League, events, results
from turnbuckle_dashboard.navigation import page_link
from turnbuckle_dashboard.widgets.actions import action_button, fresh, submit
from turnbuckle_dashboard.widgets.league_table import fitted
from turnbuckle_dashboard.widgets.pickers import by_name, pick_day
from turnbuckle_dashboard.widgets.text import literal, long_date


def the_record(league: League) -> None:
    facts = league.facts
    if not facts.results:
        st.info("No result yet. Enter a card, or referee a match.")
        return
    asked = facts.results.get(st.query_params.get("result", ""))
    who = st.selectbox(
        "Wrestler", by_name(facts), None, facts.name, key="record.who", placeholder="Everyone", width=340
    )
    listed = [each for each in reversed(history(facts, with_void=True)) if who is None or who in each.wrestlers]
    frame = results_frame(facts, listed)
    picked = st.dataframe(
        frame,
        # A selection is a row number, so it is dropped whenever the rows move.
        key=f"record.{hash(tuple(frame.index))}",
        hide_index=True,
        on_select="rerun",
        selection_mode="single-row",
        height=min(len(frame) + 1, 9) * 35 + 3,
        column_config={"Date": st.column_config.DateColumn(format="D MMM YYYY"), "Result": fitted(frame["Result"])},
    )
    chosen = listed[picked.selection.rows[0]] if picked.selection.rows else asked
    if chosen is None:
        st.caption("Tick a result to amend, back-date or void it.")
        return
    st.subheader(literal(f"{headline(facts, chosen)}, {long_date(chosen.date)}"), anchor=False)
    if chosen.refereed:
        page_link("match", "Read the play-by-play", match=chosen.id)
    if chosen.void:
        st.warning(literal(f"Void: {chosen.void_reason}"))
        action_button(
            "Reinstate", lambda: results.reinstate_result(league, chosen.id), key="reinstate", done="Reinstated."
        )
    else:
        _amend(league, chosen)


def _amend(league: League, result: Result) -> None:
    facts, key = league.facts, f"{fresh('amend')}.{result.id}"
    with st.form(key, enter_to_submit=False):
        changes = _outcome(facts, result, key)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            old_event = facts.events.get(result.event or "")
            event = st.text_input("Event", old_event.name if old_event else "", key=f"{key}.event")
            pay_per_view = st.toggle("Pay-per-view", bool(old_event and old_event.pay_per_view), key=f"{key}.ppv")
            day = pick_day("Date", result.date, key=f"{key}.day")
            place = st.number_input("Place on the card", 1, value=result.place, key=f"{key}.place", width=150)
        changes |= {"date": day} | ({"place": place} if place != result.place else {})
        changes["note"] = st.text_input("Note", result.note, key=f"{key}.note")
        if facts.rules.has_favor:
            changes |= _favor(facts, result, changes["sides"], key)
        why = st.text_input("Reason for the change", key=f"{key}.why", help="Needed to void a result.")

        def amend() -> None:
            with league.change(f"Amended {headline(facts, result)}", why):
                event_id = _event(league, old_event, event.strip(), day, pay_per_view)
                results.amend_result(league, result.id, why, event=event_id, **changes)

        with st.container(horizontal=True):
            if st.form_submit_button("Save the changes", type="primary", key=f"{key}.save"):
                submit(amend, "Amended.", empties="amend")
            if st.form_submit_button("Void this result", key=f"{key}.void"):
                submit(lambda: results.void_result(league, result.id, why), "Voided.", empties="amend")


def _outcome(facts: Facts, result: Result, key: str) -> dict[str, Any]:
    """A side that is emptied is dropped."""
    labels = [f"Side {number}" for number in range(1, len(result.sides) + 1)]
    with st.container(horizontal=True):
        sides = [
            st.multiselect(label, by_name(facts), side, facts.name, key=f"{key}.{label}")
            for label, side in zip(labels, result.sides, strict=True)
        ]
    with st.container(horizontal=True):
        won = st.selectbox("Won by", labels, result.winner or 0, key=f"{key}.won", help="A draw has no winner.")
        finishes = list(FINISH_NAMES)
        finish = st.selectbox(
            "Finish", finishes, finishes.index(result.finish), FINISH_NAMES.__getitem__, f"{key}.finish"
        )
    winners, kept = sides[labels.index(won)], [side for side in sides if side]
    return {"sides": kept, "winner": kept.index(winners) if winners else None, "finish": finish}


def _favor(facts: Facts, result: Result, sides: list[list[str]], key: str) -> dict[str, Any]:
    """Only the totals that were changed are rewritten, so a refereed match keeps its other causes."""
    totals = {who: [0, 0] for who in result.wrestlers}
    for change in result.favor:
        totals.setdefault(change.who, [0, 0])[change.amount < 0] += abs(change.amount)
    frame = pd.DataFrame(
        [(facts.name(who), *pair) for who, pair in totals.items()], columns=["Wrestler", "Favor gained", "Favor spent"]
    )
    whole = {column: st.column_config.NumberColumn(min_value=0, step=1) for column in frame.columns[1:]}
    edited = st.data_editor(frame, key=f"{key}.favor", hide_index=True, disabled=["Wrestler"], column_config=whole)
    typed = dict(zip(totals, edited.iloc[:, 1:].fillna(0).astype(int).to_numpy().tolist(), strict=True))
    changed = [who for who in totals if typed[who] != totals[who]]
    if not changed:
        return {}
    gone = set(result.wrestlers).difference(*sides)
    favor = [change for change in result.favor if change.who not in changed]
    favor += [change for who in changed for change in results.favor_totals(who, *typed[who])]
    return {"favor": [change for change in favor if change.who not in gone]}


def _event(league: League, old: Event | None, name: str, day: dt.date, pay_per_view: bool) -> str | None:
    """An event with nothing else on its card is edited itself, so that no empty one is left behind."""
    if not name:
        return None
    facts = league.facts
    is_new = all(name_key(each.name) != name_key(name) for each in facts.on(day, Event))
    if old and is_new and sum(each.event == old.id for each in facts.results.values()) == 1:
        return events.update_event(league, old.id, name=name, date=day, pay_per_view=pay_per_view).id
    untouched = not is_new and pay_per_view == bool(old and old.pay_per_view)
    return events.ensure_event(league, name, day, None if untouched else pay_per_view).id
