import json
import subprocess
import sys

import pytest

from tests.rules.wvw.scripts.samples import SAMPLE, SAMPLE_RESULT, cases
from turnbuckle.cli import main


@pytest.fixture
def save(tmp_path):
    def saved(script, name="match.json", encoding="utf-8"):
        (tmp_path / name).write_text(json.dumps(script), encoding=encoding)
        return str(tmp_path / name)

    return saved


def test_the_program_prints_one_line_per_script(save):
    chosen = [cases("core")[0], cases("full")[0]]
    paths = [save(case["script"], f"{case['id']}.json") for case in chosen]
    command = [sys.executable, "-m", "turnbuckle.cli", "match", "run", *paths, "--json"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    for case, line in zip(chosen, done.stdout.splitlines(), strict=True):
        assert json.loads(line).items() >= case["expected"].items()
    assert done.stderr == ""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_sample_script_however_it_was_saved(save, capsys, encoding):
    assert main(["match", "run", save(SAMPLE, encoding=encoding), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == SAMPLE_RESULT


def test_people_get_each_sum_with_its_rule(save, capsys):
    assert main(["match", "run", save(SAMPLE)]) == 0
    printed = capsys.readouterr().out
    assert "21 = d20 15 + Power 3 + move −2 + Power Knowledge 1 + signature 2 + initiative 2 [round.roll]" in printed
    assert "Ava wins by pinfall" in printed


def test_people_are_told_what_is_unfinished_and_unused(save, capsys):
    bell = {**SAMPLE["bell"], "Bea": {"dice": {"initiative": [5, 6]}}}
    main(["match", "run", save({**SAMPLE, "bell": bell, "rounds": []})])
    printed = capsys.readouterr().out
    assert "unfinished" in printed
    assert "Not used: round 0, Bea, initiative die 6" in printed


@pytest.mark.parametrize(
    ("rounds", "status", "words"),
    [
        (SAMPLE["rounds"][1:], 1, ["round 1, Ava", "requires_prone"]),
        ([{"Ava": {"move": "Lariat"}, "Bea": {"move": "Forearm"}}], 2, ["round 1, Bea", "round.roll"]),
        ([{"Ava": {"mvoe": "Lariat"}}], 2, ["rounds[0].Ava.mvoe"]),
    ],
)
def test_an_error_names_the_file_and_the_place_and_nothing_is_printed(save, capsys, rounds, status, words):
    paths = [save(SAMPLE), save({**SAMPLE, "rounds": rounds}, "bad.json")]
    assert main(["match", "run", *paths, "--json"]) == status
    printed, error = capsys.readouterr()
    assert (printed, error.count("\n")) == ("", 1)
    assert all(word in error for word in ["bad.json", *words])
