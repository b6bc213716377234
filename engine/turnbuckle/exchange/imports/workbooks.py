"""The sheets of an XLSX, XLS or ODS workbook, as rows."""

import datetime as dt
import io
import re
import zipfile
import zlib

from turnbuckle.errors import BadInput
from turnbuckle.exchange.imports import limits
from turnbuckle.exchange.imports.rows import Row

ZIP_MARK = b"PK\x03\x04"
OLD_EXCEL_MARK = b"\xd0\xcf\x11\xe0"
MOST_PARTS = 2_000

_UNOPENED = "it is not a workbook that can be opened. Take off any password, and save it again as XLSX or CSV."
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^<>]*)>")
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]{1,9})(\d{1,12})["'][^<>]*(?<!/)>""")


def sheets_in(content: bytes) -> dict[str, list[Row]]:
    """The visible sheets, by name."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        if content.startswith(ZIP_MARK):
            _refuse_too_much(content)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = {}
        for each in book.sheets_metadata:
            if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(each.name)
                limits.refuse_too_many(sheet.height, sheet.width)
                grid = [list(map(_as_text, cells)) for cells in sheet.to_python(skip_empty_area=False)]
                _fill_merged(grid, sheet.merged_cell_ranges or [])
                rows = (Row.of(number, cells) for number, cells in enumerate(grid, start=1))
                sheets[each.name] = [row for row in rows if row.cells]
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise BadInput(_UNOPENED) from None
    except BaseException as error:
        # The reader's own faults on a damaged file come as a class that cannot be imported.
        if type(error).__name__ != "PanicException":
            raise
        raise BadInput(_UNOPENED) from None
    return sheets


def _refuse_too_much(content: bytes) -> None:
    """The reader holds a whole sheet in memory, out to its farthest cell, so measure before opening."""
    room = limits.MOST_MEGABYTES_UNPACKED * 2**20
    too_much = BadInput(f"it unpacks to over the limit of {limits.MOST_MEGABYTES_UNPACKED} MB.")
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > room:
            raise too_much
        if not {"xl/workbook.xml", "content.xml"}.intersection(archive.namelist()):
            raise BadInput("it is an archive, and not an XLSX or ODS workbook. Unpack it, or save it as XLSX or CSV.")
        for part in parts:
            # An archive may understate its sizes.
            part.file_size = room + 2
            with archive.open(part) as packed:
                unpacked = packed.read(room + 1)
            room -= len(unpacked)
            if room < 0:
                raise too_much
            if part.filename == "content.xml":
                _refuse_too_many_repeats(unpacked)
            elif cells := _FILLED_CELL.findall(unpacked):
                columns = max(map(_column_number, {letters for letters, _ in cells}))
                limits.refuse_too_many(max(int(row) for _, row in cells), columns)


def _refuse_too_many_repeats(sheets: bytes) -> None:
    """In ODS one tag may stand for a million rows. Empty ones count only when something follows them."""
    rows = columns = widest = 0
    for tag, attributes in (found.groups() for found in _ODS_TAG.finditer(sheets)):
        repeats = re.search(rb"-repeated\s*=\s*.(\d{1,18})", attributes)
        count = int(repeats[1]) if repeats else 1
        if tag == b"table":
            rows = widest = 0
        elif tag == b"table-row":
            rows, columns = rows + count, 0
        else:
            columns += count
            if b"value" in attributes:
                widest = max(widest, columns)
                limits.refuse_too_many(rows, widest)


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters.upper())))


def _fill_merged(grid: list[list[str]], ranges: list[tuple[tuple[int, int], tuple[int, int]]]) -> None:
    """A date merged down a whole card belongs to each of its rows."""
    for (top, left), (bottom, _) in ranges:
        for cells in grid[top + 1 : bottom + 1]:
            if left < len(cells) and any(cells):
                cells[left] = grid[top][left]


def _as_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return value.date().isoformat() if isinstance(value, dt.datetime) else str(value)
