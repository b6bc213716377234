"""`turnbuckle standings`"""

from typing import Annotated

import typer

from turnbuckle.cli.options import Json, LeagueFolder, day
from turnbuckle.cli.output import print_json, print_table, say
from turnbuckle.league import standings
from turnbuckle.office import open_league

HEADINGS = {
    "name": "Wrestler",
    "wins": "W",
    "losses": "L",
    "draws": "D",
    "no_contests": "NC",
    "level": "Level",
    "credits": "Credits",
    "favor": "Favor",
}


def command(
    as_of: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="Up to and including that day.")] = None,
    since: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="Count the record from that day.")] = None,
    league: LeagueFolder = None,
    as_json: Json = False,
) -> None:
    """Everyone's record, level, credits and Favor."""
    end = None if as_of is None else day(as_of, "--as-of")
    start = None if since is None else day(since, "--since")
    table = standings(open_league(league).facts, end, start)
    if as_json:
        print_json([{field: getattr(row, field) for field in HEADINGS} for row in table])
    elif table:
        rows = [(*(getattr(row, field) for field in HEADINGS), row.form, row.streak) for row in table]
        print_table((*HEADINGS.values(), "Form", "Streak"), rows)
    else:
        say("The roster is empty. Add wrestlers with: turnbuckle roster add SHEET...")
