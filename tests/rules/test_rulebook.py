import re
from pathlib import Path

import pytest

import turnbuckle.rules
from turnbuckle.rules import RULE_SET_IDS
from turnbuckle.rules.rulebook import rulebook

WVW = rulebook("wvw")


def test_a_rule_is_found_in_a_table_a_list_or_the_middle_of_a_paragraph():
    assert WVW.find("favor.start").text == "Everyone begins with 0. A gain over the cap is lost."
    assert WVW.find("round.rise").text.startswith("A prone wrestler stands")
    assert WVW.find("blow.critical").text.startswith("(house) a critical hit throws twice as many dice.")
    assert WVW.find("no.such_rule") is None


def test_a_feat_is_found_with_its_needs():
    assert WVW.find("feat.toughness").text.endswith("Needs: Brawn 1. Takes: any.")


def test_a_rule_comes_before_its_fine_points():
    assert [(rule.section, rule.house) for rule in WVW.passages("hated")] == [("Flaws", False), ("Fine points", True)]


def test_a_rule_keeps_the_steps_listed_under_it():
    assert WVW.passages("roll.steps")[-1].text.startswith("Fatigue owed for the roll is paid")


def test_house_rulings_are_told_from_official_rules():
    house = {name: WVW.find(name).house for name in ("favor.start", "level.cost", "stip.cage")}
    assert house == {"favor.start": False, "level.cost": True, "stip.cage": True}


def test_a_search_needs_every_word_and_puts_the_named_rule_first():
    assert WVW.search("GLASS jaw")[0].id == "glass_jaw"
    assert WVW.search("glass [ladder") == []


@pytest.mark.parametrize("rules_id", RULE_SET_IDS)
def test_every_rule_that_a_game_cites_is_in_its_rulebook(rules_id):
    book = rulebook(rules_id)
    families = {rule.id.partition(".")[0] for rule in book if "." in rule.id}
    code = "".join(
        path.read_text("utf-8") for path in (Path(turnbuckle.rules.__file__).parent / rules_id).rglob("*.py")
    )
    cited = {name for name in re.findall(r'"([a-z][a-z0-9]*\.[a-z_]+)"', code) if name.partition(".")[0] in families}
    assert cited
    assert {name for name in cited if not book.find(name)} == set()
