"""A catalogue as a file: its format, its soundness and a copy of it. These work on every released format."""

import json
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from sqlite_utils import Database

from exhibit.catalogue.migrations import migrations
from exhibit.database import LOCK_WAIT_SECONDS, is_damage

_MOST_FAULTS = 20


@dataclass(frozen=True)
class Format:
    steps: frozenset[str]  # the migrations that have been applied

    @property
    def is_blank(self) -> bool:
        return not self.steps

    @property
    def is_current(self) -> bool:
        return self.steps == _known_steps()

    @property
    def is_newer(self) -> bool:
        return not self.steps <= _known_steps()


@cache
def _known_steps() -> frozenset[str]:
    with closing(Database(memory=True)) as empty:
        return frozenset(migration.name for migration in migrations.pending(empty))


def format_of(path: Path) -> Format:
    """Leaves the folder as it was, where an ordinary reading would make or fold in SQLite's side files."""
    if not path.exists():
        return Format(frozenset())
    if path.with_name(f"{path.name}-journal").exists():  # its making was cut short, and must be undone
        return _format(path, "mode=rw")
    with suppress(sqlite3.DatabaseError):  # such as when another process opens or closes it just now
        return _format(path, _without_trace(path))
    return _format(path, "mode=ro")


def copy(path: Path, to: Path) -> None:
    """One moment's state in a single file, made without keeping any writer waiting."""
    with _opened(path) as db:
        db.execute("VACUUM INTO ?", [str(to)])


def checkpoint(path: Path) -> None:
    """Move the latest saves from the write-ahead log into the file itself. If that fails they stay safe."""
    with suppress(sqlite3.Error), _opened(path) as db:
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA checkpoint_fullfsync = ON")
        db.execute("PRAGMA wal_checkpoint(PASSIVE)")


def faults(path: Path) -> list[str]:
    """What SQLite finds wrong with the file, in its own words."""
    try:
        with _opened(path) as db:
            found = [text for (text,) in db.execute(f"PRAGMA integrity_check({_MOST_FAULTS})")]
            links = db.execute("PRAGMA foreign_key_check").fetchmany(_MOST_FAULTS)
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        return [str(error)]
    return [" ".join(text.split()) for text in found if text != "ok"] + [
        f"row {row} of {table} refers to a missing row of {other}" for table, row, other, _ in links
    ]


def originals_named(path: Path) -> dict[str, int]:
    """Each original's size by its checksum. Deleted ones count, since a deletion can be undone."""
    with _opened(path) as db:
        return dict(db.execute("SELECT sha256, size FROM originals ORDER BY id"))


def save_times(path: Path) -> set[str]:
    with _opened(path, _without_trace(path)) as db:
        return {time for (time,) in db.execute("SELECT time FROM batches")}


def saves_other_than(path: Path, times: set[str]) -> list[tuple[int, str, str, str | None]]:
    """For each object in each such save: a revision, its time and author, and the object's number."""
    of_object = " ".join(
        f"WHEN '{table}' THEN (SELECT object_id FROM {table} WHERE id = record_id)"
        for table in ("parts", "games", "placements")
    )
    with _opened(path, _without_trace(path)) as db:
        return db.execute(
            "SELECT min(revisions.id), time, author, number"
            " FROM revisions JOIN batches ON batches.id = batch_id LEFT JOIN objects"
            f" ON objects.id = CASE record_table WHEN 'objects' THEN record_id {of_object} END"
            " WHERE time NOT IN (SELECT value FROM json_each(?)) GROUP BY batch_id, number ORDER BY 1",
            [json.dumps(list(times))],
        ).fetchall()


def _without_trace(path: Path) -> str:
    return "mode=ro&readonly_shm=1" if path.with_name(f"{path.name}-wal").exists() else "immutable=1"


def _format(path: Path, how: str) -> Format:
    with _opened(path, how) as db:
        applied = migrations.applied(Database(db, execute_plugins=False))
    return Format(frozenset(step.name for step in applied))


def _opened(path: Path, how: str = "mode=rw") -> closing[sqlite3.Connection]:
    # An empty authority, so that a Windows share's host is read as part of the path.
    address = (
        path.absolute().as_uri().replace("file://", "file:////" if path.drive[:2] == "\\\\" else "file://")
    )
    return closing(sqlite3.connect(f"{address}?{how}", uri=True, timeout=LOCK_WAIT_SECONDS))
