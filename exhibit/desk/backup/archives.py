"""Write the catalogue and its originals to one zip archive. It works while the server runs."""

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

from exhibit.catalogue import db_file
from exhibit.data_folder import DataFolder
from exhibit.database import is_corruption
from exhibit.desk.backup import last_run
from exhibit.desk.backup.bag import BagWriter, iter_chunks
from exhibit.desk.backup.disk_space import require_free_space
from exhibit.desk.backup.last_run import RunResult
from exhibit.desk.jobs import Progress
from exhibit.disk import rename, sync_file, sync_folder
from exhibit.errors import ExhibitError
from exhibit.scans.originals import get_original_path

CATALOGUE, ORIGINALS = "catalogue.db", "originals/"
# Lists the originals that the catalogue names but that the archive lacks or holds damaged.
MISSING_ORIGINALS_FILE = "originals-not-held.txt"
_MAX_UPGRADE_ORIGINALS_BYTES = 10**9
_DOWNLOAD_PATTERN = "exhibit-backup-*.zip"


def build_damage_error(data: DataFolder) -> ExhibitError:
    return ExhibitError(f"{data.catalogue} is damaged: put back a backup with `exhibit restore`.")


def back_up(data: DataFolder, target: Path, progress: Progress) -> RunResult:
    """Write a backup and record its result. A missing or altered original is counted, not fatal."""
    result = write_archive(data, target, progress)
    last_run.write(data, "backup", result)
    return result


def back_up_for_download(data: DataFolder, _author: str, progress: Progress) -> dict[str, Any]:
    """Job task: write a backup for the desk to download.

    Earlier ones are deleted, since they share a disk with the data folder.
    """
    data.backups.mkdir(exist_ok=True)
    target = data.backups / _DOWNLOAD_PATTERN.replace("*", format_timestamp())
    back_up(data, target, progress)
    for earlier in set(data.backups.glob(_DOWNLOAD_PATTERN)) - {target}:
        with suppress(OSError):  # it is being downloaded
            earlier.unlink()
    return {}


def find_download(data: DataFolder) -> Path | None:
    """Return the newest backup made for download, if any."""
    return max(data.backups.glob(_DOWNLOAD_PATTERN), default=None)


def back_up_before_upgrade(data: DataFolder, progress: Progress) -> Path:
    """Write a backup before a migration, and return its path.

    Migrations never touch the originals, so a large set of them is left out.
    """
    data.backups.mkdir(exist_ok=True)
    target = find_unused_path(data.backups / f"before-upgrade-{format_timestamp()}.zip")
    is_small = sum(db_file.get_original_sizes(data.catalogue).values()) <= _MAX_UPGRADE_ORIGINALS_BYTES
    write_archive(data, target, progress, with_originals=is_small)
    return target


def format_timestamp() -> str:
    """Return the local time in a form for file names."""
    return time.strftime("%Y-%m-%d-%H%M%S")


def find_unused_path(path: Path) -> Path:
    """Return `path`, with "+" added to its stem until no such file exists."""
    while path.exists():
        path = path.with_stem(path.stem + "+")
    return path


def write_archive(
    data: DataFolder, target: Path, progress: Progress, *, with_originals: bool = True
) -> RunResult:
    """Write a backup to `target` atomically, and return its result without recording it."""
    if target.suffix.lower() != ".zip" or target.is_dir():
        raise ExhibitError("Give the backup a file name that ends in .zip.")
    if not target.parent.is_dir():
        raise ExhibitError(f"There is no folder called {target.parent} to put the backup in.")
    # Use the same temporary names each time, so that the next backup clears what a power cut leaves.
    suffix = sha256(os.fsencode(f"{socket.gethostname()} {data.root}")).hexdigest()[:12]
    temp_files = [target.with_name(f".unfinished-{kind}.{suffix}") for kind in ("zip", "db")]
    archive, snapshot = temp_files
    with FileLock(data.jobs / "backup.lock"):
        try:
            _remove_temp_files(temp_files)
            progress(0, 0, "Copying the catalogue")
            all_originals = _take_snapshot(data, snapshot)
            included = all_originals if with_originals else {}
            require_free_space(target.parent, sum(included.values()))
            # Owner-only, since it holds private fields and password hashes.
            with open(archive, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
                missing_count = _write_bag(data, file, snapshot, all_originals, included, progress)
                sync_file(file)
            rename(archive, target)
            with suppress(OSError):  # some network shares cannot sync a folder
                sync_folder(target.parent)
        except (OSError, sqlite3.DatabaseError) as error:
            if isinstance(error, sqlite3.DatabaseError) and is_corruption(error):
                raise build_damage_error(data) from error
            cause = str(getattr(error, "strerror", None) or error).lower()
            raise ExhibitError(f"Cannot write the backup to {target.parent} ({cause}).") from error
        finally:
            with suppress(OSError):
                _remove_temp_files(temp_files)
    size = target.stat().st_size
    return RunResult(
        time=time.time(),
        path=str(target),
        size=size,
        originals=len(all_originals),
        problem_count=missing_count,
    )


def _remove_temp_files(paths: list[Path]) -> None:
    for path in paths:
        path.unlink(missing_ok=True)
        path.with_name(f"{path.name}-journal").unlink(missing_ok=True)


def _take_snapshot(data: DataFolder, snapshot: Path) -> dict[str, int]:
    """Copy the catalogue to `snapshot`, and return the size of each original that it names, by checksum.

    An original is on disk before any row names it and is never removed, so the backup is consistent.
    """
    snapshot.touch(0o600)
    db_file.copy(data.catalogue, snapshot)
    if db_file.check_integrity(snapshot):
        raise build_damage_error(data)
    return db_file.get_original_sizes(snapshot)


def _write_bag(
    data: DataFolder,
    file: IO[bytes],
    snapshot: Path,
    all_originals: dict[str, int],
    included: dict[str, int],
    progress: Progress,
) -> int:
    """Write the snapshot and the `included` originals, and return how many of all were not saved intact."""
    done, total = 0, snapshot.stat().st_size + sum(included.values())

    def read_with_progress(source: IO[bytes], doing: str) -> Iterator[bytes]:
        nonlocal done
        for chunk in iter_chunks(source):
            done += len(chunk)
            progress(min(done, total), total, doing)
            yield chunk

    def read_until_error(source: IO[bytes], doing: str) -> Iterator[bytes]:
        with suppress(OSError):  # a bad sector shows in the checksum
            yield from read_with_progress(source, doing)

    intact = set()
    with zipfile.ZipFile(file, "w") as archive:
        bag = BagWriter(archive)
        with snapshot.open("rb") as source:
            bag.add(CATALOGUE, read_with_progress(source, "Saving the catalogue"), compressed=True)
        for number, checksum in enumerate(included, 1):
            try:
                source = get_original_path(data, checksum).open("rb")
            except OSError:
                continue
            with source:
                content = read_until_error(source, f"Saving original {number:,} of {len(included):,}")
                if bag.add(ORIGINALS + checksum, content, compressed=False) == checksum:
                    intact.add(checksum)
        missing = [checksum for checksum in all_originals if checksum not in intact]
        bag.finish(
            {"External-Description": "A backup of an exhibit. Put it back with `exhibit restore`."},
            {MISSING_ORIGINALS_FILE: "".join(f"{checksum}\n" for checksum in missing)} if missing else {},
        )
    return len(missing)
