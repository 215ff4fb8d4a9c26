"""Record the saves that a restore undid, so that the desk can tell their authors."""

import sqlite3
import time
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from exhibit.catalogue import db_file
from exhibit.catalogue.overwritten_edits import RECENT_DAYS
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.disk import write_atomically

_MAX_SAVES = 2000


class LostSave(Struct, frozen=True):
    revision: int
    time: str
    author: str
    number: str | None  # the number of the object that was saved


class RestoreRecord(Struct, frozen=True):
    time: float = 0
    last_save: str = ""  # the time of the newest save in the backup
    lost: list[LostSave] = []


def record_restore(data: DataFolder, replaced: Path | None) -> None:
    """Record a restore, with the saves that only the replaced catalogue had, if that can still be read."""
    lost = read(data).lost
    with suppress(sqlite3.Error, OSError):
        restored_times = db_file.list_save_times(data.catalogue)
        if replaced and (old := DataFolder(replaced).catalogue).exists():
            with suppress(sqlite3.Error):
                lost = [*lost, *(LostSave(*row) for row in db_file.list_saves_except(old, restored_times))]
        record = RestoreRecord(
            time.time(), max(restored_times, default=""), [*dict.fromkeys(lost)][-_MAX_SAVES:]
        )
        write_atomically(_get_path(data), msgspec.json.encode(record))


def read(data: DataFolder) -> RestoreRecord:
    """Return the latest restore's record, or an empty one if there was no recent restore."""
    with suppress(OSError, UnicodeError, msgspec.DecodeError):
        record = msgspec.json.decode(_get_path(data).read_bytes(), type=RestoreRecord)
        if time.time() - record.time < RECENT_DAYS * 24 * 60 * 60:
            return record
    return RestoreRecord()


def list_lost_by(record: RestoreRecord, catalogue: Catalogue, author: str) -> list[LostSave]:
    """Return the author's lost saves, except those that a later restore brought back."""
    own = (save for save in record.lost if save.author == author)
    return [save for save in own if catalogue.get_revision_time(save.revision) != save.time]


def _get_path(data: DataFolder) -> Path:
    return data.notes / "restore.json"
