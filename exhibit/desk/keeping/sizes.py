"""Check for free disk space, and format sizes and counts."""

import shutil
from pathlib import Path

from exhibit.errors import ExhibitError

_SPARE_BYTES = 1_000_000


def size_in_words(size: int) -> str:
    return f"{size / 10**9:,.1f} GB" if size >= 10**9 else f"{size / 10**6:.1f} MB"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def need_room(folder: Path, size: int) -> None:
    """Raise `ExhibitError` unless the folder's disk has room for `size` bytes, and a little to spare."""
    free = shutil.disk_usage(folder).free
    if free < size + _SPARE_BYTES:
        raise ExhibitError(
            f"The disk that holds {folder} is too full: this needs {size_in_words(size + _SPARE_BYTES)}"
            f" and {size_in_words(free)} is free."
        )
