from tests.support.pages import shown
from tests.support.small_league import small_league
from turnbuckle.office import new_league


def on_tab(app, tab):
    """AppTest does not send a tab back as a browser does, so each run names it."""
    app.session_state["publish.tab"] = tab
    return app.run()


def test_a_table_is_previewed_without_secrets_until_they_are_asked_for(open_page):
    small_league()
    app = open_page("publish")
    assert "4 profiles" in shown(app)
    on_tab(app, "Tables").selectbox("publish.table").set_value("roster")
    assert "Private note" not in on_tab(app, "Tables").dataframe[0].value
    app.toggle("publish.table_secrets").set_value(True)
    assert "Private note" in on_tab(app, "Tables").dataframe[0].value


def test_an_empty_league_of_a_game_without_flaws(open_page):
    new_league(rules="d12")
    app = open_page("publish")
    words = [shown(on_tab(app, tab)) for tab in ("Web site", "Tables", "Printable sheet")]
    assert "Nobody has a sheet yet" in words[-1]
    assert "Flaws" not in "".join(words)


def test_a_league_that_cannot_be_packed_says_why(open_page):
    small_league().match_files.create("broken", {})
    app = on_tab(open_page("publish"), "Whole league")
    app.button("publish.pack").click()
    words = shown(on_tab(app, "Whole league"))
    assert "broken.json is damaged" in words
    assert "Download it" not in words
