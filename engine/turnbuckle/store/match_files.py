"""One small file for each match, so that a step never touches the league's facts."""

import os
import re
from pathlib import Path

from turnbuckle.errors import BadInput
from turnbuckle.store import formats
from turnbuckle.store.files import Document, Stamp, explained, locked, read_document, stamp, write_document

MATCHES_FOLDER = "matches"
_MATCH_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
_MATCH_FILE = re.compile(rf"({_MATCH_ID.pattern})\.json")


class MatchFiles:
    """JSON documents by id. The store adds, checks and takes off each one's `format`."""

    def __init__(self, league_folder: Path) -> None:
        self.league_folder = league_folder
        self.folder = league_folder / MATCHES_FOLDER

    def ids(self) -> list[str]:
        with explained("read", self.folder):
            names = os.listdir(self.folder) if self.folder.is_dir() else ()  # noqa: PTH208 (a Path each is slow)
            return sorted(found[1] for name in names if (found := _MATCH_FILE.fullmatch(name)))

    def __contains__(self, match_id: str) -> bool:
        return bool(_MATCH_ID.fullmatch(match_id)) and self.path(match_id).is_file()

    def path(self, match_id: str) -> Path:
        if not _MATCH_ID.fullmatch(match_id):
            raise BadInput(f"match: {match_id!r} is not the id of a match.")
        return self.folder / f"{match_id}.json"

    def stamp(self, match_id: str) -> Stamp | None:
        """A key for caching what was read."""
        return stamp(self.path(match_id))

    def read(self, match_id: str) -> Document:
        if match_id not in self:
            raise BadInput(f"match: this league has no match with the id {match_id!r}.")
        path = self.path(match_id)
        document = read_document(path)
        return formats.MATCH.upgraded(document, document.pop("format", None), path)

    def create(self, match_id: str, document: Document) -> None:
        with locked(self.league_folder):
            if match_id in self:
                raise BadInput(f"match: this league already has a match with the id {match_id!r}.")
            self.write(match_id, document)

    def write(self, match_id: str, document: Document) -> None:
        """For a caller that holds the league's lock, and knows by the stamp that it has the latest document."""
        write_document(self.path(match_id), {**document, "format": formats.MATCH.version})
