"""How the exhibit opens and writes to any of its SQLite files."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlite_utils import Database

LOCK_WAIT_SECONDS = 15


def connect(path: Path, *, synchronous: str, any_thread: bool = False) -> Database:
    connection = sqlite3.connect(
        path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=not any_thread
    )
    try:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute(f"PRAGMA synchronous = {synchronous}")
        return Database(connection, execute_plugins=False)
    except sqlite3.Error:
        connection.close()
        raise


@contextmanager
def write_lock(db: Database) -> Iterator[None]:
    """A transaction that takes the lock first: in WAL mode, upgrading a read to a write can fail."""
    db.conn.execute("BEGIN IMMEDIATE")
    try:
        yield
        db.commit()
    finally:
        db.rollback()


def is_damage(error: sqlite3.Error) -> bool:
    """Whether the file itself is unreadable, as opposed to locked, full or forbidden."""
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
