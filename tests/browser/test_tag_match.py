"""A tag match with a manager, booked and played in a real browser."""

from playwright.sync_api import expect

from tests.support.browsing import at_revision, choose, play_to_the_finish, press
from turnbuckle.league import history
from turnbuckle.office import new_league
from turnbuckle.office.matches import Matches
from turnbuckle.office.roster import add_wrestler

FOREARM = {"name": "Forearm", "type": "brawling", "damage": "1d4"}


def picker(page, name):
    return page.locator("fieldset", has=page.locator("legend", has_text=name))


def test_a_tag_match_with_a_manager(page, server):
    league = new_league(name="Tag night")
    for name in ("Ava", "Bea", "Cat", "Dot"):
        add_wrestler(league, sheet={"name": name, "maneuvers": [FOREARM]}, id=name.lower())
    add_wrestler(league, sheet={"name": "Max", "role": "manager"}, id="max")
    matches, log = Matches(league), page.get_by_role("log", name="What just happened")

    page.goto(f"{server.url}/match")
    page.get_by_text("Tag or handicap").click()
    expect(page.get_by_text("Side 2")).to_be_visible()
    page.get_by_text("Stipulations, managers and referee").click()
    choose(page, "Managers at ringside", "Max")
    expect(page.get_by_text("Max seconds")).to_be_visible()
    choose(page, "Dice", "Typed beside the picks")
    press(page, "Ring the bell")
    at_revision(page, 1)
    (match,) = matches.open()
    assert match.title == "Ava & Cat vs. Bea & Dot"

    page.get_by_role("button", name="Go on").click()
    at_revision(page, 2)
    picker(page, "Ava").get_by_role("radio", name="Tag").check()
    picker(page, "Bea").get_by_text("The move list").click()
    picker(page, "Bea").get_by_role("searchbox").fill("slap")
    picker(page, "Bea").locator("label:visible", has_text="Slap").first.click()
    expect(picker(page, "Bea").locator("output")).to_contain_text("Slap")
    page.get_by_label("Ava’s d20").fill("19")
    page.get_by_label("Bea’s d20").fill("2")
    page.keyboard.press("Enter")
    at_revision(page, 3)
    expect(log).to_contain_text("Bea goes for Slap")
    expect(page.locator(".tb-corner", has_text="Ava")).to_contain_text("On the apron")

    picker(page, "Max").get_by_role("radio", name="Distract Bea").check()
    page.get_by_role("button", name="Go on").click()
    at_revision(page, 4)
    expect(log).to_contain_text("Max tries to distract Bea")
    expect(picker(page, "Cat").get_by_role("button", name="Double team", exact=True)).to_be_visible()
    picker(page, "Cat").locator(".tb-group").get_by_role("radio", name="Forearm").check()
    picker(page, "Bea").get_by_role("radio", name="Forearm").check()
    page.get_by_role("button", name="Play round 2").click()
    at_revision(page, 5)
    answers = [getattr(given, "option", "") for given in matches.record(match.id).match.inputs]
    assert "both:bea:move:Forearm" in answers

    play_to_the_finish(page)
    (result,) = history(league.facts)
    assert result.sides == (("ava", "cat"), ("bea", "dot"))
