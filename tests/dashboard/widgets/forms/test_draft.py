from streamlit.testing.v1 import AppTest


def a_field_whose_first_run_is_cut_short():
    import streamlit as st

    from turnbuckle_dashboard.widgets.forms.draft import Draft, open_draft, page_drawn

    is_first_run = "name" not in st.session_state
    draft = open_draft("name", lambda: Draft("name", "Ava"))
    st.text_input("Ring name", key=draft.bind("field", draft.value, lambda _, typed: typed))
    if is_first_run:
        st.rerun()
    page_drawn()


def test_a_value_is_sent_until_a_run_ends_and_then_leaves_typing_alone():
    app = AppTest.from_function(a_field_whose_first_run_is_cut_short, default_timeout=60).run()
    assert (app.text_input[0].proto.set_value, app.text_input[0].proto.value) == (True, "Ava")
    assert not app.run().text_input[0].proto.set_value
