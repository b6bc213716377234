"""`turnbuckle sheet`"""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from turnbuckle.cli.files import read_json
from turnbuckle.cli.options import Json, LeagueForOptions, group
from turnbuckle.cli.output import print_json, print_table, say
from turnbuckle.errors import BadInput, RuleBroken
from turnbuckle.odds import HouseRules
from turnbuckle.rules import DEFAULT_RULES, SheetReport, rule_set

app = group("Check character sheets.")


@app.command()
def check(
    path: Annotated[Path, typer.Argument(metavar="SHEET")],
    league: LeagueForOptions = None,
    as_json: Json = False,
) -> None:
    """Check a sheet and derive its numbers. Exit 1 if it is not legal."""
    data = sheet_data(path)
    house = leagues_game(league) if league else named_game(data, path)
    sheet = house.rules.read_sheet(data, str(path))
    report = house.rules.check(sheet, house.options)
    if as_json:
        found = {"problems": list(map(asdict, report.problems)), "notes": list(map(asdict, report.notes))}
        print_json({"legal": report.legal, **found, **report.figures})
    else:
        _print_for_people(sheet.name, report)
    if not report.legal:
        raise typer.Exit(RuleBroken.exit_status)


def sheet_data(path: Path) -> dict[str, Any]:
    data = read_json(path)
    if not isinstance(data, dict):
        raise BadInput(f'{path}: a sheet is one JSON object, such as {{"name": "Ava"}}.')
    return data


def leagues_game(folder: Path) -> HouseRules:
    # The store is slow to import, and most checks need no league.
    from turnbuckle.office import open_league

    return HouseRules.of(open_league(folder).facts)


def named_game(data: dict[str, Any], path: Path) -> HouseRules:
    try:
        rules = rule_set(data.get("rules", DEFAULT_RULES))
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    return HouseRules.by_the_book(rules)


def _print_for_people(name: str, report: SheetReport) -> None:
    say(f"{name}: {'legal' if report.legal else 'NOT LEGAL'}")
    for kind, findings in (("Problem", report.problems), ("Note", report.notes)):
        for finding in findings:
            say(f"  {kind}: {finding.message} ({finding.rule})")
    for figure, value in report.figures.items():
        if not isinstance(value, dict):
            say(f"{_heading(figure)}: {value}")
        elif value:
            say("")
            columns = map(_heading, next(iter(value.values())))
            print_table([_heading(figure), *columns], ([entry, *row.values()] for entry, row in value.items()))


def _heading(field: str) -> str:
    return field.replace("_", " ").capitalize()
