import pytest

from tests.support.pages import shown
from turnbuckle.office import new_league
from turnbuckle.office.roster import add_wrestler


@pytest.fixture
def roller(open_page):
    sheet = {"name": "*Ava*", "physical": 3, "abilities": [{"name": "Climbing", "rank": "trained"}]}
    add_wrestler(new_league(name="Test", rules="d12"), sheet=sheet)
    return open_page("roller")


def roll(app, typed=""):
    app.text_input[0].set_value(typed)
    app.button(key="roll.go").click().run()
    assert not app.exception, app.exception
    return shown(app)


def test_the_exact_chance_follows_the_ability_and_the_extra_die(roller):
    assert roller.metric[0].value == "87.5%, exactly 7/8"
    roller.pills[0].set_value("item").run()
    assert roller.metric[0].value == "93.75%, exactly 15/16"


def test_a_raw_test_takes_the_game_masters_trait_and_number(roller):
    roller.selectbox[1].set_value(-1).run()
    roller.radio(key="roll.number").set_value(8).run()
    assert roller.metric[0].value == "88.89%, exactly 8/9"


def test_typed_dice_are_judged_and_kept(roller, open_page):
    assert "*Ava* tests Climbing (87.5%): 12, 6, 9. The 6 succeeds against 6." in roll(roller, "12 6 9")
    assert "Failure" in roll(roller, "7 8 9")
    assert len(open_page("roller").code[0].value.splitlines()) == 2


@pytest.mark.parametrize(
    ("typed", "refusal"), [("1 2", "type 3 numbers"), ("1 2 13", "1 to 12"), ("x", "whole number")]
)
def test_dice_that_cannot_be_are_refused(roller, typed, refusal):
    assert refusal in roll(roller, typed)
    assert not roller.code


def test_the_app_rolls_when_nothing_is_typed(roller):
    assert "against 6." in roll(roller)


def test_another_game_has_no_roller(open_page):
    new_league(name="Test", rules="grapple")
    assert "no use for the Test roller page" in shown(open_page("roller"))
