"""Originals, kept byte for byte under their checksums and never altered."""

from dataclasses import dataclass
from hashlib import file_digest
from pathlib import Path

from exhibit.data_folder import DataFolder, sync_folder, write_whole
from exhibit.scans.pixels import ScanError, measure

MOST_GIGABYTES = 2


@dataclass(frozen=True)
class KeptFile:
    sha256: str
    file_name: str
    media_type: str
    size: int
    width: int
    height: int


def checksum(path: Path) -> str:
    try:
        if path.stat().st_size > MOST_GIGABYTES * 10**9:
            raise ScanError(f"{path.name} is larger than {MOST_GIGABYTES} GB.")
        with path.open("rb") as file:
            return file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise ScanError(f"{path.name} cannot be read: {str(error.strerror).lower()}.") from error


def original_path(data: DataFolder, sha256: str) -> Path:
    return data.originals / sha256


def keep(data: DataFolder, path: Path) -> KeptFile:
    """Check that the file is a whole picture, and have it safely on disk before any row names it."""
    sha256 = checksum(path)
    (width, height), media_type = measure(path)
    kept = original_path(data, sha256)
    if not kept.exists():
        write_whole(kept, path.read_bytes())
        sync_folder(kept.parent)
    return KeptFile(sha256, path.name, media_type, kept.stat().st_size, width, height)
