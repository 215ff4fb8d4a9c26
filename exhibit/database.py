"""Connections, write transactions and error handling for all the SQLite files."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlite_utils import Database

from exhibit.errors import ExhibitError

LOCK_WAIT_SECONDS = 15
_MIN_SQLITE_VERSION = (3, 35)
_MAX_IDLE_JOURNAL_BYTES = 64_000_000  # otherwise it stays as large as the largest import


def check_sqlite() -> None:
    """Raise `ExhibitError` if this Python's SQLite is too old."""
    if sqlite3.sqlite_version_info < _MIN_SQLITE_VERSION:
        raise ExhibitError(
            f"The exhibit needs SQLite {'.'.join(map(str, _MIN_SQLITE_VERSION))} or later,"
            " and this Python has"
            f" {sqlite3.sqlite_version}: use a newer Python or operating system."
        )


def connect(
    path: Path,
    *,
    synchronous: str,
    wal: bool = True,
    any_thread: bool = False,
    lock_wait_seconds: float | None = None,
) -> Database:
    """Open a SQLite file. Every pragma is set each time, as a copied or restored file may have lost it."""
    wait = LOCK_WAIT_SECONDS if lock_wait_seconds is None else lock_wait_seconds
    connection = sqlite3.connect(path, timeout=wait, isolation_level=None, check_same_thread=not any_thread)
    try:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute(f"PRAGMA synchronous = {synchronous}")
        connection.execute("PRAGMA fullfsync = ON")  # for macOS, whose plain sync stops at the drive's cache
        if wal:
            _use_wal(connection, wait)
        connection.execute(f"PRAGMA journal_size_limit = {_MAX_IDLE_JOURNAL_BYTES}")
        return Database(connection, execute_plugins=False)
    except sqlite3.Error:
        connection.close()
        raise


def _use_wal(connection: sqlite3.Connection, seconds: float) -> None:
    """Switch to WAL mode, retrying while busy, as SQLite's busy timeout does not cover a change of mode."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
        else:
            return


@contextmanager
def write_lock(db: Database) -> Iterator[None]:
    """Run a transaction that takes the write lock at its start.

    In WAL mode, upgrading a read transaction to a write can fail.
    """
    db.conn.execute("BEGIN IMMEDIATE")
    try:
        yield
        db.commit()
    finally:
        db.rollback()


def is_corruption(error: sqlite3.Error) -> bool:
    """Return whether the error means that the file is corrupt, rather than locked, full or read-only."""
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


@contextmanager
def open_disposable_database(path: Path, schema: str) -> Iterator[Database]:
    """Open a small database that can be lost without harm. A corrupt file is deleted and recreated.

    The schema is run at every opening, so each of its statements must say IF NOT EXISTS.
    """

    def open_with_schema() -> Database:
        path.parent.mkdir(exist_ok=True)
        # Without WAL it can still be read when the disk is full.
        db = connect(path, synchronous="NORMAL", wal=False)
        try:
            db.executescript(schema)
        except sqlite3.Error:
            db.close()
            raise
        return db

    def delete_if_corrupt(error: sqlite3.DatabaseError) -> bool:
        if is_corruption(error):
            path.unlink(missing_ok=True)
        return is_corruption(error)

    try:
        db = open_with_schema()
    except sqlite3.DatabaseError as error:
        if not delete_if_corrupt(error):
            raise
        db = open_with_schema()
    try:
        with closing(db):
            yield db
    except sqlite3.DatabaseError as error:
        delete_if_corrupt(error)
        raise


def describe_error(error: sqlite3.Error | OSError) -> str:
    """Return why a write failed, as a sentence that a curator can act on."""
    if isinstance(error, OSError):
        return f"A file could not be read or written ({(error.strerror or str(error)).lower()})."
    return {
        sqlite3.SQLITE_BUSY: "The catalogue is busy, perhaps with an import. Try again in a minute.",
        sqlite3.SQLITE_FULL: "The disk is full.",
        sqlite3.SQLITE_READONLY: "The data folder is read-only.",
    }.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, f"The database could not be used ({error}).")
