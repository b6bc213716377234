"""A table in which one row can be ticked."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import pandas as pd
import streamlit as st

from turnbuckle.league import Fact
from turnbuckle_dashboard.widgets.grids import columns_for, height_for

FactT = TypeVar("FactT", bound=Fact)

ROWS_IN_VIEW = 9


def pick_row(
    facts: Sequence[FactT], frame: pd.DataFrame, columns: Mapping[str, Any] | None = None, *, key: str
) -> FactT | None:
    """`frame` has a row for each of `facts`, in the same order."""
    picked = st.dataframe(
        frame,
        # A selection is a row number, so it is dropped whenever the rows move.
        key=f"{key}.{hash(tuple(fact.id for fact in facts))}",
        hide_index=True,
        on_select="rerun",
        selection_mode="single-row",
        height=height_for(len(frame), ROWS_IN_VIEW),
        column_config=columns_for(frame, columns),
    )
    return facts[picked.selection.rows[0]] if picked.selection.rows else None
