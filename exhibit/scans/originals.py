"""Original files, stored byte for byte under their checksums and never altered."""

import hashlib
import os
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, TYPE_CHECKING

from exhibit.data_folder import DataFolder
from exhibit.disk import rename, sync_file, sync_folder
from exhibit.scans.decoder import ScanError, check_format, inspect_file, inspect_trusted_file
from exhibit.scans.geometry import Size

if TYPE_CHECKING:
    from exhibit.scans.raster import Raster

MAX_GIGABYTES = 2
_CHUNK_BYTES = 2**21


@dataclass(frozen=True)
class StoredFile:
    sha256: str
    file_name: str
    media_type: str
    size: int
    pages: dict[int, Size]


def compute_sha256(path: Path) -> str:
    with _report_read_errors(path.name), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def get_original_path(data: DataFolder, sha256: str) -> Path:
    return data.originals / sha256


def store_original(
    data: DataFolder,
    path: Path,
    name: str = "",
    *,
    is_ours: bool = False,
    read_page: Callable[[DataFolder, str, int, "Raster"], None] | None = None,
) -> StoredFile:
    """Validate a picture file and copy it durably into the originals. Call it before saving its record.

    `is_ours` marks a file that the project made, which gets a quicker check. `read_page` is as in
    `inspect_file`, and is first given the data folder and the file's checksum.
    """
    name = name or path.name
    _check_size(path, name)
    check_format(path, name)
    # The copy is what is checked, since the file itself could still change.
    with _copying(data, path, name) as (copy, sha256):
        if is_ours:
            found = inspect_trusted_file(copy, name)
        else:
            found = inspect_file(copy, name, partial(read_page, data, sha256) if read_page else None)
    size = get_original_path(data, sha256).stat().st_size
    return StoredFile(sha256, name, found.media_type, size, found.pages)


def copy_original(data: DataFolder, path: Path, name: str) -> str:
    """Copy a file that has been checked durably into the originals, and return its checksum."""
    with _copying(data, path, name) as (_, sha256):
        return sha256


@contextmanager
def _copying(data: DataFolder, path: Path, name: str) -> Iterator[tuple[Path, str]]:
    """Yield a copy of the file and its checksum. The copy becomes an original unless the block fails."""
    data.originals.mkdir(exist_ok=True)
    temporary = data.originals / f".new.{os.urandom(6).hex()}"
    try:
        with temporary.open("xb") as copy, ThreadPoolExecutor(1) as helper:
            sha256 = _copy_and_hash(path, name, copy, helper)
            synced = helper.submit(sync_file, copy)
            yield temporary, sha256
            synced.result()
        target = get_original_path(data, sha256)
        # Uploading a file again repairs a corrupt copy.
        if not target.exists() or compute_sha256(target) != sha256:
            rename(temporary, target)
            sync_folder(target.parent)
    finally:
        temporary.unlink(missing_ok=True)


def _check_size(path: Path, name: str) -> None:
    with _report_read_errors(name):
        if path.stat().st_size > MAX_GIGABYTES * 10**9:
            raise ScanError(f"{name} is larger than {MAX_GIGABYTES} GB.")
    if not path.is_file():
        raise ScanError(f"{name} is not a file.")


@contextmanager
def _report_read_errors(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ScanError(f"{name} cannot be read: {str(error.strerror).lower()}.") from error


def _copy_and_hash(path: Path, name: str, copy: IO[bytes], helper: Executor) -> str:
    """Copy a file and return its checksum, which `helper` works out meanwhile."""
    digest, before = hashlib.sha256(), path.stat()
    hashed = helper.submit(digest.update, b"")
    for chunk in _read_chunks(path, name):
        hashed.result()
        hashed = helper.submit(digest.update, chunk)
        copy.write(chunk)
    hashed.result()
    copy.flush()
    if (copy.tell(), path.stat().st_mtime_ns) != (before.st_size, before.st_mtime_ns):
        raise ScanError(f"{name} changed while it was being read. Add it again.")
    return digest.hexdigest()


def _read_chunks(path: Path, name: str) -> Iterator[bytes]:
    with _report_read_errors(name), path.open("rb") as file:
        yield from iter(partial(file.read, _CHUNK_BYTES), b"")
