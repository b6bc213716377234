"""Each of the smaller games, in a real browser: start a league, sign two, referee a bout, and read the standings."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import at_revision, choose, menu, play_to_the_finish, press, row_of, start_a_league, visit
from turnbuckle.league import history
from turnbuckle.office import open_league
from turnbuckle.rules import DEFAULT_RULES, RULE_SET_IDS, rule_set


def take_the_advice(page):
    for fieldset in page.locator("fieldset").all():
        fieldset.locator("label:visible", has_text="★").first.get_by_role("radio").check()
    page.locator(".tb-go, .tb-offer").first.click()


@pytest.mark.parametrize("rules_id", [each for each in RULE_SET_IDS if each != DEFAULT_RULES])
def test_start_a_league_sign_two_and_referee_a_bout(page, server, rules_id):
    rules = rule_set(rules_id)
    first, *_ = rules.ready_made()
    start_a_league(page, server.url, "Tuesday Nights", rules.title)
    expect(menu(page).get_by_role("link", name="Favor")).to_have_count(0)

    visit(page, "Builder")
    choose(page, "Start from a ready-made wrestler", first.name)
    expect(page.get_by_label("Ring name", exact=True).first).to_have_value(first.name)
    press(page, "Add to the roster")
    expect(page.get_by_role("button", name="Edit the sheet")).to_be_visible()
    league = open_league()

    visit(page, "Match")
    press(page, "Sign a ready-made opponent")
    press(page, "Ring the bell")
    at_revision(page, 1)
    board = page.locator(".tb-board").text_content()
    take_the_advice(page)
    at_revision(page, 2)
    page.get_by_role("button", name="Undo").click()
    at_revision(page, 3)
    page.reload()
    at_revision(page, 3)
    expect(page.locator(".tb-board")).to_have_text(board)

    play_to_the_finish(page)
    (result,) = history(league.facts)
    winner = league.facts.name(result.winners[0]) if result.winners else first.name
    visit(page, "Standings")
    assert row_of(page, winner)["W"] == ("1" if result.winners else "0")
