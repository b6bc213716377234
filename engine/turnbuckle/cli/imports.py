"""`turnbuckle import`"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from turnbuckle.cli.files import read_bytes
from turnbuckle.cli.options import Json, LeagueFolder, day, group
from turnbuckle.cli.output import print_json, say, warn
from turnbuckle.errors import BadInput
from turnbuckle.exchange.imports import Choices, Kind, Report, import_file, limits
from turnbuckle.exchange.imports.report import Progress, unwatched
from turnbuckle.office import open_league

MOST_LISTED = 20

app = group(f"Import results or a roster from CSV, TSV, XLSX, XLS, ODS, JSON or text. {limits.SUMMARY}")

File = Annotated[Path, typer.Argument(metavar="FILE", help="Or - for standard input.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Say what would be imported, and change nothing.")]
Columns = Annotated[
    list[str] | None,
    typer.Option("--column", metavar="ROLE=HEADING", help="Such as winner=Victor or date=3. ROLE= leaves one out."),
]
DateOrder = Annotated[str | None, typer.Option(metavar="dmy|mdy|ymd", help="How to read 01/02/2026.")]
Sheet = Annotated[str | None, typer.Option(metavar="NAME", help="Which sheet of a workbook.")]
Encoding = Annotated[str | None, typer.Option(metavar="NAME", help="Such as cp1251. Default: found from the text.")]
Same = Annotated[list[str] | None, typer.Option(metavar="SPELLING=NAME", help="These two are one wrestler.")]


@app.command()
def results(
    file: File,
    dry_run: DryRun = False,
    column: Columns = None,
    date_order: DateOrder = None,
    date: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="For rows that give no date.")] = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    same: Same = None,
    whole: Annotated[list[str] | None, typer.Option(metavar="NAME", help="One wrestler, though it has a &.")] = None,
    league: LeagueFolder = None,
    as_json: Json = False,
) -> None:
    """Import results, all or none. Unknown names join the roster, and a result already recorded is left alone."""
    when = None if date is None else day(date)
    choices = Choices(_columns(column), date_order, when, sheet, encoding, dict(_merges(same)), tuple(whole or ()))
    _import("results", file, choices, league, dry_run, as_json)


@app.command()
def roster(
    file: File,
    dry_run: DryRun = False,
    column: Columns = None,
    date_order: DateOrder = None,
    as_of: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="The day of its levels and records. Default: yesterday.")
    ] = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    same: Same = None,
    league: LeagueFolder = None,
    as_json: Json = False,
) -> None:
    """Import wrestlers, with their sheets and opening level, record and Favor. Nothing is overwritten."""
    when = None if as_of is None else day(as_of, "--as-of")
    choices = Choices(_columns(column), date_order, when, sheet, encoding, dict(_merges(same)))
    _import("roster", file, choices, league, dry_run, as_json)


def _import(kind: Kind, file: Path, choices: Choices, folder: Path | None, dry_run: bool, as_json: bool) -> None:
    content = read_bytes(file, limits.MOST_MEGABYTES)
    league = open_league(folder)
    name = "standard input" if str(file) == "-" else file.name.encode("utf-8", "replace").decode()
    try:
        with _progress_bar() as progress:
            report = import_file(league, kind, content, name, choices, dry_run=dry_run, progress=progress)
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from None
    alike = [f"“{each.name}” looks like “{each.like}”, and is kept apart." for each in report.look_alikes]
    if alike:
        first = report.look_alikes[0]
        alike = [*_first_few(alike), f'To merge two, import with --same "{first.name}={first.like}".']
    for warning in (*report.warnings, *alike):
        warn(f"Warning: {warning}")
    if as_json:
        print_json(_as_data(report) | {"warnings": [*report.warnings, *alike], "dry_run": dry_run})
    else:
        _tell(report, "result" if kind == "results" else "wrestler", dry_run)


def _as_data(report: Report) -> dict[str, object]:
    return {
        "imported": report.imported,
        "duplicates": report.duplicates,
        "skipped": [{"row": each.row, "reason": each.reason} for each in report.skipped],
        "new_names": report.new_names,
        "new_titles": report.new_titles,
        "look_alikes": list(map(asdict, report.look_alikes)),
        "flagged": report.flagged,
    }


def _tell(report: Report, noun: str, dry_run: bool) -> None:
    say(
        f"{'Would import' if dry_run else 'Imported'} {report.imported:,} {noun}{'' if report.imported == 1 else 's'}. "
        f"Already there: {report.duplicates:,}. Skipped: {len(report.skipped):,}. "
        f"New names: {len(report.new_names):,}. New titles: {len(report.new_titles):,}."
    )
    for line in _first_few([f"Skipped row {each.row}: {each.reason}" for each in report.skipped]):
        say(line)
    for line in _first_few([f"Flagged {name}: {' '.join(faults)}" for name, faults in report.flagged.items()]):
        say(line)


def _first_few(lines: list[str]) -> list[str]:
    more = len(lines) - MOST_LISTED
    return [*lines[:MOST_LISTED], f"And {more:,} more, which --json lists."] if more > 0 else lines


def _columns(pairs: list[str] | None) -> dict[str, tuple[str, ...]]:
    columns: dict[str, tuple[str, ...]] = {}
    for pair in pairs or ():
        role, equals, heading = (part.strip() for part in pair.partition("="))
        if not equals:
            raise BadInput(f"--column: write it as ROLE=HEADING, such as winner=Victor, and not {pair!r}.")
        columns[role.lower()] = (*columns.get(role.lower(), ()), *filter(None, [heading]))
    return columns


def _merges(pairs: list[str] | None) -> Iterator[tuple[str, str]]:
    for pair in pairs or ():
        spelling, _, name = (part.strip() for part in pair.partition("="))
        if not spelling or not name:
            raise BadInput(f'--same: write it as SPELLING=NAME, such as "Ava Steal=Ava Steel", and not {pair!r}.')
        yield spelling, name


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield unwatched
        return
    import rich.console
    import rich.progress

    with rich.progress.Progress(console=rich.console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Opening", total=1)
        yield lambda stage, done: bar.update(task, description=stage, completed=done)
