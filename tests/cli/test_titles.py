import json
import shlex

import pytest

from tests.support.books import contents, saved_league, signed
from turnbuckle.cli import main


@pytest.fixture
def league(tmp_path):
    return signed(saved_league(tmp_path / "league"), "Cora", "Dot")


@pytest.fixture
def run(league, capsys):
    def run(command):
        assert main([*shlex.split(command), "--league", str(league.folder)]) == 0
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in command else out

    return run


def test_lineages_are_dated_by_the_match(run):
    assert run("titles --json") == []
    run("result add --date 2026-01-20 --winner Bea --loser Ava --title 'World Title'")
    run("result add --date 2026-01-10 --winner Cora --loser Ava --finish disqualification --title 'world title'")
    run("result add --date 2026-01-01 --winner Ava --loser Bea --title 'World Title'")
    run("result add --date 2026-01-02 --winner Ava --winner Dot --loser Bea --loser Cora --title Tag")
    tag, world = run("titles --json")
    assert (tag["name"], tag["champions"], world["champions"]) == ("Tag", ["Ava", "Dot"], ["Bea"])
    assert world["reigns"] == [
        {"champions": ["Ava"], "start": "2026-01-01", "end": "2026-01-20", "defenses": 1},
        {"champions": ["Bea"], "start": "2026-01-20", "end": None, "defenses": 0},
    ]
    assert run("titles --as-of 2026-01-19 --json")[1]["reigns"][-1]["end"] is None
    assert "World Title: Bea" in run("titles")


def test_a_refused_result_makes_no_title(league, capsys):
    before = contents(league.folder)
    command = ["result", "add", "--date", "2026-01-01", "--winner", "Ava", "--league", str(league.folder)]
    assert main([*command, "--loser", "Ava", "--title", "World"]) == 2
    assert main([*command, "--loser", "Bea", "--title", " "]) == 2
    assert "title name: cannot be blank" in capsys.readouterr().err
    assert contents(league.folder) == before
