import io
import zipfile

import pytest
import xlsxwriter

from tests.support.importing import imported
from turnbuckle.errors import BadInput
from turnbuckle.exchange.imports import Ambiguous, limits


def workbook(**sheets):
    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved) as book:
        for name, cells in sheets.items():
            sheet = book.add_worksheet(name)
            for place, row in cells.items():
                sheet.write_row(place, row)
    return saved.getvalue()


def packed(size):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", b" " * size)
    return saved.getvalue()


REFUSED = {
    "20 MB": lambda: b"a" * (20 * 2**20 + 1),
    "120,000 rows": lambda: b"a,b\n" * 120_001,
    "500 columns": lambda: b"a," * 501,
    "32 deep": lambda: b'{"a":' * 5000,
    "limit of": lambda: workbook(Far={"A1": ["Date"], "XFD1048576": ["x"]}),
    "nothing in it": lambda: b"\n\n",
    "not a text file": lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "can be opened": lambda: workbook(One={"A1": ["Date"]})[:900],
    "line 1, column": lambda: b'[{"winner": }]',
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_used_is_refused_with_the_cause(cause):
    with pytest.raises(BadInput, match=cause):
        imported(REFUSED[cause]())


@pytest.mark.parametrize("understated", [False, True])
def test_an_archive_that_unpacks_too_large_is_refused(monkeypatch, understated):
    monkeypatch.setattr(limits, "MOST_MEGABYTES_UNPACKED", 1)
    size = 2**21
    content = packed(size).replace(size.to_bytes(4, "little"), (9 if understated else size).to_bytes(4, "little"))
    with pytest.raises(BadInput, match="unpacks to over"):
        imported(content)


def test_two_sheets_of_results_are_asked_about():
    cells = {"A1": ["Date", "Winner", "Loser"], "A2": ["2026-01-10", "Ava", "Bea"]}
    content = workbook(One=cells, Two=cells | {"A3": cells["A2"]})
    with pytest.raises(Ambiguous, match="--sheet"):
        imported(content)
    assert imported(content, sheet="two")[1].imported == 2
