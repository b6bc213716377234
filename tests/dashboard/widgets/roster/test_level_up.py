import datetime as dt

from streamlit.testing.v1 import AppTest

from tests.dashboard.views.test_builder import labelled
from tests.rules.wvw.building.samples import AVA
from tests.support.pages import shown
from turnbuckle.league import sheet_of
from turnbuckle.office import new_league, progression, roster


def level_up_page(wrestler_id):
    from turnbuckle.office import open_league
    from turnbuckle_dashboard.widgets.roster.level_up import level_up

    level_up(open_league(), wrestler_id)


def test_a_level_up_is_saved_only_while_it_is_legal(open_page):
    league = new_league(name="Test")
    ava = roster.add_wrestler(league, sheet=AVA).id
    progression.award(league, ava, dt.date(2020, 1, 1), "A fine promo", levels=1)
    app = AppTest.from_function(level_up_page, args=(ava,), default_timeout=60)

    def run(step):
        app.session_state["level_up.step"] = step
        assert not app.run().exception

    run("Feats")
    for _ in range(2):
        app.button(key=next(each.key for each in app.button if each.key.endswith("feat.hardcore"))).click()
        run("Feats")
    assert labelled(app.button, "Expertise").disabled
    run("Maneuvers")
    assert labelled(app.button, "Locked").disabled

    run("Skills")
    labelled(app.number_input, "Deception").set_value(5)
    run("Skills")
    assert labelled(app.button, "Take level 4").disabled
    labelled(app.number_input, "Deception").set_value(4)
    run("Skills")
    labelled(app.button, "Take level 4").click()
    run("Skills")

    after = sheet_of(league.facts, ava)
    assert (after.level, after.skills["deception"], len(after.takes("hardcore"))) == (4, 4, 2)
    assert "no level-up owed" in shown(app)
