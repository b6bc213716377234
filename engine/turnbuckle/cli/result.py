"""`turnbuckle result`"""

from typing import Annotated

import typer

from turnbuckle.cli.options import Date, Json, LeagueFolder, Reason, day, group
from turnbuckle.cli.output import print_json, print_table, report, say
from turnbuckle.errors import BadInput
from turnbuckle.league import FINISH_NAMES, headline, history
from turnbuckle.league.reigns import title_history
from turnbuckle.office import open_league
from turnbuckle.office.events import ensure_event
from turnbuckle.office.results import record_result, void_result

app = group("Record, list and void results.")


@app.command()
def add(
    date: Date,
    winner: Annotated[list[str], typer.Option(metavar="NAME", help="Repeat for a team.")],
    loser: Annotated[list[str], typer.Option(metavar="NAME", help="Repeat for a team.")],
    finish: Annotated[str, typer.Option(metavar="F", help=f"One of {', '.join(FINISH_NAMES)}.")] = "pinfall",
    event: Annotated[str | None, typer.Option(metavar="NAME", help="The show, made if it is new that day.")] = None,
    title: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A title at stake, made if it is new. May repeat.")
    ] = None,
    league: LeagueFolder = None,
    as_json: Json = False,
) -> None:
    """Record a result, next on that day's card. With a drawn finish, the names only make up the sides."""
    when, how = day(date), _finish(finish)
    office = open_league(league)
    sides = [
        [office.facts.named(name, flag).id for name in names]
        for flag, names in (("--winner", winner), ("--loser", loser))
    ]
    with office.change("Recorded " + " against ".join(" & ".join(map(office.facts.name, side)) for side in sides)):
        event_id = None if event is None else ensure_event(office, event, when).id
        result = record_result(office, when, sides, how, event=event_id, title_names=title or ())
    report(as_json, {"id": result.id}, f"Recorded {headline(office.facts, result)} on {when}. Its id is {result.id}")
    for conflict in title_history(office.facts).conflicts:
        if conflict.source == result.id and not as_json:
            say(f"Does not add up: {conflict.message}")


@app.command()
def void(
    result_id: Annotated[str, typer.Argument(metavar="ID")],
    reason: Reason,
    league: LeagueFolder = None,
    as_json: Json = False,
) -> None:
    """Void a result. It stays on file and counts for nothing."""
    office = open_league(league)
    result = void_result(office, result_id, reason)
    report(as_json, {"id": result.id, "void": True}, f"Voided {headline(office.facts, result)} on {result.date}.")


@app.command("list")
def list_results(league: LeagueFolder = None, as_json: Json = False) -> None:
    """List every result with its id, oldest first."""
    facts = open_league(league).facts
    results = history(facts, with_void=True)
    if not as_json:
        rows = [(each.id, each.date, headline(facts, each) + (" VOID" if each.void else "")) for each in results]
        print_table(("Id", "Date", "Result"), rows, text_columns=range(3))
        return
    print_json(
        [
            each.model_dump(mode="json", include={"id", "date", "place", "winner", "finish", "void_reason"})
            | {"sides": [[facts.name(wrestler) for wrestler in side] for side in each.sides]}
            | {"event": facts.events[each.event].name if each.event else None}
            | {"titles": [facts.titles[title].name for title in each.titles]}
            for each in results
        ]
    )


def _finish(text: str) -> str:
    finish = text.strip().lower().replace("-", "_").replace(" ", "_")
    if finish not in FINISH_NAMES:
        raise BadInput(f"--finish: there is no finish called {text!r}. Choose from {', '.join(FINISH_NAMES)}.")
    return finish
