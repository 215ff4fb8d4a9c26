"""The cache folder: files that can be made again, kept under a limit by dropping the least recently used."""

import os
import shutil
import threading
import time
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from exhibit.data_folder import DataFolder
from exhibit.disk import rename

LIMIT_VARIABLE = "EXHIBIT_CACHE_MB"
DEFAULT_MEGABYTES = 5000
_LEFT_FREE_BYTES = 500_000_000  # for the catalogue, which matters more
# Several processes write here. Each looks the folder over again once it has added this share of the limit,
_SHARE_BETWEEN_LOOKS = 0.05
# and then leaves room for itself and two others.
_SHARE_KEPT = 1 - 3 * _SHARE_BETWEEN_LOOKS
_USE_NOTED_EVERY_SECONDS = 60

_allowances: dict[Path, float] = {}
_trimming = threading.Lock()


def place(data: DataFolder, recipe: str) -> Path:
    """Where the file is kept that this recipe makes. The recipe must name all that decides its content."""
    name = sha256(recipe.encode()).hexdigest()
    return data.cache.joinpath("pictures", name[:2], name)


def checksum(content: bytes, number: int = 0) -> int:
    """It differs for each numbered piece of a file, and a file that a power cut left as zeros fails it."""
    return zlib.crc32(content, number + 1)


def read(path: Path) -> bytes | None:
    """What `cached` stored there, unless it has gone or been damaged."""
    with suppress(OSError), path.open("rb") as file:
        expected, content = file.read(4), file.read()
        if expected == checksum(content).to_bytes(4):
            note_use(path)
            return content
    return None


def cached(data: DataFolder, recipe: str, make: Callable[[], bytes]) -> bytes:
    path = place(data, recipe)
    content = read(path)
    if content is None:
        content = make()
        store(data, path, [checksum(content).to_bytes(4), content])
    return content


def store(data: DataFolder, path: Path, pieces: Iterable[bytes]) -> None:
    """Keep the file if there is room. A full disk costs speed, not the picture."""
    unfinished = path.with_name(f".{path.name}.{os.urandom(6).hex()}")
    with suppress(OSError):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with unfinished.open("xb") as file:
                size = sum(map(file.write, pieces))
            rename(unfinished, path)
        finally:
            unfinished.unlink(missing_ok=True)
        _count(data, size)


def note_use(path: Path) -> None:
    """A file's modified time stands for its last use, since many disks do not record reading."""
    with suppress(OSError):
        if abs(time.time() - path.stat().st_mtime) > _USE_NOTED_EVERY_SECONDS:
            os.utime(path)


def _count(data: DataFolder, added: int) -> None:
    with _trimming:
        allowance = _allowances.get(data.cache, 0) - added
        _allowances[data.cache] = allowance if allowance > 0 else _trim(data.cache)


def _trim(folder: Path) -> float:
    """Make room, and say how much may be added before the next look."""
    files = []
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):  # another process has just removed it
                facts = (path := Path(parent, name)).lstat()
                files.append((facts.st_mtime_ns, facts.st_size, path))
    used = sum(size for _, size, _ in files)
    limit = max(0, min(_chosen_limit(), used + shutil.disk_usage(folder).free - _LEFT_FREE_BYTES))
    for _, size, path in sorted(files):
        if used <= limit * _SHARE_KEPT:
            break
        with suppress(OSError):
            path.unlink(missing_ok=True)
            used -= size
    return limit * _SHARE_BETWEEN_LOOKS


def _chosen_limit() -> int:
    chosen = os.environ.get(LIMIT_VARIABLE, "").strip()
    return (int(chosen) if chosen.isdecimal() else DEFAULT_MEGABYTES) * 1_000_000
