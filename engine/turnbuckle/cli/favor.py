"""`turnbuckle favor`"""

from typing import Annotated

import typer

from turnbuckle.cli.options import Date, Json, LeagueFolder, Reason, day, group
from turnbuckle.cli.output import report
from turnbuckle.errors import BadInput
from turnbuckle.league import Facts, FavorRuling, favor_ledger
from turnbuckle.office import open_league
from turnbuckle.office.favor import grant_favor, reset_favor, strip_favor

app = group("Grant, strip and reset Favor.")

Who = Annotated[str, typer.Argument(metavar="NAME")]
# So that "-Dash" is a name, and "-1" is refused as an amount and not as a flag.
DASHES_ARE_ARGUMENTS = {"ignore_unknown_options": True}


@app.command(context_settings=DASHES_ARE_ARGUMENTS)
def grant(
    name: Who,
    amount: Annotated[int, typer.Argument(metavar="N")],
    date: Date,
    reason: Reason,
    league: LeagueFolder = None,
    as_json: Json = False,
) -> None:
    """A commissioner's grant. What goes over the cap is lost."""
    if amount < 1:
        raise BadInput(f"N: a grant is 1 Favor or more, not {amount}. To take Favor away: turnbuckle favor strip")
    when, office = day(date), open_league(league)
    ruling = grant_favor(office, office.facts.named(name).id, amount, when, reason)
    _report(office.facts, ruling, as_json)


@app.command(context_settings=DASHES_ARE_ARGUMENTS)
def strip(
    name: Who,
    date: Date,
    reason: Reason,
    amount: Annotated[int | None, typer.Argument(metavar="[N]")] = None,
    league: LeagueFolder = None,
    as_json: Json = False,
) -> None:
    """Take N Favor away, or all of it."""
    when, office = day(date), open_league(league)
    ruling = strip_favor(office, office.facts.named(name).id, amount, when, reason)
    _report(office.facts, ruling, as_json)


@app.command()
def reset(
    date: Date,
    keep: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Who keeps theirs. Repeat for more.")] = None,
    league: LeagueFolder = None,
    as_json: Json = False,
) -> None:
    """End a pay-per-view cycle as that day ends."""
    when, office = day(date), open_league(league)
    done = reset_favor(office, when, [office.facts.named(name, "--keep").id for name in keep or ()])
    kept = sorted(map(office.facts.name, done.keep))
    but = f", except for {', '.join(kept)}" if kept else ""
    report(as_json, {"id": done.id, "date": when, "keep": kept}, f"Favor goes back to 0 as {when} ends{but}.")


def _report(facts: Facts, ruling: FavorRuling, as_json: bool) -> None:
    entry = next(each for cycle in favor_ledger(facts).cycles for each in cycle.entries if each.source == ruling.id)
    name, lost = facts.name(ruling.wrestler), max(0, entry.asked - entry.amount)
    text = f"{name} holds {entry.balance} Favor on {ruling.date}." + (f" {lost} over the cap is lost." if lost else "")
    report(as_json, {"id": ruling.id, "name": name, "favor": entry.balance, "lost": lost}, text)
