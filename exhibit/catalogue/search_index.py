"""Updates to the search index. Call these inside the transaction that wrote the records."""

import json
from collections.abc import Iterable

from sqlite_utils import Database

from exhibit.catalogue.folding import prepare_for_index
from exhibit.catalogue.records import MuseumObject, Record
from exhibit.catalogue.search_views import INDEXES, build_table

# The columns of `search_entries` that name a row of `search_values`.
CODED_FIELDS = ("object_name", "makers", "materials", "technique", "place", "subjects", "years")
IN_JSON_LIST = "IN (SELECT value FROM json_each(?))"
_MERGE_PAGES = 4000


def register_functions(db: Database) -> None:
    """Give a connection the SQL function that indexing needs. No view uses it, so any tool can read them."""
    db.conn.create_function("prepare_for_index", 1, prepare_for_index, deterministic=True)


def index_record(db: Database, record: Record) -> None:
    """Bring the index up to date with a record that was just saved."""
    index_rows(db, record.table, [record.id])


def index_rows(db: Database, table: str, ids: Iterable[int]) -> None:
    """Index a table's new or changed rows. One call for many is far cheaper than one for each."""
    stale = fresh = json.dumps(list(ids))
    if table == MuseumObject.table:
        indexed = f"SELECT json_group_array(id) FROM search_entries WHERE id {IN_JSON_LIST}"
        stale = db.execute(indexed, [fresh]).fetchone()[0]
        _replace_entries(db, fresh)
    for name in (name for name, index in INDEXES.items() if index.table == table):
        db.execute(f"DELETE FROM {name}_words WHERE rowid {IN_JSON_LIST}", [stale])
        db.execute(f"{_build_insert(name)} WHERE id {IN_JSON_LIST}", [fresh])


def refill(db: Database, view: str) -> None:
    """Make anew the FTS5 table that is filled from this view, and index every row."""
    name = view.removesuffix("_texts")
    db.execute(f"DROP TABLE IF EXISTS {name}_vocabulary")
    db.execute(f"DROP TABLE IF EXISTS {name}_words")
    db.execute(build_table(name))
    db.execute(f"CREATE VIRTUAL TABLE {name}_vocabulary USING fts5vocab({name}_words, row)")
    db.execute(_build_insert(name))
    db.execute(f"INSERT INTO {name}_words ({name}_words) VALUES ('optimize')")


def defer_merging(db: Database) -> None:
    """Stop FTS5 from merging its segments as it grows, which is wasted work if `compact` is to follow."""
    _set_merging(db, automerge=0, crisismerge=1000)  # FTS5 allows 2,000 segments


def compact(db: Database) -> None:
    """Merge each FTS5 index into one segment, so that look-ups are fast after many changes."""
    _set_merging(db, automerge=4, crisismerge=16)  # FTS5's own defaults
    for name in INDEXES:
        # As 'optimize' does, but in steps, since SQLite keeps a copy of each page that one statement changes.
        pages = -_MERGE_PAGES  # a minus sign starts a merge of every segment
        while _merge(db, name, pages):
            pages = _MERGE_PAGES


def _merge(db: Database, name: str, pages: int) -> bool:
    """Do one step of merging, and return whether there was anything to do."""
    before = db.conn.total_changes
    db.conn.execute(f"INSERT INTO {name}_words ({name}_words, rank) VALUES ('merge', ?)", [pages])
    return bool(db.conn.total_changes > before + 1)


def _set_merging(db: Database, **options: int) -> None:
    for name in INDEXES:
        db.conn.executemany(f"INSERT INTO {name}_words ({name}_words, rank) VALUES (?, ?)", options.items())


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


def _build_insert(name: str) -> str:
    columns = INDEXES[name].columns
    prepared = ", ".join(f"prepare_for_index({column})" for column in columns)
    return f"INSERT INTO {name}_words (rowid, {', '.join(columns)}) SELECT id, {prepared} FROM {name}_texts"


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
