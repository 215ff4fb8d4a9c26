"""The disk cache of generated files. The least recently used are deleted to stay under a size limit."""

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

# Raise this when an original may be drawn differently, so that no cache here or in a browser keeps the old.
VERSION = 2
LIMIT_VARIABLE = "EXHIBIT_CACHE_MB"
DEFAULT_MEGABYTES = 5000
_MIN_FREE_BYTES = 500_000_000  # for the catalogue, which matters more
# Several processes write here. Each trims the folder once it has added this share of the limit,
_SHARE_BETWEEN_TRIMS = 0.05
# and then leaves room for itself and two others.
_SHARE_AFTER_TRIM = 1 - 3 * _SHARE_BETWEEN_TRIMS
_TOUCH_INTERVAL_SECONDS = 60

_allowances: dict[Path, float] = {}
_trim_lock = threading.Lock()


def get_path(data: DataFolder, key: str) -> Path:
    """Return the path for a cache key. The key must include everything that decides the file's content."""
    name = sha256(f"{VERSION} {key}".encode()).hexdigest()
    return data.cache.joinpath("pictures", name[:2], name)


def compute_checksum(content: bytes, number: int = 0) -> int:
    """Return a CRC-32 seeded by the piece's number, to catch a wrong piece or one zeroed by a power cut."""
    return zlib.crc32(content, number + 1)


def read(path: Path) -> bytes | None:
    """Return the content that `get_or_create` stored at this path, or None if it is missing or corrupt."""
    with suppress(OSError), path.open("rb") as file:
        expected, content = file.read(4), file.read()
        if expected == compute_checksum(content).to_bytes(4):
            touch(path)
            return content
    return None


def get_or_create(data: DataFolder, key: str, make: Callable[[], bytes]) -> bytes:
    """Return the cached content for this key, or else call `make` and cache its result."""
    path = get_path(data, key)
    content = read(path)
    if content is None:
        content = make()
        store(data, path, [compute_checksum(content).to_bytes(4), content])
    return content


def store(data: DataFolder, path: Path, pieces: Iterable[bytes]) -> bytes | None:
    """Write a file to the cache. Return its content if it cannot be kept, as on a full disk."""
    temporary, to_come = path.with_name(f".{path.name}.{os.urandom(6).hex()}"), iter(pieces)
    size, unwritten = 0, b""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("xb") as file:
            for unwritten in to_come:
                file.write(unwritten)
                file.flush()
                size, unwritten = size + len(unwritten), b""
        rename(temporary, path)
    except OSError:
        return b"".join([temporary.read_bytes()[:size] if size else b"", unwritten, *to_come])
    finally:
        with suppress(OSError):
            temporary.unlink()
    with suppress(OSError), path.open("rb") as stored:
        _track_growth(data, size)
        if not path.exists():  # the cache has no room for it
            return stored.read()
    return None


def touch(path: Path) -> None:
    """Record a use of the file in its modified time, since many disks do not record access times."""
    with suppress(OSError):
        if abs(time.time() - path.stat().st_mtime) > _TOUCH_INTERVAL_SECONDS:
            os.utime(path)


def _track_growth(data: DataFolder, added: int) -> None:
    with _trim_lock:
        allowance = _allowances.get(data.cache, 0) - added
        _allowances[data.cache] = allowance if allowance > 0 else _trim(data.cache)


def _trim(folder: Path) -> float:
    """Delete the oldest files to make room. Return how many bytes may be added before the next trim."""
    files = []
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):  # another process has just removed it
                stat = (path := Path(parent, name)).lstat()
                files.append((stat.st_mtime_ns, stat.st_size, path))
    used = sum(size for _, size, _ in files)
    limit = max(0, min(_get_limit_bytes(), used + shutil.disk_usage(folder).free - _MIN_FREE_BYTES))
    for _, size, path in sorted(files):
        if used <= limit * _SHARE_AFTER_TRIM:
            break
        with suppress(OSError):
            path.unlink(missing_ok=True)
            used -= size
    return limit * _SHARE_BETWEEN_TRIMS


def _get_limit_bytes() -> int:
    configured = os.environ.get(LIMIT_VARIABLE, "").strip()
    return (int(configured) if configured.isdecimal() else DEFAULT_MEGABYTES) * 1_000_000
