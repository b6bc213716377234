import datetime as dt

from tests.dashboard.views.test_builder import labelled
from tests.support.pages import shown
from turnbuckle.office import new_league, roster


def test_a_player_has_a_handle_wrestlers_and_away_dates(open_page):
    league = new_league(name="Test")
    roster.add_wrestler(league, "Ava")
    app = open_page("players")
    labelled(app.text_input, "New player").set_value("@kay_fabe")
    labelled(app.button, "Add the player").click().run()
    labelled(app.multiselect, "Wrestlers").select("Ava").run()

    labelled(app.date_input, "Until").set_value(dt.date.today() - dt.timedelta(days=1))
    assert "is before the start" in shown(labelled(app.button, "Mark away").click().run())
    labelled(app.date_input, "Until").set_value(dt.date.today())
    labelled(app.button, "Mark away").click().run()
    assert list(app.dataframe[0].value.iloc[0])[:3] == ["@kay_fabe", "Ava", "Away"]
