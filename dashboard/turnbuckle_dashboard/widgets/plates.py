"""Name plates, side by side. They wrap where a table's cells would clip."""

from collections.abc import Iterable
from html import escape

import streamlit as st

# More would push the rest of a page out of sight.
PLATES_PER_PAGE = 12


def plate(kind: str, name: str, notes: Iterable[str], *, golden: bool) -> str:
    words = f"<small>{escape(kind)}</small> <b>{escape(name)}</b> <span>{' <br>'.join(map(escape, notes))}</span>"
    return f'<div class="tb-plate{" golden" if golden else ""}">{words}</div>'


def show_plates(plates: Iterable[str]) -> None:
    st.html(f'<div class="tb-plates">{"".join(plates)}</div>')
