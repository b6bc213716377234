"""A table in which one row can be ticked."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import pandas as pd
import streamlit as st

from turnbuckle.league import Fact

FactT = TypeVar("FactT", bound=Fact)

ROWS_IN_VIEW = 9
ROWS_PER_PAGE = 250


def one_page(facts: Sequence[FactT], *, key: str) -> Sequence[FactT]:
    """Those on the chosen page of a long list. A short one is whole, and has no pager."""
    pages = -(-len(facts) // ROWS_PER_PAGE)
    if pages <= 1:
        return facts
    with st.container(horizontal=True, vertical_alignment="center"):
        first = (st.pagination(pages, key=f"{key}.page.{pages}") - 1) * ROWS_PER_PAGE
        shown = facts[first : first + ROWS_PER_PAGE]
        st.caption(f"{first + 1:,} to {first + len(shown):,} of {len(facts):,}")
    return shown


def pick_row(facts: Sequence[FactT], frame: pd.DataFrame, columns: Mapping[str, Any], *, key: str) -> FactT | None:
    """`frame` has a row for each of `facts`, in the same order."""
    picked = st.dataframe(
        frame,
        # A selection is a row number, so it is dropped whenever the rows move.
        key=f"{key}.{hash(tuple(fact.id for fact in facts))}",
        hide_index=True,
        on_select="rerun",
        selection_mode="single-row",
        height=(min(len(frame), ROWS_IN_VIEW) + 1) * 35 + 3,
        column_config=columns,
    )
    return facts[picked.selection.rows[0]] if picked.selection.rows else None
