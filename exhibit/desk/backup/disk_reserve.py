"""A spare file that is deleted when the disk fills. With no free space, SQLite cannot read the catalogue."""

import os
import shutil
import sqlite3
from contextlib import suppress

from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.disk import write_atomically

_RESERVE_BYTES = 8_000_000
_FULL_BYTES = 500_000
_REFILL_ABOVE_BYTES = 4 * _RESERVE_BYTES


def release_if_disk_full(data: DataFolder) -> bool:
    """Delete the reserve file if the disk is full, and return whether it is full."""
    with suppress(OSError):
        if shutil.disk_usage(data.root).free < _FULL_BYTES:
            data.reserve.unlink(missing_ok=True)
            return True
    return False


class DiskReserve:
    """Releases and recreates the reserve file. Call `maintain` every few seconds, from one thread."""

    def __init__(self, data: DataFolder) -> None:
        self._data = data
        self._held_open: Catalogue | None = None

    def maintain(self) -> None:
        with suppress(OSError, sqlite3.Error):
            if release_if_disk_full(self._data):
                # An open connection makes SQLite keep its WAL files, so nothing else can take their space.
                self._held_open = self._held_open or Catalogue(self._data.catalogue)
                self._held_open.latest_revision()
            elif (
                not self._data.reserve.exists()
                and shutil.disk_usage(self._data.root).free > _REFILL_ABOVE_BYTES
            ):
                write_atomically(
                    self._data.reserve, os.urandom(_RESERVE_BYTES)
                )  # random, so it cannot be compressed
                if self._held_open:
                    self._held_open.close()
                    self._held_open = None
