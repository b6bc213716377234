"""A whole card in one grid, saved all together or not at all."""

import datetime as dt
import json
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

import pandas as pd
import streamlit as st

from turnbuckle.errors import BadInput
from turnbuckle.league import FINISH_NAMES, Facts, name_key
from turnbuckle.league.names import near_misses
from turnbuckle.office import League, events, results, roster
from turnbuckle.office.titles import title_named
from turnbuckle.prose import counted
from turnbuckle_dashboard.widgets.actions import fresh, submit
from turnbuckle_dashboard.widgets.pickers import by_name, pick_day
from turnbuckle_dashboard.widgets.text import literal

Row = Mapping[str, Any]

FINISHES = {name: finish for finish, name in FINISH_NAMES.items()}
FAVOR_COLUMNS = {"Winners": ("W gained", "W spent"), "Losers": ("L gained", "L spent")}
NUMBERS = [column for columns in FAVOR_COLUMNS.values() for column in columns]
BLANK: Row = {
    "Winners": [],
    "Losers": [],
    "Finish": "Pinfall",
    "Titles": [],
    "No teams": False,
    **dict.fromkeys(NUMBERS),
    "Note": "",
}
ROWS_AT_FIRST = 6
UNSAVED_CARD = "unsaved_card"


def enter_a_card(league: League) -> None:
    key = fresh("card")
    left = _left_unsaved(league, key)
    left_day = dt.date.fromisoformat(left["day"]) if "day" in left else None
    with st.container(horizontal=True, vertical_alignment="bottom"):
        event = st.text_input(
            "Event", left.get("event", ""), key=f"{key}.event", placeholder="Optional, such as Monday Mayhem"
        )
        day = pick_day("Date", left_day, key=f"{key}.day")
        pay_per_view = st.toggle("Pay-per-view", left.get("pay_per_view", False), key=f"{key}.ppv")
    rows = _grid(league, left.get("rows", []), f"{key}.grid")
    unsaved = {"event": event, "day": day.isoformat(), "pay_per_view": pay_per_view, "rows": rows}
    league.remember(UNSAVED_CARD, unsaved if rows else None)
    st.caption(
        "One row a match, in the order of the card. Pick a name, or type a new one. Several names in a cell are a "
        "team; tick “No teams” if the losers each fought alone. In a draw, the two columns only name the sides."
        + (" Favor is optional: W is each winner's, L each loser's." if league.rules.has_favor else "")
    )
    newcomers = [name for name in _typed(rows, *FAVOR_COLUMNS) if not league.facts.known_as(name)]
    _announce_what_is_new(league.facts, newcomers, rows)
    if st.button("Save the card", type="primary", key=f"{key}.save"):
        submit(
            lambda: _save(league, rows, day, event.strip(), pay_per_view),
            lambda saved: f"Saved {counted(saved, 'result')}." + f" Signed {', '.join(newcomers)}." * bool(newcomers),
            empties="card",
        )


def _announce_what_is_new(facts: Facts, newcomers: list[str], rows: Sequence[Row]) -> None:
    """Said before saving, since a new name is as often a slip of the keys."""
    names = [each.name for each in facts.wrestlers.values()]
    titles = [each.name for each in facts.titles.values()]
    notes = [f"“{name}” will join the roster.{_or_else(name, names)}" for name in newcomers]
    notes += [
        f"“{name}” will be a new title.{_or_else(name, titles)}"
        for name in _typed(rows, "Titles")
        if not title_named(facts, name)
    ]
    # Always one element, so that the button below keeps its place.
    notice = st.empty()
    if notes:
        notice.warning(literal("\n".join(notes)), icon=":material/person_add:")


def _typed(rows: Sequence[Row], *columns: str) -> Iterable[str]:
    return {name_key(name): name for row in rows for column in columns for name in row[column] or ()}.values()


def _or_else(name: str, known: Iterable[str]) -> str:
    near = near_misses(name, known)
    return f" Or did you mean {' or '.join(near)}?" if near else ""


def _left_unsaved(league: League, key: str) -> Row:
    """The card as it was left, so that a refresh loses none of it. It stays fixed while the grid is on screen."""
    if f"{key}.grid" not in st.session_state or f"{key}.left" not in st.session_state:
        st.session_state[f"{key}.left"] = league.recall(UNSAVED_CARD) or {}
    left: Row = st.session_state[f"{key}.left"]
    return left


def _grid(league: League, start: Sequence[Row], key: str) -> list[Row]:
    """The rows down to the last that is filled in."""
    rows = [{**BLANK, **row} for row in start]
    frame = pd.DataFrame(rows + [dict(BLANK)] * max(1, ROWS_AT_FIRST - len(rows)))
    edited = st.data_editor(
        frame.astype(dict.fromkeys(NUMBERS, "Int64")),
        key=key,
        num_rows="dynamic",
        hide_index=True,
        placeholder="",
        column_order=[column for column in BLANK if league.rules.has_favor or column not in NUMBERS],
        column_config=_columns(league.facts),
    )
    filled: list[Row] = json.loads(edited.to_json(orient="records"))
    while filled and _is_blank(filled[-1]):
        filled.pop()
    return filled


def _columns(facts: Facts) -> dict[str, Any]:
    names = [facts.name(who) for who in by_name(facts)]
    titles = sorted(title.name for title in facts.titles.values())
    names_or_new = partial(st.column_config.MultiselectColumn, accept_new_options=True)
    return {
        "Winners": names_or_new(options=names, width=160),
        "Losers": names_or_new(options=names, width=160),
        "Note": st.column_config.TextColumn(width=75),
        "Titles": names_or_new(options=titles, width=90, help="Those at stake."),
        "Finish": st.column_config.SelectboxColumn(options=list(FINISHES), default="Pinfall", required=True, width=105),
        "No teams": st.column_config.CheckboxColumn(default=False, width=96, help="A triple threat, for example."),
        **{column: st.column_config.NumberColumn(min_value=0, step=1, width=95, help="Favor") for column in NUMBERS},
    }


def _is_blank(row: Row) -> bool:
    return not any(row[column] for column in (*FAVOR_COLUMNS, "Titles", *NUMBERS, "Note"))


def _save(league: League, rows: Sequence[Row], day: dt.date, event: str, pay_per_view: bool) -> int:
    matches = [(number, row) for number, row in enumerate(rows, start=1) if not _is_blank(row)]
    if not matches:
        raise BadInput("The card is empty. Double-click a cell under Winners to begin.")
    if pay_per_view and not event:
        raise BadInput("Event: a pay-per-view needs a name.")
    with league.change(f"Entered the card of {event or day}"):
        event_id = events.ensure_event(league, event, day, pay_per_view or None).id if event else None
        for number, row in matches:
            try:
                _record(league, row, day, event_id)
            except BadInput as error:
                raise BadInput(f"Nothing was saved. Row {number}, {error}") from None
    league.remember(UNSAVED_CARD, None)
    return len(matches)


def _record(league: League, row: Row, day: dt.date, event_id: str | None) -> None:
    ids, favor = {}, []
    for column, (gained, spent) in FAVOR_COLUMNS.items():
        if not row[column]:
            raise BadInput(f"{column}: name at least one wrestler.")
        ids[column] = [(league.facts.known_as(name) or roster.add_wrestler(league, name)).id for name in row[column]]
        for who in ids[column]:
            favor += results.favor_totals(who, int(row[gained] or 0), int(row[spent] or 0))
    losers = [[who] for who in ids["Losers"]] if row["No teams"] else [ids["Losers"]]
    finish = FINISHES.get(row["Finish"], "pinfall")
    sides, titles, note = [ids["Winners"], *losers], row["Titles"] or (), row["Note"] or ""
    results.record_result(league, day, sides, finish, title_names=titles, event=event_id, favor=favor, note=note)
