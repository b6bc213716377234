"""A league's rows, kept as the JSON that they are saved as, so that a save encodes only the rows that it changes."""

import json
from collections.abc import Iterator
from typing import Any

from turnbuckle.store.files import Document, encoded

# By table and id, each as `"id":{...}`. A row that has just been put is still a dict.
Rows = dict[str, Any]


def encoded_rows(tables: Document) -> Rows:
    """Whatever is not a table, which only an editor can have put there, is left as it is."""
    return {name: _encoded_table(table) if isinstance(table, dict) else table for name, table in tables.items()}


def decoded(row: bytes) -> Any:
    (fields,) = json.loads(b"{%b}" % row).values()
    return fields


def file_pieces(tables: Rows) -> Iterator[bytes]:
    """The whole file, from tables whose rows are all encoded."""
    for index, (name, table) in enumerate(tables.items()):
        yield b"%b%b:" % (b"," if index else b"{", encoded(name))
        yield from _table_pieces(table) if isinstance(table, dict) else [encoded(table)]
    yield b"}"


def _encoded_table(table: dict[str, Any]) -> dict[str, bytes]:
    return {key: row if isinstance(row, bytes) else encoded({key: row})[1:-1] for key, row in table.items()}


def _table_pieces(table: dict[str, bytes]) -> Iterator[bytes]:
    yield b"{"
    yield from (b"," + row if index else row for index, row in enumerate(table.values()))
    yield b"}"
