"""Printing for programs and for people. Names are printed as typed, never read as markup."""

import json
import sys
from collections.abc import Iterable, Sequence

_CONTROL_CHARACTERS = {code: f"\\x{code:02x}" for code in (*range(0x20), *range(0x7F, 0xA0)) if code != ord("\n")}


def print_json(data: object) -> None:
    """One line of ASCII, which reads the same whatever the console's encoding."""
    print(json.dumps(data, default=str))


def say(text: str) -> None:
    print(text.translate(_CONTROL_CHARACTERS))


def warn(text: str) -> None:
    print(text.translate(_CONTROL_CHARACTERS), file=sys.stderr)


def report(as_json: bool, data: object, text: str) -> None:
    if as_json:
        print_json(data)
    else:
        say(text)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]], text_columns: Iterable[int] = (0,)) -> None:
    """Aligned columns that never cut or wrap a name. Those that are not text align right."""
    from rich.cells import cell_len

    lines = [list(headings), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    left = set(text_columns)
    for line in lines:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True)]
        cells = (cell + gaps[index] if index in left else gaps[index] + cell for index, cell in enumerate(line))
        say("  ".join(cells).rstrip())
