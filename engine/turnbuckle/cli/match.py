"""`turnbuckle match`"""

from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from turnbuckle.cli.files import read_json
from turnbuckle.cli.options import Json, group
from turnbuckle.cli.output import print_json, say
from turnbuckle.errors import BadInput, RuleBroken, validated
from turnbuckle.rules.wvw.scripts import Script, ScriptReport, run_script

app = group("Referee matches.")


@app.command()
def run(paths: Annotated[list[Path], typer.Argument(metavar="SCRIPT...")], as_json: Json = False) -> None:
    """Referee matches whose moves and dice are written down. With --json, one line per script."""
    # All are refereed before any is printed, so that an error leaves no partial answer.
    for path, report in [(path, _refereed(path)) for path in paths]:
        if as_json:
            print_json(report.result)
        else:
            _print_for_people(path, report)


def _refereed(path: Path) -> ScriptReport:
    script = validated(Script, read_json(path), str(path))
    try:
        return run_script(script)
    except RuleBroken as error:
        raise RuleBroken(f"{path}: {error.message}", error.rule) from None
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def _print_for_people(path: Path, report: ScriptReport) -> None:
    say(str(path))
    for number, lines in groupby(report.play_by_play, key=lambda numbered: numbered[0]):
        say(f"Round {number}" if number else "Before the bell")
        for _, line in lines:
            say(f"  {line.text}{f' {line.sum}' if line.sum else ''} [{line.rule}]")
    if report.result["outcome"] is None:
        say("The script stops here, with the match unfinished.")
    for left in report.result["unused"]:
        what = left.get("use") or f"{left['die']} die {left['value']}"
        say(f"Not used: round {left['round']}, {left['wrestler']}, {what}")
