"""Each of the smaller games, in a real browser: start a league, sign two, referee a bout, and read the standings."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_first_match import A_BREATH_MS, at_revision, choose, row_of
from turnbuckle.league import history
from turnbuckle.office import open_league
from turnbuckle.office.roster import add_wrestler
from turnbuckle.rules import DEFAULT_RULES, RULE_SET_IDS, rule_set


def take_the_advice(page):
    for fieldset in page.locator("fieldset").all():
        fieldset.locator("label:visible", has_text="★").first.get_by_role("radio").check()
    page.locator(".tb-go, .tb-offer").first.click()


@pytest.mark.parametrize("rules_id", [each for each in RULE_SET_IDS if each != DEFAULT_RULES])
def test_start_a_league_sign_two_and_referee_a_bout(page, server, rules_id):
    rules = rule_set(rules_id)
    first, second, *_ = rules.ready_made()
    page.goto(server.url)
    page.get_by_label("League name").fill("Tuesday Nights")
    choose(page, "Rules", rules.title)
    page.get_by_role("button", name="Start the league").click()
    expect(page.get_by_role("heading", name="Tuesday Nights")).to_be_visible()
    menu = page.get_by_test_id("stSidebarNav")
    expect(menu.get_by_role("link", name="Favor")).to_have_count(0)

    menu.get_by_role("link", name="Builder").click()
    choose(page, "Start from a ready-made wrestler", first.name)
    expect(page.get_by_label("Ring name", exact=True).first).to_have_value(first.name)
    page.wait_for_timeout(A_BREATH_MS)
    page.get_by_role("button", name="Add to the roster", exact=True).click()
    expect(page.get_by_role("button", name="Edit the sheet")).to_be_visible()
    league = open_league()
    add_wrestler(league, sheet=second)

    menu.get_by_role("link", name="Match").click()
    page.get_by_role("button", name="Ring the bell").click()
    at_revision(page, 1)
    board = page.locator(".tb-board").text_content()
    take_the_advice(page)
    at_revision(page, 2)
    page.get_by_role("button", name="Undo").click()
    at_revision(page, 3)
    page.reload()
    at_revision(page, 3)
    expect(page.locator(".tb-board")).to_have_text(board)

    page.get_by_text("Players and dice").click()
    page.get_by_role("button", name="Let the app play to the finish").click()
    expect(page.locator(".tb-verdict")).to_be_visible()
    (result,) = history(league.facts)
    winner = league.facts.name(result.winners[0]) if result.winners else first.name
    assert ("1" if result.winners else "0") in row_of(page, "Standings", winner)
