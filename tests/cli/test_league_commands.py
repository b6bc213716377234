import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.books import contents
from turnbuckle.cli import main

MARKUP = "[bold]**Búho**[/] :fire: 炎"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command that must succeed, in a league of Ava, Bea and Cora."""

    def run(command):
        status = main(shlex.split(command))
        out, err = capsys.readouterr()
        assert (status, err) == (0, "")
        return json.loads(out) if "--json" in command else out

    monkeypatch.chdir(tmp_path)
    for file, name in {"ava": "Ava", "bea": "Bea", "cora": "Cora", "dot": "Dot", "markup": MARKUP}.items():
        Path(f"{file}.json").write_text(json.dumps({"name": name}))
    run("league new ours")
    run("roster add ava.json bea.json cora.json")
    return run


def table(run, flags=""):
    return {row.pop("name"): list(row.values()) for row in run(f"standings --json {flags}")}


def test_a_season_from_the_command_line(run):
    first = run("result add --date 2026-01-03 --winner ava --winner CORA --loser Bea --event 'Week 1' --json")
    run("result add --date 2026-01-10 --winner Ava --loser Bea --finish count_out")
    run("result add --date 2026-01-10 --winner Bea --loser Cora --finish draw")
    assert "2 over the cap is lost" in run("favor grant Ava 6 --date 2026-01-04 --reason Promo")
    run("favor grant Bea 3 --date 2026-01-04 --reason Promo")
    run("favor strip Bea 1 --date 2026-01-05 --reason Late")
    run("favor reset --date 2026-01-10 --keep bea")
    ava = {"name": "Ava", "wins": 2, "losses": 0, "draws": 0, "no_contests": 0, "level": 2, "credits": 0, "favor": 0}
    assert run("standings --json")[0] == ava
    assert table(run)["Bea"] == [0, 2, 1, 0, 1, 1, 2]
    assert table(run, "--as-of 2026-01-04")["Ava"] == [1, 0, 0, 0, 1, 1, 4]
    run(f"result void {first['id']} --reason Retcon")
    assert table(run)["Ava"] == [1, 0, 0, 0, 1, 1, 0]
    listed = run("result list --json")[0]
    assert (listed["sides"], listed["event"], listed["void_reason"]) == ([["Ava", "Cora"], ["Bea"]], "Week 1", "Retcon")


@pytest.mark.parametrize(
    "command",
    ["--json --league ours result list", "result --league=ours --json list", "--league ours standings --json"],
)
def test_shared_flags_go_before_or_after_the_command(run, command):
    run("result add --date 2026-01-03 --winner Ava --loser Bea")
    run("league new other")
    assert run(command) != []


def test_a_sheet_that_is_not_legal_is_added_and_flagged(run):
    Path("big.json").write_text(json.dumps({"name": "Big", "level": 3, "attributes": {"power": 5, "brawn": 5}}))
    (added,) = run("roster add big.json --json")
    assert (added["legal"], added["problems"][0]["rule"], table(run)["Big"][4]) == (False, "sheet.points", 3)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("standing", "No such command"),
        ("result", "Missing command"),
        ("result --league ours", "Missing command"),
        ("standings --wat", "--wat"),
        ("standings --league", "--league"),
        ("standings --league nowhere", "nowhere holds no league"),
        ("standings --league ava.json", "ava.json holds no league"),
        ("standings --as-of 01/02/2026", "--as-of: '01/02/2026' is not a date"),
        ("--port 99999", "--port"),
        ("--port 8610 standings", "for the dashboard"),
        ("league new ours", "already holds a league"),
        ("league new x --rules chess", "no rule set called 'chess'"),
        ("league restore nope", "no backup called"),
        ("roster add dot.json ava.json", "ava.json: name: Ava is already on the roster"),
        ("roster add dot.json dot.json", "dot.json: name: Dot is already"),
        ("roster add dot.json gone.json", "gone.json: there is no such file"),
        ("result add --winner Ava --loser Bea", "--date"),
        ("result add --date 2026-02-30 --winner Ava --loser Bea", "no such day"),
        ("result add --date 2026-01-01 --winner Ava --loser Corra", "Did you mean Cora?"),
        ("result add --date 2026-01-01 --winner Ava --loser AVA --event New", "Ava is in the match twice"),
        ("result add --date 2026-01-01 --winner Ava --loser Bea --finish magic", "--finish"),
        ("result add --date 2026-01-01 --winner Ava --loser Bea --event ' '", "event name: cannot be blank"),
        ("result void nope --reason Why", "no result with the id 'nope'"),
        ("favor grant Ava -1 --date 2026-01-01 --reason Why", "1 Favor or more"),
        ("favor grant Ava two --date 2026-01-01 --reason Why", "'N'"),
        ("favor grant Ava 1 --date 2026-01-01 --reason ''", "reason: cannot be blank"),
        ("favor reset --date 2026-01-01 --keep Zed", "--keep: nobody"),
    ],
)
def test_an_error_is_one_plain_line_and_changes_nothing(run, capsys, tmp_path, command, cause):
    before = contents(tmp_path)
    status = main(["--json", *shlex.split(command)])
    out, err = capsys.readouterr()
    assert (status, out, err.count("\n"), contents(tmp_path)) == (2, "", 1, before)
    assert cause in err


@pytest.mark.parametrize(
    "command", ["result add --date 2026-01-01 --winner Ava --loser Zed", "odds ava.json bea.json --matches 0"]
)
def test_a_command_that_fails_leaves_the_default_league_as_it_was(run, capsys, command):
    run("league new other")
    assert main([*command.split(), "--league", "ours"]) == 2
    capsys.readouterr()
    assert table(run) == {}
    assert table(run, "--league ours") == table(run) != {}


def test_a_league_that_cannot_become_the_default_says_so(run, capsys, monkeypatch):
    monkeypatch.setenv("TURNBUCKLE_DATA", "ava.json/data")
    assert main(["league", "new", "other", "--json"]) == 0
    out, err = capsys.readouterr()
    assert (json.loads(out)["name"], "name this league with --league" in err) == ("other", True)


def test_another_games_sheet_is_refused_with_the_leagues_game(run, capsys):
    run("league new other --rules d12")
    Path("big.json").write_text(json.dumps({"name": "Big", "weight_lb": 300}))
    assert main(["roster", "add", "big.json"]) == 2
    assert capsys.readouterr().err == "big.json: weight_lb: no such field. This league plays WthC d12.\n"


def test_a_sheets_level_counts_results_of_any_date(run):
    Path("vet.json").write_text(json.dumps({"name": "Vet", "level": 3}))
    run("roster add vet.json")
    for finish in ("pinfall", "knockout", "forfeit", "decision", "no_contest"):
        run(f"result add --date 1999-01-01 --winner Vet --loser Ava --finish {finish}")
    assert table(run)["Vet"] == [4, 0, 0, 1, 3, 3, 0]
    run("result add --date 1998-01-01 --winner Vet --loser Ava")
    assert table(run)["Vet"][4:6] == [4, 0]


def test_a_name_may_start_with_a_dash(run):
    Path("dash.json").write_text(json.dumps({"name": "-Dash"}))
    run("roster add dash.json")
    run("result add --date 2026-01-01 --winner -Dash --loser Ava")
    run("favor grant -Dash 3 --date 2026-01-01 --reason Promo")
    run("favor strip -Dash 1 --date 2026-01-01 --reason Late")
    assert table(run)["-Dash"] == [1, 0, 0, 0, 1, 1, 2]


def test_a_damaged_league_is_restored_from_the_command_line(run, capsys):
    Path("ours/league.json").write_text("{")
    assert main(["standings"]) == 2
    assert "league.json is damaged" in capsys.readouterr().err
    run(f"league restore {run('league backups --json')[0]['id']}")
    assert list(table(run)) == ["Ava", "Bea", "Cora"]


def test_a_name_that_looks_like_markup_shows_as_typed(run):
    assert MARKUP in run("roster add markup.json")
    assert MARKUP in run("standings")


def test_an_ascii_console_stops_nothing_and_no_dashboard_library_is_loaded(run):
    script = (
        "import sys; from turnbuckle.cli import main; main(['roster', 'add', 'markup.json']);"
        "main(['standings', '--json']); assert not {'pandas', 'plotly', 'streamlit', 'PIL'} & set(sys.modules)"
    )
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, check=True)
    assert MARKUP in [row["name"] for row in json.loads(done.stdout.splitlines()[-1])]


def test_no_command_opens_the_dashboard(monkeypatch):
    calls = []
    monkeypatch.setattr("turnbuckle.cli.dashboard.open_dashboard", lambda *where, **how: calls.append((*where, how)))
    assert main([]) == main(["--league", "ours", "--port", "8610", "--no-browser", "--json"]) == 0
    assert calls == [
        (None, None, {"browser": True, "as_json": False}),
        (Path("ours"), 8610, {"browser": False, "as_json": True}),
    ]
