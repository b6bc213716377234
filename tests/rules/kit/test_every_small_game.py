"""What any game built on the kit must do."""

import json
from random import Random

import pytest

from tests.rules.scripted import seeded_bouts, setup_of
from turnbuckle.cli import main
from turnbuckle.errors import BadInput
from turnbuckle.league import conflicts, history, standings
from turnbuckle.league.reigns import title_history
from turnbuckle.office import new_league
from turnbuckle.office.matches import Matches
from turnbuckle.office.roster import add_wrestler
from turnbuckle.rules import RULE_SET_IDS, rule_set
from turnbuckle.rules.kit import SimpleRuleSet
from turnbuckle.rules.rulebook import rulebook
from turnbuckle.table.automatic import AutomaticTable


@pytest.fixture(params=[each for each in RULE_SET_IDS if isinstance(rule_set(each), SimpleRuleSet)])
def rules(request):
    return rule_set(request.param)


def sheets(rules):
    return [sheet.model_dump(mode="json") for sheet in rules.ready_made()]


def test_every_ready_made_sheet_passes_sheet_check(rules, tmp_path, capsys):
    for sheet in sheets(rules):
        (path := tmp_path / "sheet.json").write_text(json.dumps(sheet))
        assert main(["sheet", "check", str(path)]) == 0
        assert f"{sheet['name']}: legal" in capsys.readouterr().out
        assert main(["sheet", "check", str(path), "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["legal"]


def test_a_league_of_another_game_refuses_the_sheet_by_name(rules):
    with pytest.raises(BadInput, match=f"this is a {rules.id} sheet, and the game here is wvw"):
        add_wrestler(new_league(name="Other"), sheet=sheets(rules)[0])


def test_the_demo_is_played_and_leaves_one_match_open(rules):
    league = new_league(rules=rules.id, demo=True)
    results, matches = history(league.facts), Matches(league)
    assert len(results) >= 8
    assert all(set(matches.view(each.id).outcome.winners) == set(each.winners) for each in results)
    assert sum(each.matches for each in standings(league.facts)) == 2 * len(results)
    assert (len(matches.open()), list(conflicts(league.facts))) == (1, [])
    assert title_history(league.facts).lineages["title-1"].champions


def test_every_line_and_every_term_cites_a_rule_in_the_book(rules):
    lines = [line for _, lines in seeded_bouts(rules.id, 30) for line in lines]
    cited = {line.rule for line in lines} | {term.rule for line in lines if line.sum for term in line.sum.terms}
    assert {rule for rule in cited if not rulebook(rules.id).find(rule)} == set()


def test_nothing_is_said_at_a_table_that_nobody_reads(rules):
    class Silent(AutomaticTable):
        def emit(self, line):
            pytest.fail(line.text)

    assert rules.ring(setup_of(rules.id, *sheets(rules)[:2])).bout(Silent(Random(0))).play().round >= 1


def test_a_match_that_the_rules_cannot_referee_is_refused(rules):
    with pytest.raises(BadInput, match="no rules for a segment"):
        rules.ring(setup_of(rules.id, *sheets(rules)[:2]).model_copy(update={"kind": "segment"}))
    if rules.one_on_one:
        with pytest.raises(BadInput, match="one against one"):
            rules.ring(setup_of(rules.id, *sheets(rules)[:3]))
