"""Word search over the public text of objects and their parts."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

import msgspec
from sqlite_utils import Database

from exhibit.catalogue.records import PUBLIC_FIELDS, MuseumObject, Part, Record
from exhibit.catalogue.rows import from_row

PAGE_SIZE = 24
LONGEST_QUERY = 500
MOST_FACET_VALUES = 20

# Each facet's value, and what to join to `objects` to reach it.
_FACETS = {
    "object_name": ("object_name", ""),
    "maker": ("json_extract(each.value, '$.name')", ", json_each(makers) AS each"),
    "material": ("each.value", ", json_each(materials) AS each"),
    "technique": ("technique", ""),
    "place": ("place", ""),
}
_PUBLIC = "status = 'public' AND NOT objects.deleted"
_MATCHING = """objects.id IN (
    SELECT rowid FROM objects_search(:words)
    UNION SELECT object_id FROM parts WHERE id IN (SELECT rowid FROM parts_search(:words)))"""
_USUAL_ORDER = "is_reconstruction, number_order"
_HEADING_FIRST = "objects.id IN (SELECT rowid FROM objects_search('heading: (' || :words || ')')) DESC"


@dataclass(frozen=True)
class Hit:
    item: MuseumObject
    matched_parts: list[Part]


@dataclass(frozen=True)
class Results:
    total: int
    hits: list[Hit]
    facets: dict[str, list[tuple[str, int]]]


def index(db: Database, record: Record) -> None:
    """Bring the index up to date with a record that was just saved."""
    if isinstance(record, MuseumObject):
        heading = f"{record.number} {record.title}"
        body = [getattr(record, name) for name in PUBLIC_FIELDS if name != "supplied"]
    elif isinstance(record, Part):
        heading, body = record.title, [record.description, record.inscriptions, record.traits]
    else:
        return
    db.execute(f"DELETE FROM {record.table}_search WHERE rowid = ?", [record.id])
    if not record.deleted:
        db.execute(
            f"INSERT INTO {record.table}_search (rowid, heading, body) VALUES (?, ?, ?)",
            [record.id, heading, "\n".join(_texts(msgspec.to_builtins(body)))],
        )


def public_objects(db: Database, query: str = "", page: int = 1) -> Results:
    """Objects in which, or in one part of which, every word of the query starts a word."""
    # Only quoted letters and digits reach FTS5, so no query is read as its syntax.
    words = " ".join(f'"{word}"*' for word in re.findall(r"[^\W_]+", unicodedata.normalize("NFC", query)))
    where = f"{_PUBLIC} AND {_MATCHING}" if words else _PUBLIC
    order = f"{_HEADING_FIRST}, {_USUAL_ORDER}" if words else _USUAL_ORDER
    values = {"words": words, "size": PAGE_SIZE, "skip": (page - 1) * PAGE_SIZE}

    hits = []
    for row in db.query(
        f"SELECT * FROM objects WHERE {where} ORDER BY {order} LIMIT :size OFFSET :skip", values
    ):
        hits.append(Hit(from_row(MuseumObject, row), _matched_parts(db, row["id"], words) if words else []))
    facets = {
        name: db.execute(
            f"SELECT {value} AS shown, count(DISTINCT objects.id) AS total FROM objects{joined}"
            f" WHERE {where} AND shown != ''"
            f" GROUP BY shown ORDER BY total DESC, shown LIMIT {MOST_FACET_VALUES}",
            values,
        ).fetchall()
        for name, (value, joined) in _FACETS.items()
    }
    total = db.execute(f"SELECT count(*) FROM objects WHERE {where}", values).fetchone()[0]
    return Results(total, hits, facets)


def _matched_parts(db: Database, object_id: int, words: str) -> list[Part]:
    rows = db.query(
        "SELECT * FROM parts WHERE object_id = ? AND id IN (SELECT rowid FROM parts_search(?))"
        " ORDER BY position",
        [object_id, words],
    )
    return [from_row(Part, row) for row in rows]


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts(inner)
