from streamlit.testing.v1 import AppTest

from turnbuckle.rules.wvw.options import Options


def options_form():
    import streamlit as st

    from turnbuckle.rules.wvw.options import Options
    from turnbuckle_dashboard.widgets.forms.model_form import model_fields

    st.session_state["held"] = model_fields(Options, {"own_flaws": {"Vain": "Stops to pose."}}, key="form")


def test_an_untouched_form_gives_back_what_it_was_given():
    app = AppTest.from_function(options_form, default_timeout=60).run()
    assert Options(**app.session_state["held"]) == Options(own_flaws={"Vain": "Stops to pose."})


def test_each_kind_of_field_can_be_changed_and_an_optional_one_emptied():
    app = AppTest.from_function(options_form, default_timeout=60).run()
    app.toggle("form.first_pick").set_value(True)
    app.selectbox("form.scouting").select("open")
    app.number_input("form.weight_base").set_value(200)
    app.number_input("form.round_limit").set_value(None).run()
    held = Options(**app.session_state["held"])
    assert (held.first_pick, held.scouting, held.weight_base, held.round_limit) == (True, "open", 200, None)
