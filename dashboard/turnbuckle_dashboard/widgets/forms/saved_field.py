"""A field that needs no Save button."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from turnbuckle_dashboard.widgets.actions import act


def saved_field(key: str, stored: object, save: Callable[[Any], object]) -> dict[str, Any]:
    """Keywords for a widget that shows `stored`, and saves each change. What is refused stays in it, to be mended."""
    last_stored = f"{key}.stored"
    if st.session_state.get(last_stored) != stored or (key not in st.session_state and stored is not None):
        st.session_state[key] = stored
    st.session_state[last_stored] = stored

    def changed() -> None:
        act(lambda: save(st.session_state[key]), "Saved.", guarded=False)

    return {"key": key, "on_change": changed}
