"""What stands in for every page while the league cannot be read."""

from pathlib import Path

import streamlit as st

from turnbuckle_dashboard.widgets.backups import restore_a_backup
from turnbuckle_dashboard.widgets.heading import heading
from turnbuckle_dashboard.widgets.league_choice import league_from_folder, new_leagues, other_leagues
from turnbuckle_dashboard.widgets.text import literal


def show(folder: Path, problem: str) -> None:
    heading("This league cannot be opened", "Nothing in its folder has been changed.")
    st.error(literal(problem), icon=":material/warning:")
    st.header("Restore a backup", anchor=False)
    restore_a_backup(folder, urgent=True)
    st.header("Or open another league", anchor=False)
    other_leagues(folder)
    new_leagues()
    league_from_folder()
