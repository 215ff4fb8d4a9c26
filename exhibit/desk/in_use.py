"""Knowing whether any other process is using a data folder. The system lets go however a process ends."""

import os
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from exhibit.data_folder import DataFolder
from exhibit.database import LOCK_WAIT_SECONDS
from exhibit.desk import jobs
from exhibit.errors import ExhibitError

# A process works on one folder, and holds it until it ends.
_held: list[int] = []

if sys.platform == "win32":

    def _hold(data: DataFolder, *, alone: bool) -> int | None:
        """Windows will not delete a file that is open, nor share one that is to be deleted on closing."""
        path = data.root / "in-use"
        try:
            if alone:
                path.unlink(missing_ok=True)
            return os.open(path, os.O_CREAT | (os.O_EXCL | os.O_TEMPORARY if alone else os.O_RDONLY))
        except (PermissionError, FileExistsError):
            return None

else:
    import fcntl

    def _hold(data: DataFolder, *, alone: bool) -> int | None:
        """The lock is on the folder itself, so taking it writes nothing."""
        descriptor = os.open(data.root, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(descriptor)
            return None
        return descriptor


def join(data: DataFolder) -> None:
    """Count as a user of the folder from now on. Any number of processes may."""
    _leave()
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while (descriptor := _hold(data, alone=False)) is None:
        if time.monotonic() > deadline:
            raise ExhibitError(f"A backup is being restored into {data.root}: try again when that is done.")
        time.sleep(0.05)
    _held.append(descriptor)


@contextmanager
def alone(data: DataFolder) -> Iterator[bool]:
    """Whether nothing else is using the folder. If so, nothing can start to until the block ends."""
    _leave()
    descriptor = _hold(data, alone=True)
    try:
        yield descriptor is not None and not _has_jobs(data)
    finally:
        if descriptor is not None:
            os.close(descriptor)


def _has_jobs(data: DataFolder) -> bool:
    """A job outlives a server that is killed."""
    try:
        return any(data.jobs.glob("*.db")) and bool(jobs.unfinished(data))
    except sqlite3.DatabaseError:
        return False


def _leave() -> None:
    while _held:
        os.close(_held.pop())
