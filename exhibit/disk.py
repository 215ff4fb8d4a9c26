"""Durable file writes and renames, which survive a power cut on each operating system."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import IO

_RENAME_RETRY_SECONDS = (0.02, 0.05, 0.1, 0.2, 0.5, 1, 1, 2)


def write_atomically(path: Path, content: bytes) -> None:
    """Write a file atomically, so that neither a reader nor a power cut can see half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.urandom(6).hex()}")
    try:
        with temporary.open("xb") as file:
            file.write(content)
            sync_file(file)
        rename(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)


def sync_file(file: IO[bytes]) -> None:
    file.flush()
    _sync(file.fileno())


def sync_folder(folder: Path) -> None:
    """Flush a folder's entries to disk, so that new and renamed files survive a power cut."""
    if sys.platform == "win32":  # Windows cannot open a folder as a file.
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        _sync(descriptor)
    finally:
        os.close(descriptor)


def rename(source: Path, target: Path) -> Path:
    """Rename a file, replacing `target`. Retry on Windows, where a virus scanner may have either open."""
    for pause in _RENAME_RETRY_SECONDS if sys.platform == "win32" else ():
        with suppress(PermissionError):
            return source.replace(target)
        time.sleep(pause)
    return source.replace(target)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # where fsync stops at the drive's cache
        import fcntl

        with suppress(OSError):  # network shares refuse it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)
