"""Check for free disk space, and format sizes and counts."""

import shutil
from pathlib import Path

from exhibit.errors import ExhibitError

_SPARE_BYTES = 1_000_000


def format_size(size: int) -> str:
    return f"{size / 10**9:,.1f} GB" if size >= 10**9 else f"{size / 10**6:.1f} MB"


def require_free_space(folder: Path, size: int) -> None:
    """Raise `ExhibitError` unless the folder's disk has room for `size` bytes, and a little to spare."""
    free = shutil.disk_usage(folder).free
    if free < size + _SPARE_BYTES:
        raise ExhibitError(
            f"The disk that holds {folder} is too full: this needs {format_size(size + _SPARE_BYTES)}"
            f" and {format_size(free)} is free."
        )
