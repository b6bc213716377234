"""`turnbuckle roster`"""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from turnbuckle.cli.files import read_json
from turnbuckle.cli.options import Json, LeagueFolder, group
from turnbuckle.cli.output import print_json, say
from turnbuckle.errors import BadInput
from turnbuckle.league import Wrestler, sheet_report
from turnbuckle.office import League, open_league
from turnbuckle.office.roster import SheetData, add_sheet

app = group("Keep the roster.")


@app.command()
def add(
    sheets: Annotated[list[Path], typer.Argument(metavar="SHEET...")],
    league: LeagueFolder = None,
    as_json: Json = False,
) -> None:
    """Add wrestlers, all or none. A sheet that is not legal is added and flagged."""
    office = open_league(league)
    files = [(path, _read(office, path)) for path in sheets]
    with office.change(f"Added {len(files)} sheets" if len(files) > 1 else f"Added the sheet of {files[0][1].name}"):
        added = [_add(office, path, sheet) for path, sheet in files]
    flags = [(each, report.problems if (report := sheet_report(office.facts, each.id)) else ()) for each in added]
    if as_json:
        print_json(
            [
                {"id": each.id, "name": each.name, "legal": not problems, "problems": list(map(asdict, problems))}
                for each, problems in flags
            ]
        )
        return
    for wrestler, problems in flags:
        say(f"Added {wrestler.name}" + (", flagged: the sheet is not legal." if problems else "."))
        for problem in problems:
            say(f"  {problem.message} ({problem.rule})")


def _read(league: League, path: Path) -> Any:
    data = read_json(path)
    try:
        return league.rules.read_sheet(data, str(path))
    except BadInput as error:
        # Another game's sheet is all unknown fields, which by themselves would not say why.
        raise BadInput(f"{str(error).removesuffix('.')}. This league plays {league.rules.title}.") from None


def _add(league: League, path: Path, sheet: SheetData) -> Wrestler:
    try:
        return add_sheet(league, sheet)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
