"""One archive of the catalogue and its originals, made while the exhibit runs."""

import os
import socket
import sqlite3
import time
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import IO, Any

from filelock import FileLock

from exhibit.catalogue import copies
from exhibit.data_folder import DataFolder
from exhibit.database import is_damage
from exhibit.desk.jobs import Progress
from exhibit.desk.keeping import notes
from exhibit.desk.keeping.bag import BagWriter, pieces_of
from exhibit.desk.keeping.notes import Note
from exhibit.desk.keeping.sizes import need_room
from exhibit.disk import rename, sync_file, sync_folder
from exhibit.errors import ExhibitError
from exhibit.scans.originals import original_path

CATALOGUE, ORIGINALS = "catalogue.db", "originals/"
# Lists the originals that the catalogue names but that the archive does not hold whole.
WANTING = "originals-not-held.txt"
_LARGEST_UPGRADE_ORIGINALS = 10**9
_FOR_DOWNLOAD = "exhibit-backup-*.zip"


def damaged(data: DataFolder) -> ExhibitError:
    return ExhibitError(f"{data.catalogue} is damaged: put back a backup with `exhibit restore`.")


def back_up(data: DataFolder, target: Path, progress: Progress) -> Note:
    """A missing or altered original is counted as a problem, and does not stop the rest being saved."""
    note = write_archive(data, target, progress)
    notes.write(data, "backup", note)
    return note


def for_download(data: DataFolder, _author: str, progress: Progress) -> dict[str, Any]:
    """The desk's job. Only the newest such file is kept, since it shares a disk with what it copies."""
    data.backups.mkdir(exist_ok=True)
    target = data.backups / _FOR_DOWNLOAD.replace("*", time_in_name())
    back_up(data, target, progress)
    for earlier in set(data.backups.glob(_FOR_DOWNLOAD)) - {target}:
        with suppress(OSError):  # it is being downloaded
            earlier.unlink()
    return {}


def ready_for_download(data: DataFolder) -> Path | None:
    return max(data.backups.glob(_FOR_DOWNLOAD), default=None)


def before_upgrade(data: DataFolder, progress: Progress) -> Path:
    """An upgrade never touches the originals, so a large set of them is left where it is."""
    data.backups.mkdir(exist_ok=True)
    target = unused(data.backups / f"before-upgrade-{time_in_name()}.zip")
    is_small = sum(copies.originals_named(data.catalogue).values()) <= _LARGEST_UPGRADE_ORIGINALS
    write_archive(data, target, progress, with_originals=is_small)
    return target


def time_in_name() -> str:
    return time.strftime("%Y-%m-%d-%H%M%S")


def unused(path: Path) -> Path:
    while path.exists():
        path = path.with_stem(path.stem + "+")
    return path


def write_archive(data: DataFolder, target: Path, progress: Progress, *, with_originals: bool = True) -> Note:
    if target.suffix.lower() != ".zip" or target.is_dir():
        raise ExhibitError("Give the backup a file name that ends in .zip.")
    if not target.parent.is_dir():
        raise ExhibitError(f"There is no folder called {target.parent} to put the backup in.")
    # The same names each time, so that what a power cut leaves is cleared by the next backup.
    ours = sha256(os.fsencode(f"{socket.gethostname()} {data.root}")).hexdigest()[:12]
    unfinished = [target.with_name(f".unfinished-{kind}.{ours}") for kind in ("zip", "db")]
    archive, snapshot = unfinished
    with FileLock(data.jobs / "backup.lock"):
        try:
            _remove(unfinished)
            progress(0, 0, "Copying the catalogue")
            named = _take_snapshot(data, snapshot)
            wanted = named if with_originals else {}
            need_room(target.parent, sum(wanted.values()))
            # It holds private fields and the hashes of passwords.
            with open(archive, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
                wanting = _write_bag(data, file, snapshot, named, wanted, progress)
                sync_file(file)
            rename(archive, target)
            with suppress(OSError):  # some shares cannot
                sync_folder(target.parent)
        except (OSError, sqlite3.DatabaseError) as error:
            if isinstance(error, sqlite3.DatabaseError) and is_damage(error):
                raise damaged(data) from error
            cause = str(getattr(error, "strerror", None) or error).lower()
            raise ExhibitError(f"Cannot write the backup to {target.parent} ({cause}).") from error
        finally:
            with suppress(OSError):
                _remove(unfinished)
    size = target.stat().st_size
    return Note(time=time.time(), path=str(target), size=size, originals=len(named), problem_count=wanting)


def _remove(unfinished: list[Path]) -> None:
    for path in unfinished:
        path.unlink(missing_ok=True)
        path.with_name(f"{path.name}-journal").unlink(missing_ok=True)


def _take_snapshot(data: DataFolder, snapshot: Path) -> dict[str, int]:
    """An original is on disk before any row names it and is never removed, so this fixes the whole state."""
    snapshot.touch(0o600)
    copies.copy(data.catalogue, snapshot)
    if copies.faults(snapshot):
        raise damaged(data)
    return copies.originals_named(snapshot)


def _write_bag(
    data: DataFolder,
    file: IO[bytes],
    snapshot: Path,
    named: dict[str, int],
    wanted: dict[str, int],
    progress: Progress,
) -> int:
    """Returns how many originals it could not save whole."""
    done, total = 0, snapshot.stat().st_size + sum(wanted.values())

    def pieces(source: IO[bytes], doing: str) -> Iterator[bytes]:
        nonlocal done
        for piece in pieces_of(source):
            done += len(piece)
            progress(min(done, total), total, doing)
            yield piece

    def as_far_as_readable(source: IO[bytes], doing: str) -> Iterator[bytes]:
        with suppress(OSError):  # a bad sector shows in the checksum
            yield from pieces(source, doing)

    whole = set()
    with zipfile.ZipFile(file, "w") as archive:
        bag = BagWriter(archive)
        with snapshot.open("rb") as source:
            bag.add(CATALOGUE, pieces(source, "Saving the catalogue"), compressed=True)
        for number, checksum in enumerate(wanted, 1):
            try:
                source = original_path(data, checksum).open("rb")
            except OSError:
                continue
            with source:
                content = as_far_as_readable(source, f"Saving original {number:,} of {len(wanted):,}")
                if bag.add(ORIGINALS + checksum, content, compressed=False) == checksum:
                    whole.add(checksum)
        wanting = [checksum for checksum in named if checksum not in whole]
        bag.finish(
            {"External-Description": "A backup of an exhibit. Put it back with `exhibit restore`."},
            {WANTING: "".join(f"{checksum}\n" for checksum in wanting)} if wanting else {},
        )
    return len(wanting)
