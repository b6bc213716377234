import json

import pytest

from tests.support.small_league import small_league
from turnbuckle.cli import main


@pytest.fixture(autouse=True)
def league(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return small_league()


def test_the_site(tmp_path, capsys):
    assert main(["export", "site", "out", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["pages"] == len(list(tmp_path.rglob("*.html")))
    assert "Iron Coast" in (tmp_path / "out" / "index.html").read_text("utf-8")


def test_a_file_is_replaced_only_when_forced(tmp_path):
    (tmp_path / "table.CSV").write_text("Mine")
    assert main(["export", "table", "Standings", "table.CSV"]) == 2
    assert (tmp_path / "table.CSV").read_text() == "Mine"
    assert main(["export", "table", "Standings", "table.CSV", "--force"]) == 0
    assert "1,Ava,2,0" in (tmp_path / "table.CSV").read_text("utf-8-sig")


def test_a_workbook_and_a_sheet(tmp_path):
    assert main(["export", "table", "all", "all.xlsx", "--secrets"]) == 0
    assert main(["export", "sheet", "ava", "ava.html"]) == 0
    assert (tmp_path / "all.xlsx").read_bytes().startswith(b"PK")
    assert "Record 2–0–0" in (tmp_path / "ava.html").read_text("utf-8")


def test_the_whole_league_there_and_back(league, tmp_path):
    assert main(["export", "league", "league.zip"]) == 0
    assert main(["league", "unpack", "league.zip", "again"]) == 0
    assert (tmp_path / "again" / "league.json").read_bytes() == (league.folder / "league.json").read_bytes()


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("export table all all.csv", "holds one table"),
        ("export table standings table.txt", "must end in .csv or .xlsx"),
        ("export sheet Avaa ava.html", "Did you mean Ava?"),
        ("export sheet Ava ava.pdf", "print that from a browser"),
        ("export league .", "a folder, not a file"),
        ("export site mine.txt", "a file where a folder is needed"),
        ("export site .", "is not empty"),
        ("league unpack mine.txt again", "not a whole-league file"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(command, cause, tmp_path, capsys):
    (tmp_path / "mine.txt").write_text("Mine")
    assert main(command.split()) == 2
    assert cause in capsys.readouterr().err
    assert [file.name for file in tmp_path.iterdir()] == ["mine.txt"]
