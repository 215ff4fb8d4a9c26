"""What a restore took out of the catalogue, kept so that the desk can tell each save's author."""

import sqlite3
import time
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from exhibit.catalogue import copies
from exhibit.catalogue.overruled import DAYS
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.disk import write_whole

_MOST_SAVES = 2000


class LostSave(Struct, frozen=True):
    revision: int
    time: str
    author: str
    number: str | None  # of the object that it was about


class Restoration(Struct, frozen=True):
    time: float = 0
    last_save: str = ""  # the time of the newest save in the backup
    lost: list[LostSave] = []


def note_restore(data: DataFolder, replaced: Path | None) -> None:
    """The old catalogue may be damaged or missing, and then nobody knows what it held."""
    lost = read(data).lost
    with suppress(sqlite3.Error, OSError):
        kept = copies.save_times(data.catalogue)
        if replaced and (old := DataFolder(replaced).catalogue).exists():
            with suppress(sqlite3.Error):
                lost = [*lost, *(LostSave(*row) for row in copies.saves_other_than(old, kept))]
        note = Restoration(time.time(), max(kept, default=""), [*dict.fromkeys(lost)][-_MOST_SAVES:])
        write_whole(_path(data), msgspec.json.encode(note))


def read(data: DataFolder) -> Restoration:
    """Blank unless there has been a restore in the last `DAYS` days."""
    with suppress(OSError, UnicodeError, msgspec.DecodeError):
        note = msgspec.json.decode(_path(data).read_bytes(), type=Restoration)
        if time.time() - note.time < DAYS * 24 * 60 * 60:
            return note
    return Restoration()


def lost_by(note: Restoration, catalogue: Catalogue, author: str) -> list[LostSave]:
    """A later restore may have brought some back."""
    own = (save for save in note.lost if save.author == author)
    return [save for save in own if catalogue.time_of(save.revision) != save.time]


def _path(data: DataFolder) -> Path:
    return data.notes / "restore.json"
