"""Daily usage counts for the kiosk screens. Nothing about an individual visit is stored."""

from bisect import bisect_right
from collections import Counter
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import date
from typing import Literal

from sqlite_utils import Database

from exhibit.data_folder import DataFolder
from exhibit.database import open_disposable_database

# A visit is counted under its band of length, a game under its slug and a card under its id.
Kind = Literal["visit", "seconds", "started", "finished", "card"]

MAX_DAYS = 1100
BAND_MINUTES = (0, 1, 2, 5, 10, 20)  # where each band of visit lengths begins
_MAX_VISIT_SECONDS = 2 * 60 * 60

_SCHEMA = """
    CREATE TABLE IF NOT EXISTS counts (
        day TEXT, kind TEXT, what TEXT, count INTEGER, PRIMARY KEY (day, kind, what)) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS screens (name TEXT PRIMARY KEY, seen REAL, state TEXT, beat TEXT);
    CREATE TABLE IF NOT EXISTS errors (
        id INTEGER PRIMARY KEY, name TEXT REFERENCES screens ON DELETE CASCADE,
        message TEXT, times INTEGER, last REAL, UNIQUE (name, message));"""


@dataclass(frozen=True)
class Count:
    day: str
    kind: Kind
    what: str
    count: int


def open_screens_database(data: DataFolder) -> AbstractContextManager[Database]:
    """Open the database of counts and heartbeats. They share it so that one transaction stores both."""
    return open_disposable_database(data.screens, _SCHEMA)


def add_counts(db: Database, day: date, events: list[tuple[Kind, str]]) -> None:
    """Add (kind, what) events to a day's counts. A visit's `what` is its length in seconds."""
    added: Counter[tuple[Kind, str]] = Counter()
    for kind, what in events:
        if kind == "visit":
            seconds = min(int(what), _MAX_VISIT_SECONDS)
            added["seconds", ""] += seconds
            what = str(BAND_MINUTES[bisect_right(BAND_MINUTES, seconds / 60) - 1])
        added[kind, what] += 1
    if added and not db.execute("SELECT 1 FROM counts WHERE day = ?", [str(day)]).fetchone():
        # Prune by the number of days, not by age, so that a clock set far ahead deletes nothing.
        newest = "SELECT DISTINCT day FROM counts ORDER BY day DESC LIMIT ?"
        db.execute(f"DELETE FROM counts WHERE day NOT IN ({newest})", [MAX_DAYS - 1])
    db.conn.executemany(
        "INSERT INTO counts VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count",
        [(str(day), kind, what, count) for (kind, what), count in added.items()],
    )


def list_counts(data: DataFolder, first: date, last: date) -> list[Count]:
    with open_screens_database(data) as db:
        rows = db.execute("SELECT * FROM counts WHERE day BETWEEN ? AND ?", [str(first), str(last)])
        return [Count(*row) for row in rows]
