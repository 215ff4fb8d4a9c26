"""Original files, stored byte for byte under their checksums and never altered."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import file_digest
from pathlib import Path

from exhibit.data_folder import DataFolder
from exhibit.disk import rename, sync_file, sync_folder
from exhibit.scans.decoder import ScanError, inspect_file, inspect_trusted_file
from exhibit.scans.geometry import Size

MAX_GIGABYTES = 2


@dataclass(frozen=True)
class StoredFile:
    sha256: str
    file_name: str
    media_type: str
    size: int
    pages: dict[int, Size]


def compute_sha256(path: Path) -> str:
    with _report_read_errors(path.name), path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def get_original_path(data: DataFolder, sha256: str) -> Path:
    return data.originals / sha256


def store_original(data: DataFolder, path: Path, name: str = "", *, is_ours: bool = False) -> StoredFile:
    """Validate a picture file and copy it durably into the originals. Call it before saving its record.

    `is_ours` marks a file that the project made, which gets a quicker check.
    """
    name = name or path.name
    _check_size(path, name)
    found = inspect_trusted_file(path) if is_ours else inspect_file(path, name)
    sha256 = copy_original(data, path, name)
    size = get_original_path(data, sha256).stat().st_size
    return StoredFile(sha256, name, found.media_type, size, found.pages)


def copy_original(data: DataFolder, path: Path, name: str) -> str:
    """Copy a file that has been checked durably into the originals, and return its checksum."""
    sha256 = compute_sha256(path)
    target = get_original_path(data, sha256)
    # Uploading a file again repairs a corrupt copy.
    if not target.exists() or compute_sha256(target) != sha256:
        _copy(path, target, name)
    return sha256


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


def _copy(path: Path, target: Path, name: str) -> None:
    temporary = target.with_name(f".{target.name}.{os.urandom(6).hex()}")
    target.parent.mkdir(exist_ok=True)
    try:
        with path.open("rb") as source, temporary.open("xb") as copy:
            shutil.copyfileobj(source, copy)
            sync_file(copy)
        if compute_sha256(temporary) != target.name:
            raise ScanError(f"{name} changed while it was being read. Add it again.")
        rename(temporary, target)
    finally:
        temporary.unlink(missing_ok=True)
    sync_folder(target.parent)
