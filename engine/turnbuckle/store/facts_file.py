"""A league's facts and audit log: one TinyDB file, changed only in whole transactions."""

import datetime as dt
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from tinydb import TinyDB
from tinydb.middlewares import CachingMiddleware
from tinydb.storages import Storage
from tinydb.table import Document as Row
from tinydb.table import Table

from turnbuckle.errors import BadInput, validated
from turnbuckle.league import AuditEntry, Draft, Fact, Facts
from turnbuckle.league.facts import CHARTER_ID, KINDS
from turnbuckle.store import formats
from turnbuckle.store.files import DamagedFile, Document, Stamp, locked, read_document, stamp, write_document

FactT = TypeVar("FactT", bound=Fact)

FACTS_FILE = "league.json"
FORMAT_TABLE = "format"
AUDIT_TABLE = "audit"
LEAGUES_KEPT_IN_MEMORY = 4


class _AtomicStorage(Storage):
    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> Document:
        return _read_tables(self.path) if self.path.exists() else {}

    def write(self, data: Document) -> None:
        tables = {name: table for name, table in data.items() if name != FORMAT_TABLE}
        write_document(self.path, {FORMAT_TABLE: {"1": {"version": formats.LEAGUE.version}}} | tables)


class _TableWithOurIds(Table):
    # TinyDB's own counter is cached, and so hands two writers the same id.
    document_id_class = str  # type: ignore[assignment]


class _Database(TinyDB):
    table_class = _TableWithOurIds


class FactsFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FACTS_FILE
        self._cached: tuple[Stamp | None, Facts] | None = None

    def read(self) -> Facts:
        """The saved facts. While the file stays as it is, this costs one `stat` and gives the same object."""
        now, cached = stamp(self.path), self._cached
        if now is None and not self.path.exists():
            raise DamagedFile(self.path, "it is missing")
        if cached is None or cached[0] != now:
            self._cached = cached = now, _facts_in(_read_tables(self.path), self.path)
        return cached[1]

    def audit_log(self) -> list[AuditEntry]:
        """Oldest first. It is as long as the facts, and so is not kept in memory."""
        return list(_rows(AuditEntry, AUDIT_TABLE, _read_tables(self.path), self.path).values())

    def save(self, draft: Draft, what: str, why: str) -> AuditEntry | None:
        """Write a draft with its audit entry. The lock must have been held since the draft's facts were read."""
        edits = draft.edits()
        if not edits:
            return None
        facts = draft.settled()
        entry = AuditEntry.of(at=dt.datetime.now(dt.UTC), what=what, why=why, edits=edits)
        with self._database() as database:
            for name in dict.fromkeys(edit.table for edit in edits):
                table, now = database.table(name), facts.table(KINDS[name])
                own = [edit for edit in edits if edit.table == name]
                if old := [edit.id for edit in own if edit.before is not None]:
                    table.remove(doc_ids=old)  # type: ignore[arg-type]
                table.insert_multiple(_row(now[edit.id]) for edit in own if edit.after is not None)
            database.table(AUDIT_TABLE).insert(_row(entry))
        self._cached = stamp(self.path), facts
        return entry

    @contextmanager
    def _database(self) -> Iterator[TinyDB]:
        with locked(self.path.parent):
            database = _Database(self.path, storage=CachingMiddleware(_AtomicStorage))  # type: ignore[no-untyped-call]
            yield database
            # The one write. After an error it is never reached, and the file stays as it was.
            database.close()


@lru_cache(maxsize=LEAGUES_KEPT_IN_MEMORY)
def facts_file(folder: Path) -> FactsFile:
    """One for each league in a process, so that every page and thread shares what has been read and folded."""
    return FactsFile(folder)


def _row(fact: Fact) -> Row:
    return Row(fact.model_dump(mode="json"), doc_id=fact.id)  # type: ignore[arg-type]


def _read_tables(path: Path) -> Document:
    tables = read_document(path)
    try:
        version = tables[FORMAT_TABLE]["1"]["version"]
    except (KeyError, TypeError):
        version = None
    return formats.LEAGUE.upgraded(tables, version, path)


def _facts_in(tables: Document, path: Path) -> Facts:
    audit = tables.get(AUDIT_TABLE, {})
    if not isinstance(audit, dict) or not all(isinstance(entry, dict) for entry in audit.values()):
        raise DamagedFile(path, f"{AUDIT_TABLE} is not a table")
    parsed: dict[str, Any] = {name: _rows(kind, name, tables, path) for name, kind in KINDS.items()}
    facts = Facts(**parsed)
    if CHARTER_ID not in facts.charters:
        raise DamagedFile(path, "the league's name and rules are missing")
    try:
        facts.options  # noqa: B018
    except BadInput as error:
        raise DamagedFile(path, str(error)) from None
    return facts


def _rows(kind: type[FactT], name: str, tables: Document, path: Path) -> dict[str, FactT]:
    table = tables.get(name, {})
    if not isinstance(table, dict):
        raise DamagedFile(path, f"{name} is not a table")
    try:
        rows = {key: validated(kind, row, f"{name} {key}") for key, row in table.items()}
    except BadInput as error:
        raise DamagedFile(path, str(error)) from None
    if astray := [key for key, row in rows.items() if row.id != key]:
        raise DamagedFile(path, f"{name} {astray[0]} is filed under another id")
    return rows


def league_name(folder: Path) -> str:
    """For a list of leagues, which must not keep every league's facts in memory."""
    return _league_name(folder, stamp(folder / FACTS_FILE))


@lru_cache(maxsize=256)
def _league_name(folder: Path, _stamp: Stamp | None) -> str:
    return facts_file(folder).read().charter.name
