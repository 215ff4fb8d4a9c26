"""Operations on a catalogue's file: read its format, check it and copy it.

They work on every released format.
"""

import json
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from sqlite_utils import Database

from exhibit.catalogue.migrations import migrations
from exhibit.catalogue.records import MuseumObject, list_owned_kinds
from exhibit.database import LOCK_WAIT_SECONDS, is_corruption

_MAX_INTEGRITY_ERRORS = 20


@dataclass(frozen=True)
class Format:
    """The schema version of a catalogue's file."""

    steps: frozenset[str]  # the migrations that have been applied

    @property
    def is_blank(self) -> bool:
        return not self.steps

    @property
    def is_current(self) -> bool:
        return self.steps == list_known_migrations()

    @property
    def is_newer(self) -> bool:
        return not self.steps <= list_known_migrations()


@cache
def list_known_migrations() -> frozenset[str]:
    with closing(Database(memory=True)) as empty:
        return frozenset(migration.name for migration in migrations.pending(empty))


def get_format(path: Path) -> Format:
    """Return a file's format without changing its folder.

    An ordinary connection would create or checkpoint SQLite's -wal and -shm files.
    """
    if not path.exists():
        return Format(frozenset())
    if path.with_name(f"{path.name}-journal").exists():  # its creation was interrupted: roll it back
        return _read_format(path, "mode=rw")
    with suppress(sqlite3.DatabaseError):  # such as when another process opens or closes it just now
        return _read_format(path, _choose_read_only_options(path))
    return _read_format(path, "mode=ro")


def copy(path: Path, to: Path) -> None:
    """Write a consistent copy of the catalogue as a single file, without blocking writers."""
    with _connect(path) as db:
        db.execute("VACUUM INTO ?", [str(to)])


def checkpoint(path: Path) -> None:
    """Move the latest saves from the write-ahead log into the main file. If that fails they stay safe."""
    with suppress(sqlite3.Error), _connect(path) as db:
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA checkpoint_fullfsync = ON")
        db.execute("PRAGMA wal_checkpoint(PASSIVE)")


def check_integrity(path: Path) -> list[str]:
    """Run SQLite's integrity and foreign key checks, and return a message for each problem."""
    try:
        with _connect(path) as db:
            found = [text for (text,) in db.execute(f"PRAGMA integrity_check({_MAX_INTEGRITY_ERRORS})")]
            links = db.execute("PRAGMA foreign_key_check").fetchmany(_MAX_INTEGRITY_ERRORS)
    except sqlite3.DatabaseError as error:
        if not is_corruption(error):
            raise
        return [str(error)]
    return [" ".join(text.split()) for text in found if text != "ok"] + [
        f"row {row} of {table} refers to a missing row of {other}" for table, row, other, _ in links
    ]


def get_original_sizes(path: Path) -> dict[str, int]:
    """Return each original's size by checksum, including deleted ones, as a deletion can be undone."""
    with _connect(path) as db:
        return dict(db.execute("SELECT sha256, size FROM originals ORDER BY id"))


def list_save_times(path: Path) -> set[str]:
    """Return the time of every save."""
    with _connect(path, _choose_read_only_options(path)) as db:
        return {time for (time,) in db.execute("SELECT time FROM batches")}


def list_saves_except(path: Path, times: set[str]) -> list[tuple[int, str, str, str | None]]:
    """List the saves made at any time not in `times`.

    There is a row for each object in each save: (revision id, time, author, the object's number).
    """
    with _connect(path, _choose_read_only_options(path)) as db:
        has_column = "SELECT 1 FROM pragma_table_info(?) WHERE name = ?"  # the file may be of an older format
        of_object = " ".join(
            f"WHEN '{kind.table}' THEN (SELECT {field} FROM {kind.table} WHERE id = record_id)"
            for kind, field in list_owned_kinds(MuseumObject)
            if db.execute(has_column, [kind.table, field]).fetchone()
        )
        return db.execute(
            "SELECT min(revisions.id), time, author, number"
            " FROM revisions JOIN batches ON batches.id = batch_id LEFT JOIN objects"
            f" ON objects.id = CASE record_table WHEN 'objects' THEN record_id {of_object} END"
            " WHERE time NOT IN (SELECT value FROM json_each(?)) GROUP BY batch_id, number ORDER BY 1",
            [json.dumps(list(times))],
        ).fetchall()


def _choose_read_only_options(path: Path) -> str:
    """Return the URI options that read the file without creating or changing its -wal and -shm files."""
    return "mode=ro&readonly_shm=1" if path.with_name(f"{path.name}-wal").exists() else "immutable=1"


def _read_format(path: Path, options: str) -> Format:
    with _connect(path, options) as db:
        applied = migrations.applied(Database(db, execute_plugins=False))
    return Format(frozenset(step.name for step in applied))


def _connect(path: Path, options: str = "mode=rw") -> closing[sqlite3.Connection]:
    # An empty authority, so that a Windows share's host is read as part of the path.
    uri = path.absolute().as_uri().replace("file://", "file:////" if path.drive[:2] == "\\\\" else "file://")
    return closing(sqlite3.connect(f"{uri}?{options}", uri=True, timeout=LOCK_WAIT_SECONDS))
