import json

import pytest

from tests.rules.wvw.building.samples import AVA, AVA_FIGURES
from turnbuckle.cli import main
from turnbuckle.office import charter, new_league


@pytest.fixture
def check(tmp_path, capsys):
    def run(sheet, *flags, encoding="utf-8"):
        path = tmp_path / "sheet.json"
        path.write_text(json.dumps(sheet), encoding=encoding)
        return main(["sheet", "check", str(path), *flags]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_sample_sheet(check, encoding):
    status, out, _ = check(AVA, "--json", encoding=encoding)
    assert (status, json.loads(out)) == (0, {"legal": True, "problems": [], "notes": [], **AVA_FIGURES})


def test_for_people(check):
    _, out, _ = check(AVA)
    assert "Ava Steel: legal" in out
    assert ["Lariat", "-2", "4", "1d6+3"] in [line.split() for line in out.splitlines()]


def test_an_illegal_sheet_exits_1_and_still_has_its_numbers(check):
    status, out, _ = check({"name": "Bea", "attributes": {"brawn": 6}}, "--json")
    printed = json.loads(out)
    assert (status, printed["legal"], printed["fatigue_threshold"]) == (1, False, 26)
    assert [problem["rule"] for problem in printed["problems"]] == ["sheet.points"]


@pytest.mark.parametrize(
    ("sheet", "cause"), [([], "one JSON object"), ({}, "name"), ({"name": "Bea", "rules": ["chess"]}, "no rule set")]
)
def test_an_unusable_sheet_exits_2_naming_the_file_and_the_cause(check, sheet, cause):
    status, out, err = check(sheet, "--json")
    assert (status, out) == (2, "")
    assert "sheet.json" in err
    assert cause in err


def test_a_named_league_lends_its_options(check):
    league = new_league(name="Giants")
    charter.set_options(league, {"weight_base": 150})
    _, out, _ = check(AVA, "--json", "--league", str(league.folder))
    assert json.loads(out)["weight_mod"] == -1
