"""Stores tables in a SQLite file of their own, so that a game survives a reload or a restart."""

import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
from sqlite_utils import Database

from exhibit.database import connect, is_corruption, write_lock
from exhibit.errors import ExhibitError
from exhibit.gallery.errors import TableError
from exhibit.gallery.tables.model import HOST, Table
from exhibit.games.registry import RULE_SETS

# Raise this when the rules or the stored form change: an upgrade then ends the games in progress.
FORMAT = 3

# Each place has its own quota of tables. At the desk, curators try games that may be drafts.
Place = Literal["gallery", "online", "desk"]

_SCHEMA = f"""
    CREATE TABLE tables (
        id INTEGER PRIMARY KEY AUTOINCREMENT, invitation TEXT UNIQUE, place TEXT,
        stamp INTEGER, used REAL, awaited INTEGER, due REAL, state BLOB);
    CREATE INDEX tables_by_use ON tables (place, used);
    CREATE TABLE holders (
        token TEXT PRIMARY KEY, table_id INTEGER REFERENCES tables ON DELETE CASCADE,
        number INTEGER, seen REAL, UNIQUE (table_id, number));
    PRAGMA user_version = {FORMAT};"""


class NoSuchTableError(TableError):
    def __init__(self) -> None:
        super().__init__("ended")


class TableAccess(NamedTuple):
    """A token's table and holder, with enough state to answer a poll without decoding the table."""

    table_id: int
    holder: int
    seen: float
    stamp: int  # goes up with every change to the table
    used: float
    awaited: int | None  # the holder whose turn it is
    awaited_seen: float | None
    due: float
    place: Place


class StoredTable(NamedTuple):
    table: Table
    stamp: int
    invitation: str


class Wait(NamedTuple):
    """Whose move the table waits for, and until when."""

    holder: int | None
    due: float


def generate_token() -> str:
    return secrets.token_urlsafe(16)


class TableStore:
    """The tables' database. Threads share one open connection, because shared tables are polled often."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        try:
            self._db = self._open()
        except sqlite3.DatabaseError as error:
            raise ExhibitError(f"Cannot write to {path} ({error}).") from error

    def close(self) -> None:
        self._db.close()

    def add(self, table: Table, wait: Wait, *, place: Place, now: float) -> str:
        """Store a new table, and return its host's token."""
        token = generate_token()
        with self._connection() as db, write_lock(db):
            added = db.execute(
                "INSERT INTO tables VALUES (NULL, ?, ?, 1, ?, ?, ?, ?)",
                [generate_token(), place, now, *wait, msgspec.json.encode(table)],
            )
            db.execute("INSERT INTO holders VALUES (?, ?, ?, ?)", [token, added.lastrowid, HOST, now])
        return token

    def get_access(self, token: str) -> TableAccess:
        with self._connection() as db:
            row = db.conn.execute(
                "SELECT id, me.number, me.seen, stamp, used, awaited, other.seen, due, place"
                " FROM holders AS me JOIN tables ON id = me.table_id"
                " LEFT JOIN holders AS other ON other.table_id = id AND other.number = awaited"
                " WHERE me.token = ?",
                [token],
            ).fetchone()
        if row is None:
            raise NoSuchTableError
        return TableAccess(*row)

    def find_by_invitation(self, invitation: str) -> int:
        with self._connection() as db:
            row = db.execute("SELECT id FROM tables WHERE invitation = ?", [invitation]).fetchone()
        if row is None:
            raise NoSuchTableError
        return int(row[0])

    def read(self, table_id: int) -> StoredTable:
        with self._connection() as db:
            row = db.execute(
                "SELECT state, stamp, invitation FROM tables WHERE id = ?", [table_id]
            ).fetchone()
        if row is None:
            raise NoSuchTableError
        try:
            table = msgspec.json.decode(row[0], type=Table)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:  # half written at a power cut
            raise NoSuchTableError from error
        if table.deck.game.rule_set not in RULE_SETS:  # begun under a release that has more rule sets
            raise NoSuchTableError
        return StoredTable(table, row[1], row[2])

    def replace(
        self, table_id: int, stamp: int, table: Table, wait: Wait, *, now: float, joining: dict[str, int]
    ) -> bool:
        """Store a change, with any new holders, unless the table has changed since `stamp` was read."""
        with self._connection() as db, write_lock(db):
            changed = db.execute(
                "UPDATE tables SET stamp = stamp + 1, used = ?, awaited = ?, due = ?, state = ?"
                " WHERE id = ? AND stamp = ?",
                [now, *wait, msgspec.json.encode(table), table_id, stamp],
            ).rowcount
            for token, number in joining.items() if changed else ():
                db.execute(
                    "INSERT OR REPLACE INTO holders VALUES (?, ?, ?, ?)", [token, table_id, number, now]
                )
        return bool(changed)

    def mark_seen(self, token: str, now: float) -> None:
        with suppress(TableError), self._connection() as db:  # polling must work on a full disk
            db.execute("UPDATE holders SET seen = ? WHERE token = ?", [now, token])

    def remove_holder(self, token: str) -> None:
        with self._connection() as db:
            db.execute("DELETE FROM holders WHERE token = ?", [token])

    def remove(self, table_id: int) -> None:
        with self._connection() as db:
            db.execute("DELETE FROM tables WHERE id = ?", [table_id])

    def make_room(self, *, place: Place, most: int, expired_before: float, spare_before: float) -> bool:
        """Delete expired tables and, if still full, the longest idle one. Return whether one more fits."""
        with self._connection() as db, write_lock(db):
            db.execute("DELETE FROM tables WHERE place = ? AND used < ?", [place, expired_before])
            if db.execute("SELECT count(*) FROM tables WHERE place = ?", [place]).fetchone()[0] < most:
                return True
            dropped = db.execute(
                "DELETE FROM tables WHERE id ="
                " (SELECT id FROM tables WHERE place = ? AND used < ? ORDER BY used LIMIT 1)",
                [place, spare_before],
            )
            return bool(dropped.rowcount)

    @contextmanager
    def _connection(self) -> Iterator[Database]:
        with self._lock:
            try:
                yield self._db
            except sqlite3.DatabaseError as error:
                if error.sqlite_errorname.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
                    raise TableError("cannot-store") from error
                if not is_corruption(error):
                    raise
                self._db.close()
                self._db = self._recreate()
                raise NoSuchTableError from error

    def _open(self) -> Database:
        try:
            db = self._connect()
        except sqlite3.DatabaseError as error:
            if not is_corruption(error):
                raise
            return self._recreate()
        try:
            is_intact = db.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
            if is_intact and db.execute("PRAGMA user_version").fetchone()[0] == FORMAT:
                db.execute(f"PRAGMA user_version = {FORMAT}")  # proves that it can be written to
                return db
        except sqlite3.DatabaseError as error:
            if not is_corruption(error):
                raise
        db.close()
        return self._recreate()

    def _recreate(self) -> Database:
        for ending in ("", "-wal", "-shm"):
            self._path.with_name(self._path.name + ending).unlink(missing_ok=True)
        db = self._connect()
        db.executescript(_SCHEMA)
        return db

    def _connect(self) -> Database:
        # Syncing to a busy disk would delay every table. Without it, only a power cut can damage the file.
        return connect(self._path, synchronous="OFF", any_thread=True)
