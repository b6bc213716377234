"""A commissioner's first evening, in a real browser: two wrestlers, one match, and all of it still there."""

from playwright.sync_api import expect

from tests.building import build_wrestler
from turnbuckle.league import favor_ledger, history, levels
from turnbuckle.office import open_league
from turnbuckle.office.charter import set_options
from turnbuckle.office.matches import Matches

# Longer than the guard against double clicks.
A_BREATH_MS = 450


def at_revision(page, revision):
    expect(page.locator(".tb-board")).to_have_attribute("data-revision", str(revision))
    expect(page.locator('[name="revision"]')).to_have_value(str(revision))
    page.wait_for_timeout(A_BREATH_MS)


def pick_for_both(page):
    for wrestler in page.locator("fieldset").all():
        wrestler.get_by_role("radio", name="Forearm Smash").check()


def choose(page, label, option):
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option).click()


def row_of(page, title, name):
    """By the menu, which is several times as quick as loading the page afresh."""
    page.get_by_test_id("stSidebarNav").get_by_role("link", name=title).click()
    expect(page.get_by_role("heading", name=title, level=1)).to_be_visible()
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    if title == "Favor":
        page.get_by_text("Ledger", exact=True).click()
    # A grid draws its rows only once it is in view.
    page.locator('[data-testid="stDataFrame"]:visible').first.scroll_into_view_if_needed()
    row = page.locator('[role="row"]', has_text=name).first
    expect(row).to_be_attached()
    return row.locator("td").all_text_contents()


def test_build_two_wrestlers_referee_a_match_and_find_it_all_after_a_restart(page, server):
    page.goto(server.url)
    page.get_by_label("League name").fill("Tuesday Nights")
    page.get_by_role("button", name="Start the league").click()
    expect(page.get_by_role("heading", name="Tuesday Nights")).to_be_visible()
    build_wrestler(page, server.url, "Ava", power=3, brawn=2)
    build_wrestler(page, server.url, "Bea", power=2, brawn=3)
    league = open_league()
    # So that the match has a winner, whatever the dice.
    set_options(league, {"round_limit": None})
    matches = Matches(league)
    before = row_of(page, "Standings", "Ava")

    page.get_by_test_id("stSidebarNav").get_by_role("link", name="Match").click()
    page.get_by_role("button", name="Ring the bell").click()
    at_revision(page, 1)
    (match,) = matches.open()

    pick_for_both(page)
    page.get_by_role("button", name="Play round 1").dblclick(delay=40)
    at_revision(page, 2)
    assert matches.view(match.id).revision == 2
    expect(page.get_by_role("log", name="What just happened")).to_contain_text("= d20")
    board = page.locator(".tb-board").text_content()

    page.reload()
    at_revision(page, 2)
    expect(page.locator(".tb-board")).to_have_text(board)

    pick_for_both(page)
    page.keyboard.press("Enter")
    at_revision(page, 3)
    page.get_by_role("button", name="Undo").dblclick(delay=120)
    at_revision(page, 4)
    expect(page.locator(".tb-board")).to_have_text(board)

    page.get_by_text("Override", exact=True).click()
    choose(page, "Set a number", "Ava: Favor")
    page.get_by_role("spinbutton", name="To").fill("2")
    page.get_by_label("Reason").first.fill("The crowd is with her")
    page.get_by_role("button", name="Set it").click()
    at_revision(page, 5)
    page.get_by_text("Players and dice").click()
    page.get_by_role("button", name="Let the app play to the finish").click()
    expect(page.locator(".tb-verdict")).to_contain_text("wins")

    (result,) = history(league.facts)
    expect(page.locator(".tb-verdict")).to_contain_text(f"{league.facts.name(result.winners[0])} wins")
    assert sorted(each.credits for each in levels(league.facts).progress.values()) == [0.5, 1]
    assert favor_ledger(league.facts).cycles[0].entries

    def books():
        return [row_of(page, title, "Ava") for title in ("Standings", "Progression", "Favor")]

    after = books()
    assert after[0] != before
    server.restart()
    page.goto(f"{server.url}/match")
    expect(page.locator(".tb-verdict")).to_contain_text("wins")
    assert books() == after
    assert len(history(league.facts)) == 1
