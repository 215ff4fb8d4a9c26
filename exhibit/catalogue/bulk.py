"""Save thousands of records in one transaction. The caller has validated them and chosen ids and slugs."""

import secrets
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Any

import msgspec
from msgspec import Struct

from exhibit.catalogue import search_index, spellings
from exhibit.catalogue.harvest_clock import keep_datestamps_ahead
from exhibit.catalogue.records import (
    KINDS,
    MuseumObject,
    NumberTakenError,
    Record,
    list_owned_kinds,
)
from exhibit.catalogue.rows import get_default_values, get_json_columns
from exhibit.catalogue.slugs import make_sort_key
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.database import write_lock

_CACHE_KILOBYTES = 32_000
_OBJECTS_PER_CACHE_KILOBYTE = 6  # more, so that the indexes of numbers and slugs stay in memory
_INDEX_CHUNK_SIZE = 10_000

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder().decode
_split_fields = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode  # each value stays JSON


class Write(Struct, frozen=True, array_like=True, gc=False):
    """A revision that is yet to be made. For a new record, `after` leaves out the default values."""

    table: str
    record_id: int
    before: str | None
    after: str


def to_compact_json(value: object) -> str:
    return _encode(value).decode()


class BulkEdit(Edit):
    def __init__(self, catalogue: Catalogue, author: str) -> None:
        super().__init__(catalogue, author)
        self.first_revision = catalogue.latest_revision() + 1
        self.is_large = False
        self.displaced: dict[int, str] = {}  # objects that gave up their numbers, and have no new ones yet
        self._unindexed: defaultdict[str, list[int]] = defaultdict(list)

    @property
    def batch_id(self) -> int:
        if self._batch_id is None:
            added = self._db.execute("INSERT INTO batches VALUES (NULL, ?, ?)", [self._author, self._time])
            self._batch_id = added.lastrowid
        return self._batch_id or 0

    def write(self, writes: Sequence[Write]) -> None:
        if respellings := spellings.get_respellings(self._db):
            writes = [_respell(each, respellings) for each in writes]
        for (table, is_new), alike in groupby(writes, lambda each: (each.table, each.before is None)):
            group = list(alike)
            (self._insert if is_new else self._update)(table, group)
            self._unindexed[table].extend(each.record_id for each in group)
        self._db.conn.executemany(
            f"INSERT INTO revisions VALUES (NULL, {self.batch_id}, ?, ?, ?, ?)",
            map(msgspec.structs.astuple, writes),
        )
        if sum(map(len, self._unindexed.values())) >= _INDEX_CHUNK_SIZE:
            self.index()

    def index(self) -> None:
        objects = get_last_id(self.catalogue, MuseumObject)
        changed = self.catalogue.latest_revision() + 1 - self.first_revision
        self._db.execute(f"PRAGMA cache_size = -{_CACHE_KILOBYTES + objects // _OBJECTS_PER_CACHE_KILOBYTE}")
        # Compacting costs as much as the whole index, so it is worth it only if a tenth has changed.
        if changed * 10 >= objects and not self.is_large:
            self.is_large = True
            search_index.defer_merging(self._db)
        for table, ids in self._unindexed.items():
            search_index.index_rows(self._db, table, ids)
        spellings.add_missing_records(self._db, self._unindexed[MuseumObject.table])
        self._unindexed.clear()

    def _insert(self, table: str, writes: list[Write]) -> None:
        """Insert new rows, binding only the columns in use, since binding is most of the cost."""
        records = [_split_fields(each.after) for each in writes]
        defaults = get_default_values(KINDS[table])
        columns: dict[str, list[Any]] = {"id": [each.record_id for each in writes]}
        for name in set().union(*records):
            default = _encode(defaults.get(name))
            values = [record.get(name, default) for record in records]
            if name in get_json_columns(KINDS[table]):
                columns[name] = [None if (text := str(each, "utf-8")) == "null" else text for each in values]
            else:
                columns[name] = _decode(b"[%b]" % b",".join(values))
        if table == MuseumObject.table:
            columns["number_order"] = list(map(make_sort_key, columns["number"]))
        names, marks = ", ".join(columns), ", ?" * len(columns)
        self._db.conn.executemany(
            f"INSERT INTO {table} (modified, {names}) VALUES ('{self._time}'{marks})",
            zip(*columns.values(), strict=True),
        )

    def _update(self, table: str, writes: list[Write]) -> None:
        for each in writes:
            values = _decode(each.after)
            if table == MuseumObject.table and "number" in values:
                self._make_way(each.record_id, values["number"])
                values["number_order"] = make_sort_key(values["number"])
            self._db.conn.execute(
                f"UPDATE {table} SET modified = ?, {' = ?, '.join(values)} = ? WHERE id = ?",
                [self._time, *map(_to_column_value, values.values()), each.record_id],
            )

    def _make_way(self, object_id: int, number: str) -> None:
        """Give the present holder of `number` a placeholder, since SQLite checks uniqueness row by row."""
        self.displaced.pop(object_id, None)
        moved = self._db.conn.execute(
            "UPDATE objects SET number = ? WHERE number = ? AND id != ? RETURNING id",
            [secrets.token_hex(16), number, object_id],
        )
        self.displaced |= {holder: number for (holder,) in moved}


def _respell(write: Write, respellings: spellings.Respellings) -> Write:
    values = _decode(write.after) if write.table == MuseumObject.table else {}
    changes = spellings.respell(values, respellings)
    return msgspec.structs.replace(write, after=to_compact_json(values | changes)) if changes else write


def _to_column_value(value: object) -> object:
    return _encode(value).decode() if type(value) in (list, dict) else value


@contextmanager
def edit(catalogue: Catalogue, author: str) -> Iterator[BulkEdit]:
    """Open one transaction and one batch of revisions, as `Catalogue.edit` does."""
    catalogue.db.execute(f"PRAGMA cache_size = -{_CACHE_KILOBYTES}")
    # SQLite copies the pages that each statement changes. In a file, that is ten times the import's own size.
    catalogue.db.execute("PRAGMA temp_store = MEMORY")
    with write_lock(catalogue.db), keep_datestamps_ahead(catalogue.db, catalogue.path):
        opened = BulkEdit(catalogue, author)
        yield opened
        for number in opened.displaced.values():
            raise NumberTakenError(f"Another object already has the number {number}.")
        opened.index()
        if opened.is_large:
            search_index.compact(catalogue.db)


def get_last_id(catalogue: Catalogue, kind: type[Record]) -> int:
    return int(catalogue.db.execute(f"SELECT coalesce(max(id), 0) FROM {kind.table}").fetchone()[0])


def list_slugs(catalogue: Catalogue, kind: type[Record]) -> set[str]:
    return {slug for (slug,) in catalogue.db.execute(f"SELECT slug FROM {kind.table}")}


def get_ids_by_number(catalogue: Catalogue) -> dict[str, int]:
    """Map numbers to ids. Deleted objects are included, since they keep their numbers."""
    return dict(catalogue.db.execute("SELECT number, id FROM objects"))


def get_ids_by_slug(catalogue: Catalogue) -> dict[str, int]:
    return dict(catalogue.db.execute("SELECT slug, id FROM objects"))


def list_object_ids(catalogue: Catalogue) -> list[int]:
    rows = catalogue.db.execute("SELECT id FROM objects WHERE NOT deleted ORDER BY number_order, id")
    return [object_id for (object_id,) in rows]


def list_owner_ids(catalogue: Catalogue) -> set[int]:
    """Return the ids of objects that own any other record."""
    each = (f"SELECT {field} FROM {kind.table}" for kind, field in list_owned_kinds(MuseumObject))
    return {object_id for (object_id,) in catalogue.db.execute(" UNION ".join(each))}


def list_other_column_names(catalogue: Catalogue, ids: Sequence[int]) -> list[str]:
    rows = catalogue.db.execute(
        "SELECT DISTINCT each.key FROM objects, json_each(other_columns) AS each"
        " WHERE objects.id IN (SELECT value FROM json_each(?))",
        [to_compact_json(ids)],
    )
    return [name for (name,) in rows]
