"""Updates to the search index. Call these inside the transaction that wrote the records."""

import json
from collections.abc import Iterable

from sqlite_utils import Database

from exhibit.catalogue.records import MuseumObject, Part, Record

# The columns of `search_entries` that name a row of `search_values`.
CODED_FIELDS = ("object_name", "makers", "materials", "technique", "place", "subjects", "years")
_INDEXES = ("heading_words", "detail_words", "private_words", "part_words")
IN_JSON_LIST = "IN (SELECT value FROM json_each(?))"


def index_record(db: Database, record: Record) -> None:
    """Bring the index up to date with a record that was just saved."""
    if isinstance(record, MuseumObject):
        index_objects(db, [record.id])
    elif isinstance(record, Part):
        index_parts(db, [record.id])


def index_objects(db: Database, ids: Iterable[int]) -> None:
    """Index new or changed objects from their rows. One call for many is far cheaper than one for each."""
    ids_json = json.dumps(list(ids))
    indexed = db.execute(
        f"SELECT json_group_array(id) FROM search_entries WHERE id {IN_JSON_LIST}", [ids_json]
    )
    stale = indexed.fetchone()[0]
    for name, columns in (("heading", "number, title"), ("detail", "text"), ("private", "text")):
        _replace_words(db, name, columns, stale, ids_json)
    _replace_entries(db, ids_json)


def index_parts(db: Database, ids: Iterable[int]) -> None:
    ids_json = json.dumps(list(ids))
    _replace_words(db, "part", "title, text", ids_json, ids_json)


def refill(db: Database, view: str) -> None:
    """Empty the FTS5 table that is filled from this view, and index every row again."""
    table = view.replace("_texts", "_words")
    columns = ", ".join(column.name for column in db.view(view).columns[1:])
    db.execute(f"DELETE FROM {table}")
    db.execute(f"INSERT INTO {table} (rowid, {columns}) SELECT * FROM {view}")


def defer_merging(db: Database) -> None:
    """Stop FTS5 from merging its segments as it grows, which is wasted work if `compact` is to follow."""
    _set_merging(db, automerge=0, crisismerge=64)


def compact(db: Database) -> None:
    """Merge each FTS5 index into one segment, so that look-ups are fast after many changes."""
    _set_merging(db, automerge=4, crisismerge=16)  # FTS5's own defaults
    for name in _INDEXES:
        db.execute(f"INSERT INTO {name} ({name}) VALUES ('optimize')")


def _set_merging(db: Database, **options: int) -> None:
    for name in _INDEXES:
        db.conn.executemany(f"INSERT INTO {name} ({name}, rank) VALUES (?, ?)", options.items())


def get_public_version(db: Database) -> str:
    """Return a version string for all that the public may see.

    It changes with any save, and at midnight, when pictures' end dates pass.
    """
    return str(
        db.execute(
            """SELECT printf('%d %s %d %s',
              (SELECT max(id) FROM revisions),
              (SELECT time FROM batches ORDER BY id DESC LIMIT 1),
              (SELECT token FROM search_changes ORDER BY id DESC LIMIT 1),
              date('now', 'localtime'))"""
        ).fetchone()[0]
    )


def _replace_words(db: Database, name: str, columns: str, stale: str, fresh: str) -> None:
    db.execute(f"DELETE FROM {name}_words WHERE rowid {IN_JSON_LIST}", [stale])
    db.execute(
        f"INSERT INTO {name}_words (rowid, {columns}) SELECT * FROM {name}_texts WHERE id {IN_JSON_LIST}",
        [fresh],
    )


def _replace_entries(db: Database, ids_json: str) -> None:
    rows = db.execute(f"SELECT * FROM search_sources WHERE id {IN_JSON_LIST}", [ids_json]).fetchall()
    if not rows:
        return
    change = db.execute("INSERT INTO search_changes VALUES (NULL, random())").lastrowid
    ids, states, title_lengths, *stored = zip(*rows, strict=True)
    codes = [
        _get_or_create_codes(db, field, values) for field, values in zip(CODED_FIELDS, stored, strict=True)
    ]
    db.conn.executemany(
        f"INSERT OR REPLACE INTO search_entries VALUES (?, {change}, ?, ?{', ?' * len(codes)})",
        zip(ids, states, title_lengths, *codes, strict=True),
    )


def _get_or_create_codes(db: Database, field: str, values: tuple[str, ...]) -> Iterable[int]:
    def code(stored: str) -> int:
        known = db.conn.execute(
            "SELECT id FROM search_values WHERE field = ? AND stored = ?", [field, stored]
        )
        added = "INSERT INTO search_values VALUES (NULL, ?, ?)"
        return int((known.fetchone() or [db.conn.execute(added, [field, stored]).lastrowid])[0])

    return map({stored: code(stored) for stored in dict.fromkeys(values)}.__getitem__, values)
