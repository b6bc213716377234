"""Backups of a league's facts and matches. Each is a whole league folder in its own right."""

import datetime as dt
import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from turnbuckle.errors import BadInput
from turnbuckle.store import formats
from turnbuckle.store.facts_file import FACTS_FILE, FactsFile
from turnbuckle.store.files import (
    UNFINISHED,
    DamagedFile,
    StorageError,
    explained,
    locked,
    read_document,
    read_in_pieces,
    sweep,
    sync_folder,
    write_document,
    write_through,
)
from turnbuckle.store.match_files import MATCHES_FOLDER, MatchFiles

BACKUPS_FOLDER = "backups"
# Not named as unfinished, or the backup taken during a restore would sweep it away.
RESTORING_FOLDER = ".restoring"
ABOUT_FILE = "about.json"
ID_PATTERN = "%Y%m%d-%H%M%S-%f"

LATEST_KEPT = 10
DELIBERATE_KEPT = 20
# The last backup of each of so many hours, days and months in which there was one.
PERIODS_KEPT = {"%Y%m%d%H": 12, "%Y%m%d": 14, "%Y%m": 12}
MATCHES_UNSAVED_FOR = dt.timedelta(minutes=10)


@dataclass(frozen=True, slots=True)
class Backup:
    id: str
    taken: dt.datetime
    # The change that it was taken after, or why it was asked for.
    reason: str
    automatic: bool
    # False for the copy of a damaged or newer file that a restore set aside.
    readable: bool
    wrestlers: int
    results: int
    matches: int


class Backups:
    """Works whatever state the league's own file is in."""

    def __init__(self, facts_file: FactsFile) -> None:
        self.facts_file = facts_file
        self.league_folder = facts_file.path.parent
        self.folder = self.league_folder / BACKUPS_FOLDER

    def all(self) -> list[Backup]:
        """Newest first."""
        found = []
        for folder in sorted(self.folder.glob("[0-9]*"), reverse=True):
            with suppress(StorageError, TypeError, ValueError):
                about = read_document(folder / ABOUT_FILE)
                about = formats.BACKUP.upgraded(about, about.pop("format", None), folder / ABOUT_FILE)
                taken = dt.datetime.strptime(folder.name, ID_PATTERN).replace(tzinfo=dt.UTC)
                found.append(Backup(id=folder.name, taken=taken, **about))
        return found

    def take(self, reason: str, *, automatic: bool = False) -> Backup:
        with locked(self.league_folder), explained("save a backup in", self.folder):
            self._sweep()
            earlier = self.all()
            taken = dt.datetime.now(dt.UTC)
            if earlier:
                # A clock set back must not make the newest backup look old enough to prune.
                taken = max(taken, earlier[0].taken + dt.timedelta(microseconds=1))
            matches = _match_files(self.league_folder)
            backup = self._describe(taken, reason, automatic, len(matches))
            self._write(backup, matches, self.folder / earlier[0].id if earlier else None)
            for old in _surplus([backup, *earlier]):
                self._discard(self.folder / old.id)
            return backup

    def keep_up(self, reason: str) -> None:
        """An automatic backup. What it follows is already saved, so failing to take one is not an error."""
        with suppress(StorageError):
            self.take(reason, automatic=True)

    def catch_up(self) -> None:
        """Back up match steps, which are too many to have a backup each, once they have waited a while."""
        newest = max((folder.name for folder in self.folder.glob("[0-9]*")), default="")
        with suppress(OSError, ValueError):
            if newest:
                taken = dt.datetime.strptime(newest, ID_PATTERN).replace(tzinfo=dt.UTC)
                stepped = dt.datetime.fromtimestamp((self.league_folder / MATCHES_FOLDER).stat().st_mtime, dt.UTC)
                if stepped <= taken or dt.datetime.now(dt.UTC) - taken < MATCHES_UNSAVED_FOR:
                    return
            self.keep_up("Matches in progress" if newest else "Opened the league")

    def restore(self, backup_id: str) -> Backup:
        """Go back to a backup. Returns the one taken first, which undoes the restore."""
        with locked(self.league_folder):
            if backup_id not in {backup.id for backup in self.all()}:
                raise BadInput(f"backup: this league has no backup called {backup_id!r}.")
            source = self.folder / backup_id
            try:
                FactsFile(source).read()
            except DamagedFile as error:
                raise DamagedFile(error.path, error.cause, "Choose another backup.") from None
            # Taking a backup may prune this one, so its files are staged first. That also finds a full disk early.
            with explained("restore", source):
                staged = self.league_folder / RESTORING_FOLDER
                shutil.rmtree(staged, ignore_errors=True)
                try:
                    _copy_league(source, _match_files(source), staged, None)
                    undo = self.take("Before a restore")
                    self._swap_in(staged)
                finally:
                    shutil.rmtree(staged, ignore_errors=True)
            return undo

    def _swap_in(self, staged: Path) -> None:
        """Only renames and removals, each of which leaves the league readable."""
        live, wanted = self.league_folder / MATCHES_FOLDER, _match_files(staged)
        live.mkdir(exist_ok=True)
        for name in set(_match_files(self.league_folder)).difference(wanted):
            (live / name).unlink()
        for name in wanted:
            (staged / MATCHES_FOLDER / name).replace(live / name)
        (staged / FACTS_FILE).replace(self.facts_file.path)
        sync_folder(live)
        sync_folder(self.league_folder)

    def _describe(self, taken: dt.datetime, reason: str, automatic: bool, matches: int) -> Backup:
        backup_id = taken.strftime(ID_PATTERN)
        try:
            facts = self.facts_file.read()
        except StorageError:
            return Backup(backup_id, taken, reason, automatic, False, 0, 0, matches)
        return Backup(backup_id, taken, reason, automatic, True, len(facts.wrestlers), len(facts.results), matches)

    def _write(self, backup: Backup, matches: list[str], previous: Path | None) -> None:
        unfinished = self.folder / f".{backup.id}{UNFINISHED}"
        about = {key: value for key, value in asdict(backup).items() if key not in ("id", "taken")}
        try:
            _copy_league(self.league_folder, matches, unfinished, previous)
            write_document(unfinished / ABOUT_FILE, {"format": formats.BACKUP.version, **about})
            unfinished.rename(self.folder / backup.id)
        finally:
            shutil.rmtree(unfinished, ignore_errors=True)
        sync_folder(self.folder)

    def _discard(self, folder: Path) -> None:
        # Renamed first, so that half a backup is never offered.
        with suppress(OSError):
            shutil.rmtree(folder.rename(folder.with_name(f".{folder.name}{UNFINISHED}")))

    def _sweep(self) -> None:
        for folder in (self.league_folder, self.league_folder / MATCHES_FOLDER, self.folder):
            sweep(folder)


def _match_files(league_folder: Path) -> list[str]:
    """Their names."""
    return [f"{match_id}.json" for match_id in MatchFiles(league_folder).ids()]


def _copy_league(source: Path, matches: list[str], target: Path, previous: Path | None) -> None:
    originals, copies = source / MATCHES_FOLDER, target / MATCHES_FOLDER
    earlier_copies = previous / MATCHES_FOLDER if previous else None
    copies.mkdir(parents=True)
    if (source / FACTS_FILE).exists():
        write_through(target / FACTS_FILE, read_in_pieces(source / FACTS_FILE))
    for name in matches:
        file, copy = originals / name, copies / name
        status = file.stat()
        if not (earlier_copies and _linked(earlier_copies / name, copy, status)):
            write_through(copy, file.read_bytes())
            os.utime(copy, ns=(status.st_atime_ns, status.st_mtime_ns))
    sync_folder(copies)


def _linked(earlier_copy: Path, copy: Path, original: os.stat_result) -> bool:
    """Backups share an unchanged match with each other, but never with the live file, which an editor may damage."""
    try:
        earlier = earlier_copy.stat()
        if (earlier.st_size, earlier.st_mtime_ns) != (original.st_size, original.st_mtime_ns):
            return False
        copy.hardlink_to(earlier_copy)
    except OSError:
        return False
    return True


def _surplus(newest_first: list[Backup]) -> Iterable[Backup]:
    automatic = [backup for backup in newest_first if backup.automatic]
    kept = {*automatic[:LATEST_KEPT], *[backup for backup in newest_first if not backup.automatic][:DELIBERATE_KEPT]}
    for pattern, count in PERIODS_KEPT.items():
        last_of_each = {backup.taken.strftime(pattern): backup for backup in reversed(automatic)}
        kept.update(list(last_of_each.values())[-count:])
    return [backup for backup in newest_first if backup not in kept]
