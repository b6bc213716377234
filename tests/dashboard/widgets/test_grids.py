import datetime as dt

import pandas as pd
import streamlit as st

from turnbuckle_dashboard.widgets.grids import DAY_COLUMN, WIDEST_NAME, columns_for


def width_for(*names):
    return columns_for(pd.DataFrame({"Name": names}))["Name"].get("width")


def test_one_long_name_widens_its_column_up_to_a_limit():
    assert width_for("Ava", None) is None
    assert 200 < width_for("Ava", None, "The Most Honourable Duchess Nightshade") < WIDEST_NAME
    assert width_for("Ava", "x" * 120) == WIDEST_NAME


def test_numbers_sit_under_their_heading_and_keep_their_own_settings():
    frame = pd.DataFrame({"Wins": [1, None], "Level": [1, 2]}).convert_dtypes()
    config = columns_for(frame, {"Wins": st.column_config.NumberColumn("W", width=45)})
    assert config["Level"] == {"alignment": "left"}
    assert [config["Wins"][key] for key in ("label", "width", "alignment")] == ["W", 45, "left"]


def test_days_are_written_out_though_some_are_missing():
    assert columns_for(pd.DataFrame({"Left": [None, dt.date(2024, 1, 8)]}))["Left"] == DAY_COLUMN
