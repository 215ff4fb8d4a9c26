"""Restore a data folder from a backup.

The archive is unpacked and checked in a staging folder, whose name records the stage reached.
Until it is "checked", nothing else has been touched. From then on every step is a rename that can be
resumed, so the next start finishes an interrupted restore.
"""

import os
import re
import shutil
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from exhibit.catalogue import db_file
from exhibit.data_folder import DataFolder
from exhibit.desk import folder_lock
from exhibit.desk.backup import bag, lost_saves
from exhibit.desk.backup.archives import (
    CATALOGUE,
    MISSING_ORIGINALS_FILE,
    ORIGINALS,
    find_unused_path,
    format_timestamp,
)
from exhibit.desk.backup.bag import PAYLOAD, BagError, BagReader
from exhibit.desk.backup.disk_space import require_free_space
from exhibit.desk.backup.verify import check_original
from exhibit.desk.jobs import Progress
from exhibit.disk import rename, sync_file, sync_folder
from exhibit.errors import ExhibitError
from exhibit.scans.originals import get_original_path

_STAGES = (".restore-unpacking", ".restore-checked", ".restore-placing")
_SQLITE_SUFFIXES = ("-wal", "-shm", "-journal", "")


@dataclass(frozen=True)
class RestoreResult:
    originals: int
    wanting: int  # how many originals were intact in neither the archive nor the data folder
    replaced: Path | None  # a data folder that holds what was there before


def restore(data: DataFolder, archive: Path, progress: Progress) -> RestoreResult:
    """Verify the archive, then replace the data folder's contents with it, setting the old ones aside."""
    new_folders = [folder for folder in (data.root, *data.root.parents) if not folder.exists()]
    try:
        with bag.open_bag(archive) as reader:
            data.root.mkdir(parents=True, exist_ok=True)
            with folder_lock.try_exclusive(data) as is_exclusive:
                if not is_exclusive:
                    raise ExhibitError(
                        f"Nothing was restored: a server or other work is still running on {data.root},"
                        " so stop it first."
                    )
                _refuse_newer(data)
                for folder in filter(os.path.ismount, (data.originals, data.jobs, data.cache)):
                    raise ExhibitError(
                        f"Nothing was restored: {folder} is a disk of its own, and cannot be moved."
                    )
                finish(data)
                originals, missing_count = _unpack(data, reader, progress)
                replaced = finish(data)
                lost_saves.record_restore(data, replaced)
                return RestoreResult(originals, missing_count, replaced)
    except BagError as error:
        raise ExhibitError(f"Nothing was restored from {archive.name}: {error}.") from error
    finally:
        with suppress(OSError):  # only while they are empty
            for folder in new_folders:
                folder.rmdir()


def is_unfinished(data: DataFolder) -> bool:
    """Return whether a restore was interrupted after its archive had been checked."""
    return any((data.root / stage).exists() for stage in _STAGES[1:])


def finish(data: DataFolder) -> Path | None:
    """Complete a checked restore, or discard an unchecked one. The caller must hold the exclusive lock.

    Return the folder that holds the replaced data, if any.
    """
    unpacking, checked, placing = (data.root / stage for stage in _STAGES)
    shutil.rmtree(unpacking, ignore_errors=True)
    if checked.exists():
        _move([*_list_database_files(data.catalogue), data.originals, data.jobs], checked / "replaced")
        # These refer to records or users that may differ in the restored catalogue.
        outdated = [*_list_database_files(data.sessions), *_list_database_files(data.tables), data.cache]
        _move([*outdated, data.notes / "check.json"], checked / "outdated")
        rename(checked, placing)
        sync_folder(data.root)
    if not placing.exists():
        return None
    unpacked, replaced = DataFolder(placing), None
    _move([unpacked.originals, unpacked.catalogue], data.root)
    if any(not path.is_dir() for path in (placing / "replaced").rglob("*")):
        data.replaced.mkdir(exist_ok=True)
        replaced = rename(placing / "replaced", find_unused_path(data.replaced / format_timestamp()))
        sync_folder(data.replaced)
    rename(placing, unpacking)
    shutil.rmtree(unpacking, ignore_errors=True)
    return replaced


def _refuse_newer(data: DataFolder) -> None:
    with suppress(sqlite3.DatabaseError):  # a damaged catalogue is the usual reason to restore
        if db_file.get_format(data.catalogue).is_newer:
            raise ExhibitError(
                f"Nothing was restored: {data.root} comes from a newer version of the exhibit,"
                " so choose an empty folder with --data."
            )


def _unpack(data: DataFolder, reader: BagReader, progress: Progress) -> tuple[int, int]:
    """Unpack and check the bag. Return how many originals it names, and how many are missing or damaged."""
    if CATALOGUE not in reader.payload or not all(
        re.fullmatch(f"{ORIGINALS}[0-9a-f]{{64}}", name) for name in reader.payload.keys() - {CATALOGUE}
    ):
        raise BagError("it is not a backup of an exhibit")
    unpacked = DataFolder(data.root / _STAGES[0])
    try:
        unpacked.originals.mkdir(parents=True)
        require_free_space(data.root, reader.payload[CATALOGUE])
        progress(0, 0, "Checking the catalogue")
        _write(unpacked.catalogue, reader.read_chunks(PAYLOAD + CATALOGUE))
        checksums = _check_catalogue(unpacked.catalogue)
        missing_count = _unpack_originals(data, unpacked, reader, checksums, progress)
        for folder in (unpacked.originals, unpacked.root):
            sync_folder(folder)
        rename(unpacked.root, data.root / _STAGES[1])
        sync_folder(data.root)
    finally:
        shutil.rmtree(unpacked.root, ignore_errors=True)
    return len(checksums), missing_count


def _check_catalogue(path: Path) -> list[str]:
    """Check a backup's catalogue, and return the checksums of the originals that it names."""
    try:
        db_format = db_file.get_format(path)
        if db_format.is_newer:
            raise BagError("it comes from a newer version of the exhibit, so upgrade first")
        checksums = [] if db_format.is_blank else list(db_file.get_original_sizes(path))
        if (
            db_format.is_blank
            or db_file.check_integrity(path)
            or not all(re.fullmatch("[0-9a-f]{64}", n) for n in checksums)
        ):
            raise BagError("its catalogue is damaged")
    except (sqlite3.DatabaseError, KeyError, TypeError) as error:
        raise BagError("its catalogue is damaged") from error
    return checksums


def _unpack_originals(
    data: DataFolder, unpacked: DataFolder, reader: BagReader, checksums: list[str], progress: Progress
) -> int:
    """Unpack the originals, reusing intact ones in the data folder. Return how many are not intact."""
    missing = {name for name in checksums if reader.checksum(PAYLOAD + ORIGINALS + name) != name}
    if unexplained := missing - set(
        reader.text(MISSING_ORIGINALS_FILE).split() if reader.checksum(MISSING_ORIGINALS_FILE) else ()
    ):
        raise BagError(f"the original {min(unexplained)} is missing or altered")
    absent = [name for name in checksums if not get_original_path(data, name).exists()]
    require_free_space(data.root, sum(reader.payload.get(ORIGINALS + name, 0) for name in absent))
    for number, name in enumerate(checksums, 1):
        progress(number - 1, len(checksums), f"Checking original {number:,} of {len(checksums):,}")
        chunks = (
            reader.read_chunks(PAYLOAD + ORIGINALS + name) if ORIGINALS + name in reader.payload else None
        )
        if check_original(data, name) == "whole":
            for _chunk in chunks or ():  # read it anyway, so that a damaged archive is refused
                pass
            _link_or_copy(get_original_path(data, name), get_original_path(unpacked, name))
            missing.discard(name)
        elif chunks:
            _write(get_original_path(unpacked, name), chunks)
    return len(missing)


def _link_or_copy(source: Path, path: Path) -> None:
    """Hard-link an original, which is safe because it never changes, or copy it if linking fails."""
    try:
        os.link(source, path)
    except OSError:
        with source.open("rb") as file:
            _write(path, bag.iter_chunks(file))


def _write(path: Path, chunks: Iterable[bytes]) -> None:
    with path.open("xb") as file:
        file.writelines(chunks)
        sync_file(file)


def _list_database_files(database: Path) -> list[Path]:
    return [database.with_name(database.name + suffix) for suffix in _SQLITE_SUFFIXES]


def _move(paths: list[Path], into: Path) -> None:
    into.mkdir(exist_ok=True)
    for path in filter(os.path.lexists, paths):
        rename(path, into / path.name)
    sync_folder(into)
