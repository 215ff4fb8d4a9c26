"""Keeps objects' names of makers and terms in step with those records. Every writer of objects calls this.

Each spelling belongs to one record of its vocabulary, as its name or as one of its other names. An object
holds only names, and a name that has no record is given one.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from itertools import count
from typing import Any

import msgspec
from anyascii import anyascii
from sqlite_utils import Database

from exhibit.catalogue.records import Authority, MakerRecord, MuseumObject, RecordError
from exhibit.catalogue.records.authorities import NAME_FIELDS
from exhibit.catalogue.records.fields import Vocabulary, get_field
from exhibit.catalogue.slugs import slugify

# For each vocabulary, the name to write in place of a spelling.
Respellings = Mapping[Vocabulary, Mapping[str, str]]

# Both tables as one. SQLite takes a condition on it down to each table's indexes.
_LIVE = """(SELECT 'maker' AS vocabulary, id, name, other_names FROM makers WHERE NOT deleted
    UNION ALL SELECT vocabulary, id, name, other_names FROM terms WHERE NOT deleted)"""
_MAX_COUNTED_SLUGS = 20
_CHUNK_ROWS = 10_000


def get_respellings(db: Database) -> Respellings:
    """Map every other spelling to its record's name. A vocabulary that has none is left out."""
    found: dict[Vocabulary, dict[str, str]] = {}
    for vocabulary, name, others in db.conn.execute(
        f"SELECT vocabulary, name, other_names FROM {_LIVE} WHERE other_names != '[]'"
    ):
        found.setdefault(vocabulary, {}).update(dict.fromkeys(msgspec.json.decode(others), name))
    return found


def list_names(value: Any) -> list[str]:
    """Return the names in a plain value of one of `NAME_FIELDS`."""
    entries = [value] if isinstance(value, str) else value
    return [name for entry in entries if (name := _get_name(entry).strip())]


def respell(values: Mapping[str, Any], respellings: Respellings) -> dict[str, Any]:
    """Return those of an object's plain values that hold another spelling, with the name in its place."""
    changes = {}
    for field, vocabulary in NAME_FIELDS.items():
        names = respellings.get(vocabulary)
        if names and field in values and not names.keys().isdisjoint(list_names(value := values[field])):
            changes[field] = names[value.strip()] if isinstance(value, str) else _respell_list(value, names)
    return changes


def check_unclaimed(db: Database, record: Authority) -> None:
    """Raise `RecordError` if another record has one of this record's spellings."""
    if record.deleted:
        return
    spellings = (record.name, *record.other_names)
    if len({each for each in spellings if each == each.strip()}) < len(spellings):
        raise RecordError("Each spelling must be given once, with no space before or after it.")
    taken = db.conn.execute(
        f"""WITH own AS (SELECT value FROM json_each(:spellings))
        SELECT name, name FROM {_LIVE} WHERE vocabulary = :vocabulary AND id != :id AND name IN own
        UNION ALL SELECT value, name FROM {_LIVE} AS other, json_each(other_names)
        WHERE vocabulary = :vocabulary AND other.id != :id AND other_names != '[]' AND value IN own""",
        {"spellings": json.dumps(spellings), "vocabulary": record.vocabulary, "id": record.id},
    ).fetchone()
    if taken:
        spelling, name = taken
        whose = f"another {record.noun}" if spelling == name else f"a spelling of “{name}”"
        raise RecordError(f"“{spelling}” is already {whose}. If they are the same, merge them.")


def add_missing_records(db: Database, object_ids: Iterable[int] | None = None) -> None:
    """Give a record to each new name on these objects, or on all.

    Such a record only repeats what an object says, so it has no revision until somebody edits it.
    """
    chosen = "" if object_ids is None else "WHERE id IN (SELECT value FROM json_each(?))"
    rows = db.conn.execute(
        f"SELECT DISTINCT {', '.join(NAME_FIELDS)} FROM objects {chosen}",
        [] if object_ids is None else [json.dumps(list(object_ids))],
    )
    used: defaultdict[Vocabulary, dict[str, None]] = defaultdict(dict)
    while chunk := rows.fetchmany(_CHUNK_ROWS):
        for (field, vocabulary), column in zip(NAME_FIELDS.items(), zip(*chunk, strict=True), strict=True):
            read = msgspec.json.decode if get_field(MuseumObject, field).is_json else str
            for stored in dict.fromkeys(column):
                used[vocabulary] |= dict.fromkeys(list_names(read(stored)))
    respellings, now = get_respellings(db), datetime.now(UTC).isoformat(timespec="milliseconds")
    for vocabulary, names in used.items():
        new = [name for name in names if name not in respellings.get(vocabulary, ())]
        if vocabulary == "maker":
            _add_makers(db, new, now)
        elif new:
            db.conn.execute(
                "INSERT OR IGNORE INTO terms (modified, vocabulary, name)"
                " SELECT ?, ?, value FROM json_each(?)",
                [now, vocabulary, json.dumps(new)],
            )


def make_slug(name: str) -> str:
    """Return the slug that a maker of this name gets if it is free."""
    return slugify(anyascii(name), MakerRecord.noun)


def _add_makers(db: Database, names: list[str], now: str) -> None:
    unknown = db.conn.execute(
        "SELECT DISTINCT value FROM json_each(?)"  # it cuts a name at a NUL, so two may become one
        " WHERE NOT EXISTS (SELECT 1 FROM makers WHERE name = value AND NOT deleted)",
        [json.dumps(names)],
    )
    add = "INSERT INTO makers (modified, name, slug) VALUES (?, ?, ?) ON CONFLICT (slug) DO NOTHING"
    for (name,) in unknown.fetchall():
        next(slug for slug in _iter_slugs(db, name) if db.conn.execute(add, [now, name, slug]).rowcount)


def _iter_slugs(db: Database, name: str) -> Iterator[str]:
    yield (stem := make_slug(name))
    yield from (f"{stem}-{number}" for number in range(2, _MAX_COUNTED_SLUGS))
    # Thousands of names may share a stem, so do not count through them all.
    (last_id,) = db.conn.execute("SELECT max(id) FROM makers").fetchone()
    yield from (f"{stem}-{number}" for number in count(last_id + 1))


def _get_name(entry: str | Mapping[str, str]) -> str:
    return entry if isinstance(entry, str) else entry.get("name", "")


def _respell_list(entries: list[Any], names: Mapping[str, str]) -> list[Any]:
    """Respell a list. An entry that comes to repeat another is dropped: a maker in a second role stays."""
    respelled: list[Any] = []
    for entry in entries:
        if name := names.get(_get_name(entry).strip()):
            entry = name if isinstance(entry, str) else entry | {"name": name}
            if entry in respelled or entry in entries:
                continue
        respelled.append(entry)
    return respelled
