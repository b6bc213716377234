"""`turnbuckle titles`"""

import datetime as dt
from typing import Annotated

import typer

from turnbuckle.cli.options import Json, LeagueFolder, day
from turnbuckle.cli.output import print_json, print_table, say
from turnbuckle.league import Facts
from turnbuckle.league.record import side_name
from turnbuckle.league.reigns import Lineage, title_history
from turnbuckle.office import open_league


def command(
    as_of: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="Up to and including that day.")] = None,
    league: LeagueFolder = None,
    as_json: Json = False,
) -> None:
    """Every title, its champions and its reigns."""
    end = None if as_of is None else day(as_of, "--as-of")
    facts = open_league(league).facts
    history = title_history(facts, end)
    if as_json:
        print_json([_described(facts, lineage, end) for lineage in history.lineages.values()])
        return
    if not history.lineages:
        say("There are no titles yet. Put one at stake with: turnbuckle result add --title NAME ...")
    for lineage in history.lineages.values():
        _print(facts, lineage, end)
    for conflict in history.conflicts:
        say(f"Does not add up: {conflict.message}")


def _described(facts: Facts, lineage: Lineage, as_of: dt.date | None) -> dict[str, object]:
    return {
        "name": lineage.title.name,
        "champions": [facts.name(who, as_of) for who in lineage.champions],
        "reigns": [
            {
                "champions": [facts.name(who, as_of) for who in reign.champions],
                "start": reign.start,
                "end": reign.end,
                "defenses": reign.defenses,
            }
            for reign in lineage.reigns
        ],
        "retired": lineage.retired,
    }


def _print(facts: Facts, lineage: Lineage, as_of: dt.date | None) -> None:
    unheld = f"retired on {lineage.retired}" if lineage.retired else "vacant"
    say(f"{lineage.title.name}: {side_name(facts, lineage.champions, as_of) or unheld}")
    rows = [
        (
            side_name(facts, reign.champions, reign.start),
            reign.start,
            reign.end or "",
            reign.days(as_of or dt.date.today()),
            reign.defenses,
        )
        for reign in lineage.reigns
    ]
    if rows:
        print_table(("Champion", "Won", "Lost", "Days", "Defenses"), rows, text_columns=range(3))
    say("")
