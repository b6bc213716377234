"""A league on disk: its facts, matches, pictures and backups."""

from turnbuckle.store.backups import Backup, Backups
from turnbuckle.store.files import DamagedFile, Document, NewerFile, StorageError
from turnbuckle.store.match_files import MatchFiles
from turnbuckle.store.settings import data_folder

__all__ = ["Backup", "Backups", "DamagedFile", "Document", "MatchFiles", "NewerFile", "StorageError", "data_folder"]
