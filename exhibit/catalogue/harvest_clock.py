"""Keeps datestamps from falling behind what harvesters have been told, when the clock is set back.

That time is kept in a note beside the catalogue, because the public never writes to the catalogue itself.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from sqlite_utils import Database

from exhibit.data_folder import DataFolder
from exhibit.disk import write_atomically


def format_now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def record_time_given(catalogue_path: Path, time: str) -> None:
    if time > _read_time_given(catalogue_path):
        with suppress(OSError):  # a full disk need not stop a harvest
            write_atomically(_get_note(catalogue_path), time.encode())


@contextmanager
def keep_datestamps_ahead(db: Database, catalogue_path: Path) -> Iterator[None]:
    """Date what the block changes no earlier than any time that was given. Use it inside a transaction."""
    start = format_now()
    yield
    if (given := _read_time_given(catalogue_path)) > (earliest := min(start, format_now())):
        db.execute("UPDATE harvest SET changed = ?1 WHERE changed >= ?2 AND changed < ?1", [given, earliest])


def _read_time_given(catalogue_path: Path) -> str:
    with suppress(OSError):
        text = _get_note(catalogue_path).read_text("ascii", "replace")
        if re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", text):
            return text
    return ""


def _get_note(catalogue_path: Path) -> Path:
    return DataFolder(catalogue_path.parent).notes / "harvest"
