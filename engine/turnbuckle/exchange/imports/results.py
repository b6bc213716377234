"""Importing results."""

from turnbuckle.errors import BadInput
from turnbuckle.exchange.imports.bouts import read_bouts
from turnbuckle.exchange.imports.choices import Choices
from turnbuckle.exchange.imports.columns import Table, heading_key
from turnbuckle.exchange.imports.dates import Calendar
from turnbuckle.exchange.imports.entries import NO_RESULT, Entry
from turnbuckle.exchange.imports.markup import plain
from turnbuckle.exchange.imports.posts import post_entries
from turnbuckle.exchange.imports.recording import record
from turnbuckle.exchange.imports.report import Progress, Report
from turnbuckle.exchange.imports.result_columns import ROLES, guess_roles, heading_score, refuse_without_winners
from turnbuckle.exchange.imports.result_rows import dates_in, grouped_entries, one_row_each, table_entries
from turnbuckle.exchange.imports.running_order import in_card_order
from turnbuckle.exchange.imports.sentences import tells_of_a_match
from turnbuckle.exchange.imports.signings import every_name
from turnbuckle.exchange.imports.sources import Source, open_source
from turnbuckle.league import Draft


def open_results(content: bytes, choices: Choices, report: Report) -> Source:
    """With the roles of its columns settled, or as a post, with no table."""
    source = open_source(content, choices, heading_score, report)
    if table := source.table:
        guess_roles(table)
        table.choose(choices.columns, ROLES)
        if not choices.columns and _is_a_post(table, source):
            return Source(None, source.lines)
    return source


def take_results(draft: Draft, content: bytes, choices: Choices, report: Report, progress: Progress) -> None:
    source = open_results(content, choices, report)
    table = source.table
    entries = _entries(table, report, progress) if table else post_entries(source.lines, report)
    if not entries:
        first = next((f" Row {each.row}: {each.reason}" for each in report.skipped if each.reason != NO_RESULT), "")
        raise BadInput(f"the file names no winners and no draws, so it has no results to import.{first}")
    dates = {row: (row, text, month) for row, text, month in (dates_in(table) if table else ()) if text}
    told = [(entry.row, entry.date, "") for entry in entries if entry.row not in dates]
    calendar = Calendar([*dates.values(), *told], choices.date_order, report)
    bouts = read_bouts(entries, calendar, every_name(draft), choices, report, progress)
    is_log = table is not None and any(heading_key(each).startswith("opponent") for each in table.headings)
    record(draft, in_card_order(bouts) if table else bouts, choices, report, progress, from_both_sides=is_log)


def _entries(table: Table, report: Report, progress: Progress) -> list[Entry]:
    refuse_without_winners(table)
    return grouped_entries(table, report) if one_row_each(table) else table_entries(table, report, progress)


def _is_a_post(table: Table, source: Source) -> bool:
    """Commas in prose look like columns, and a post may be headed "Results"."""
    if table.has_headings:
        return len(table.headings) == 1
    if "winner" in table.roles or {"date", "match"} <= table.roles.keys():
        dated = sum(1 for row in table.rows if table.cell(row, "date") and len(row.cells) > 1)
        return "winner" not in table.roles and 2 * dated <= len(table.rows)
    return any(tells_of_a_match(plain(row[0])) for row in source.lines[:500])
