"""The play-by-play: what just happened, and the whole story."""

from collections.abc import Mapping, Sequence
from html import escape
from itertools import groupby

import streamlit as st

from turnbuckle.prose import round_name, with_minus
from turnbuckle.table import Sum
from turnbuckle.table.saved import Entry, Note
from turnbuckle_dashboard.widgets.ring.ringside import Ringside
from turnbuckle_dashboard.widgets.rule_notes import rule_anchor, rule_hover

# A round of a battle royal runs to hundreds of lines.
MOST_LINES_IN_FULL = 70
LAST_IN_FULL = 6


def just_happened(ringside: Ringside) -> str:
    """As HTML."""
    items, footnote = ringside.view.latest, ""
    if len(items) > MOST_LINES_IN_FULL:
        items = [item for item in items[:-LAST_IN_FULL] if _is_news(item)] + items[-LAST_IN_FULL:]
        footnote = '<div class="tb-line tb-notice">These are the highlights. Every roll is in the play-by-play.</div>'
    latest = _rounds(ringside, items) + footnote or "<p>Nothing has happened yet.</p>"
    return f'<div class="tb-story tb-latest" role="log" aria-label="What just happened"><div>{latest}</div></div>'


def _is_news(item: Entry | Note) -> bool:
    return isinstance(item, Note) or item.line.tone in ("highlight", "finish")


def play_by_play(ringside: Ringside) -> None:
    st.html(f'<div class="tb-story">{_rounds(ringside, ringside.view.story)}</div>')


def _rounds(ringside: Ringside, story: Sequence[Entry | Note]) -> str:
    last_step = max((item.step for item in story), default=0)
    sides = {corner.id: place for place, side in enumerate(ringside.view.sides) for corner in side}
    parts = []
    for number, items in groupby(story, lambda item: item.round):
        parts.append("" if ringside.view.is_segment else f"<h4>{round_name(number)}</h4>")
        for item in items:
            fresh = item.step == last_step
            parts.append(_line(ringside, item, fresh, sides) if isinstance(item, Entry) else _note(ringside, item))
    return "\n".join(parts)


def _line(ringside: Ringside, entry: Entry, fresh: bool, sides: Mapping[str, int]) -> str:
    line = entry.line
    side = sides.get(line.who or "")
    looks = f"tb-line tb-{line.tone}" + (" tb-fresh" if fresh else "") + ("" if side is None else f" tb-by{side % 2}")
    secret = "<mark>secret</mark> " if line.secret_to is not None else ""
    rule = rule_anchor(ringside.rules_id, line.rule) if line.rule else ""
    total = _sum(ringside, line.sum) if line.sum and line.sum.terms else ""
    return f'<div class="{looks}">{secret}<span>{escape(line.text)}</span> {rule}{total}</div>'


def _sum(ringside: Ringside, total: Sum) -> str:
    terms = " + ".join(
        f'<span title="{escape(rule_hover(ringside.rules_id, term.rule))}">'
        f"{escape(term.label)} {with_minus(term.value)}</span>"
        for term in total.terms
    )
    return f' <div class="tb-sum"><b>{with_minus(total.total)}</b> = {terms}</div>'


def _note(ringside: Ringside, note: Note) -> str:
    if note.kind != "narration":
        return f'<div class="tb-line tb-notice">{escape(note.text)}</div>'
    speaker = ringside.name(note.who) if note.who else "Commentary"
    return f'<blockquote class="tb-narration"><b>{escape(speaker)}</b> {escape(note.text)}</blockquote>'
