"""Shared and exclusive locks on a data folder. The operating system releases them when a process ends."""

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

# A process uses one folder, and holds its shared lock until it exits.
_held_descriptors: list[int] = []

if sys.platform == "win32":

    def _try_lock(data: DataFolder, *, exclusive: bool) -> int | None:
        """Return a descriptor that holds the lock, or None if it is taken.

        Windows will not delete an open file, nor share one that is to be deleted on closing.
        """
        path = data.root / "in-use"
        try:
            if exclusive:
                path.unlink(missing_ok=True)
            return os.open(path, os.O_CREAT | (os.O_EXCL | os.O_TEMPORARY if exclusive else os.O_RDONLY))
        except (PermissionError, FileExistsError):
            return None

else:
    import fcntl

    def _try_lock(data: DataFolder, *, exclusive: bool) -> int | None:
        """Return a descriptor that holds the lock, or None if it is taken.

        The lock is on the folder itself, so taking it writes nothing.
        """
        descriptor = os.open(data.root, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, (fcntl.LOCK_EX if exclusive else fcntl.LOCK_SH) | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(descriptor)
            return None
        return descriptor


def acquire_shared(data: DataFolder) -> None:
    """Take a shared lock on the folder for the rest of this process, waiting briefly for a restore."""
    _release_shared()
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while (descriptor := _try_lock(data, exclusive=False)) is None:
        if time.monotonic() > deadline:
            raise ExhibitError(f"A backup is being restored into {data.root}: try again when that is done.")
        time.sleep(0.05)
    _held_descriptors.append(descriptor)


@contextmanager
def try_exclusive(data: DataFolder) -> Iterator[bool]:
    """Try to lock the folder exclusively for the block. Yield True if no other process or job is using it."""
    _release_shared()
    descriptor = _try_lock(data, exclusive=True)
    try:
        yield descriptor is not None and not _has_unfinished_jobs(data)
    finally:
        if descriptor is not None:
            os.close(descriptor)


def _has_unfinished_jobs(data: DataFolder) -> bool:
    """Return whether a job is unfinished. Jobs keep running after their server is killed."""
    try:
        return any(data.jobs.glob("*.db")) and bool(jobs.list_unfinished(data))
    except sqlite3.DatabaseError:
        return False


def _release_shared() -> None:
    while _held_descriptors:
        os.close(_held_descriptors.pop())
