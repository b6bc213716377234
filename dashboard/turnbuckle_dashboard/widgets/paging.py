"""A long list, a page at a time."""

import math
from collections.abc import Sequence
from typing import TypeVar

import streamlit as st

ItemT = TypeVar("ItemT")

ROWS_PER_PAGE = 250


def one_page(items: Sequence[ItemT], *, key: str, per_page: int | None = None) -> Sequence[ItemT]:
    """Those on the chosen page. A short list is whole, and has no pager."""
    per_page = per_page or ROWS_PER_PAGE
    pages = math.ceil(len(items) / per_page)
    if pages <= 1:
        return items
    with st.container(horizontal=True, vertical_alignment="center"):
        first = (st.pagination(pages, key=f"{key}.page.{pages}") - 1) * per_page
        shown = items[first : first + per_page]
        st.caption(f"{first + 1:,} to {first + len(shown):,} of {len(items):,}")
    return shown
