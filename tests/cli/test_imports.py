import json

import pytest

from tests.support.books import contents
from tests.support.importing import SAMPLES
from turnbuckle.cli import main
from turnbuckle.office import new_league


@pytest.fixture
def league(tmp_path):
    return new_league(tmp_path / "ours")


@pytest.fixture
def run(league, capsys):
    def run(kind, file, *flags):
        return main(["import", kind, str(file), "--league", str(league.folder), *flags]), *capsys.readouterr()

    return run


@pytest.mark.parametrize(("kind", "name", "count"), [("results", "winner_loser.csv", 6), ("roster", "roster.csv", 3)])
def test_a_dry_run_then_the_import_then_nothing(run, kind, name, count):
    answers = [json.loads(run(kind, SAMPLES / name, "--json", *flags)[1]) for flags in (["--dry-run"], [], [])]
    assert [(each["imported"], each["duplicates"]) for each in answers] == [(count, 0), (count, 0), (0, count)]
    assert all(set(skipped) == {"row", "reason"} for skipped in answers[0]["skipped"])


def test_an_unclear_file_changes_nothing_until_its_flag_is_given(run, league, tmp_path):
    file, before = tmp_path / "old.csv", contents(league.folder)
    file.write_text("Date,Winner,Loser\n01/02/2026,Ava,Bea")
    status, out, err = run("results", file)
    assert (status, out, contents(league.folder)) == (2, "", before)
    assert all(part in err for part in ("old.csv", "row 2", "--date-order"))
    assert run("results", file, "--date-order", "dmy")[1].startswith("Imported 1 result.")


def test_look_alikes_warn_without_flooding(run, tmp_path):
    file = tmp_path / "many.csv"
    file.write_text("Date,Winner,Loser\n" + "".join(f"2026-01-10,Steel {n},Steal {n}\n" for n in range(100)))
    status, out, err = run("results", file, "--json")
    assert (status, len(json.loads(out)["look_alikes"]), len(err.splitlines())) == (0, 100, 22)


def test_whole_keeps_a_name_in_one_piece_and_same_merges_a_slip(run, tmp_path):
    file = tmp_path / "odd.csv"
    file.write_text("Date,Winner,Loser\n2026-01-10,Salt & Pepper,Ava Steel\n2026-01-11,Ava Steal,Salt & Pepper")
    unasked = json.loads(run("results", file, "--json", "--dry-run")[1])
    assert unasked["new_names"] == ["Salt", "Pepper", "Ava Steel", "Ava Steal"]
    asked = json.loads(run("results", file, "--json", "--whole", "Salt & Pepper", "--same", "Ava Steal=Ava Steel")[1])
    assert (asked["new_names"], asked["look_alikes"]) == (["Salt & Pepper", "Ava Steel"], [])
    assert json.loads(run("results", file, "--json")[1])["duplicates"] == 2


@pytest.mark.parametrize(("pair", "cause"), [("Ava Steel", "SPELLING=NAME"), ("Ava Steel=Zed", "nobody")])
def test_a_same_that_cannot_be_followed_is_refused(run, pair, cause):
    status, _, err = run("results", SAMPLES / "winner_loser.csv", "--same", pair)
    assert (status, cause in err) == (2, True)
