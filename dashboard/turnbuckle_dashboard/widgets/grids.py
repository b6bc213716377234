"""What every `st.dataframe` here has in common."""

from collections.abc import Iterable
from typing import Any

import streamlit as st

DAY_COLUMN = st.column_config.DateColumn(format="D MMM YYYY")
ROW_PX, BORDERS_PX = 35, 3
WIDEST = 420


def height_for(rows: int, most_in_view: int) -> int:
    return ROW_PX * (min(rows, most_in_view) + 1) + BORDERS_PX


def fitted(texts: Iterable[str]) -> Any:
    """A column as wide as its longest text. Left alone, the grid sizes for the average and clips long names."""
    return st.column_config.TextColumn(width=min(WIDEST, max(90, 24 + 7 * max(map(len, texts), default=0))))
