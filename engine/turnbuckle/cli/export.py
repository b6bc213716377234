"""`turnbuckle export`: the site, tables, a printable sheet, and the whole league."""

from pathlib import Path
from typing import Annotated

import typer

from turnbuckle.cli.options import Json, LeagueFolder, group
from turnbuckle.cli.output import report, warn
from turnbuckle.errors import BadInput
from turnbuckle.office import open_league
from turnbuckle.store.files import explained, write_bytes

app = group("Write the public site, a table, a printable sheet or the whole league.")

EVERY_TABLE = "all"

File = Annotated[Path, typer.Argument(metavar="FILE")]
Force = Annotated[bool, typer.Option("--force", help="Replace the file if it is there.")]
Secrets = Annotated[bool, typer.Option("--secrets", help="Include what the players may not see, such as Flaws.")]


@app.command()
def site(
    folder: Annotated[Path, typer.Argument(metavar="DIR")], league: LeagueFolder = None, as_json: Json = False
) -> None:
    """Write the league's public web site, in a new or empty folder or over its last one."""
    from turnbuckle.exchange.site import Site, write_site

    made = Site(open_league(league))
    write_site(made, folder)
    for warning in made.warnings:
        warn(f"A play-by-play was left out. {warning}")
    told = {"site": str(folder), "pages": made.pages, "warnings": made.warnings}
    report(as_json, told, f"Wrote {made.pages:,} pages. Open {folder / 'index.html'}")


@app.command()
def table(
    name: Annotated[str, typer.Argument(metavar="TABLE", help="Such as standings, results or roster; or all.")],
    file: File,
    secrets: Secrets = False,
    force: Force = False,
    league: LeagueFolder = None,
    as_json: Json = False,
) -> None:
    """Write a table as FILE.csv or FILE.xlsx, or all of them as one workbook."""
    from turnbuckle.exchange import spreadsheets, tables

    suffix, wanted = file.suffix.lower(), name.lower()
    if suffix not in (".csv", ".xlsx"):
        raise BadInput(f"{file}: the file's name must end in .csv or .xlsx.")
    if (wanted, suffix) == (EVERY_TABLE, ".csv"):
        raise BadInput(f"{file}: a CSV file holds one table. For all of them, give a name that ends in .xlsx.")
    opened = open_league(league)
    if wanted == EVERY_TABLE:
        chosen = tables.all_tables(opened, secrets=secrets)
    else:
        chosen = [tables.table(opened, wanted, secrets=secrets)]
    _save(file, spreadsheets.as_csv(chosen[0]) if suffix == ".csv" else spreadsheets.as_xlsx(chosen), force, as_json)


@app.command()
def sheet(
    name: Annotated[str, typer.Argument(metavar="WRESTLER")],
    file: File,
    secrets: Secrets = False,
    force: Force = False,
    league: LeagueFolder = None,
    as_json: Json = False,
) -> None:
    """Write a wrestler's sheet as an HTML page to print."""
    from turnbuckle.exchange.printable import printable_sheet

    if file.suffix.lower() not in (".html", ".htm"):
        raise BadInput(f"{file}: the file's name must end in .html. For a PDF, print that from a browser.")
    opened = open_league(league)
    _save(file, printable_sheet(opened, opened.facts.named(name, "wrestler").id, secrets=secrets), force, as_json)


@app.command("league")
def whole_league(file: File, force: Force = False, league: LeagueFolder = None, as_json: Json = False) -> None:
    """Write the whole league, secrets and all, as one zip file. `league unpack` restores it."""
    from turnbuckle.exchange.league_file import pack

    _save(file, pack(open_league(league)), force, as_json)


def _save(file: Path, content: bytes, force: bool, as_json: bool) -> None:
    with explained("save", file):
        if file.is_dir():
            raise BadInput(f"{file}: this is a folder, not a file.")
        if file.exists() and not force:
            raise BadInput(f"{file} is already there, and was left untouched. To replace it, add --force.")
    write_bytes(file, content)
    report(as_json, {"file": str(file), "bytes": len(content)}, f"Wrote {file}")
