"""Open the catalogue, read its records, and save them with their history."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from sqlite_utils.db import NotFoundError

from exhibit.catalogue import db_file, derived_schema, search_index, spellings
from exhibit.catalogue.harvest_clock import keep_datestamps_ahead
from exhibit.catalogue.migrations import migrations
from exhibit.catalogue.records import (
    AnyRecord,
    Authority,
    MuseumObject,
    NumberTakenError,
    Record,
    RecordError,
    build_validated,
)
from exhibit.catalogue.rows import query_records, to_json, to_plain_values, to_row
from exhibit.catalogue.slugs import slugify
from exhibit.database import connect, write_lock
from exhibit.errors import ExhibitError


@dataclass(frozen=True)
class Revision:
    id: int
    author: str
    time: str
    before: dict[str, Any] | None  # the changed fields; None when the record was made
    after: dict[str, Any]

    @classmethod
    def from_row(cls, number: int, author: str, time: str, before: str | None, after: str) -> "Revision":
        return cls(number, author, time, json.loads(before) if before else None, json.loads(after))


class Catalogue:
    """One connection, for one thread."""

    def __init__(self, path: Path, lock_wait_seconds: float | None = None) -> None:
        self.path = path
        self.db = connect(path, synchronous="FULL", lock_wait_seconds=lock_wait_seconds)
        search_index.register_functions(self.db)
        self._is_read_only = False

    def close(self) -> None:
        self.db.close()

    def begin_read(self) -> None:
        """Make this connection read-only, and start a read transaction that lasts until a rollback."""
        if not self._is_read_only:  # setting it again would throw away every prepared statement
            self.db.execute("PRAGMA query_only = ON")
            self._is_read_only = True
        self.db.begin()

    def migrate(self) -> None:
        """Apply any pending migrations, then rebuild what is derived from the declarations."""
        known = db_file.list_known_migrations()
        if any(applied.name not in known for applied in migrations.applied(self.db)):
            raise ExhibitError(f"{self.path} comes from a newer version of the exhibit: upgrade to open it.")
        with write_lock(self.db), keep_datestamps_ahead(self.db, self.path):
            migrations.apply(self.db)
            derived_schema.rebuild(self.db)
            spellings.add_missing_records(self.db)

    def get(self, kind: type[AnyRecord], record_id: int) -> AnyRecord:
        """Return the record with this id, even if it is marked as deleted."""
        for record in self.find(kind, with_deleted=True, id=record_id):
            return record
        raise NotFoundError(f"There is no record {record_id} in {kind.table}.")

    def find(
        self, kind: type[AnyRecord], /, *, with_deleted: bool = False, **equal_to: Any
    ) -> list[AnyRecord]:
        """Return the records with these field values, by position or else by id."""
        order = "position, id" if "position" in kind.__struct_fields__ else "id"
        where = "".join(f" AND {name} = :{name}" for name in equal_to)
        live = "TRUE" if with_deleted else "NOT deleted"
        sql = f"SELECT * FROM {kind.table} WHERE {live}{where} ORDER BY {order}"
        return query_records(self.db, kind, sql, equal_to)

    def history(self, record: Record, after: int = 0) -> list[Revision]:
        rows = self.db.execute(
            "SELECT revisions.id, author, time, before, after"
            " FROM revisions JOIN batches ON batches.id = batch_id"
            " WHERE record_table = ? AND record_id = ? AND revisions.id > ? ORDER BY revisions.id",
            [record.table, record.id, after],
        )
        return [Revision.from_row(*row) for row in rows]

    def latest_revision(self) -> int:
        """Return the newest revision's id, which goes up with every save of any record."""
        return int(self.db.execute("SELECT coalesce(max(id), 0) FROM revisions").fetchone()[0])

    def get_revision_time(self, revision: int) -> str:
        """Return a revision's time, or blank. It tells apart revisions whose ids a restore has reused."""
        saved = "SELECT time FROM revisions JOIN batches ON batches.id = batch_id WHERE revisions.id = ?"
        return next((time for (time,) in self.db.execute(saved, [revision])), "")

    def data_version(self) -> int:
        """Return a number that changes whenever another connection has written anything."""
        return int(self.db.conn.execute("PRAGMA data_version").fetchone()[0])

    @contextmanager
    def edit(self, author: str) -> Iterator["Edit"]:
        """Open one transaction and one batch of revisions: all of it is saved, or none."""
        with write_lock(self.db), keep_datestamps_ahead(self.db, self.path):
            yield Edit(self, author)


class Edit:
    def __init__(self, catalogue: Catalogue, author: str) -> None:
        self.catalogue = catalogue
        self._db = catalogue.db
        self._author = author
        self._time = datetime.now(UTC).isoformat(timespec="milliseconds")
        self._batch_id: int | None = None
        self.revision_before = catalogue.latest_revision()

    def save(self, record: AnyRecord) -> AnyRecord:
        """Add or change a record, and return it as stored. To delete one, save it marked `deleted`."""
        kind = type(record)
        stored = self.catalogue.get(kind, record.id) if record.id else None
        values = to_plain_values(record)
        if kind is MuseumObject:
            values |= spellings.respell(values, spellings.get_respellings(self._db))
        record = self._with_slug(build_validated(kind, values), stored)
        if isinstance(record, Authority):
            spellings.check_unclaimed(self._db, record)
        after = to_plain_values(record)
        del after["id"], after["modified"]
        before = None
        if stored:
            old = to_plain_values(stored)
            after = {name: value for name, value in after.items() if value != old[name]}
            if not after:
                return stored
            before = {name: old[name] for name in after}
        record = self._write(replace(record, modified=self._time))
        self._add_revision(record, before, after)
        search_index.index_record(self._db, record)
        if kind is MuseumObject:
            spellings.add_missing_records(self._db, [record.id])
        return record

    def revisions(self) -> list[tuple[str, int, Revision]]:
        """Return the revisions that this edit has made so far, each with its record's table and id."""
        rows = self._db.execute(
            "SELECT record_table, record_id, id, before, after FROM revisions WHERE id > ? ORDER BY id",
            [self.revision_before],
        )
        return [
            (table, record_id, Revision.from_row(number, self._author, self._time, before, after))
            for table, record_id, number, before, after in rows
        ]

    def _write(self, record: AnyRecord) -> AnyRecord:
        row = to_row(record)
        names = [name for name in row if name != "id"]
        try:
            if record.id:
                settings = ", ".join(f"{name} = :{name}" for name in names)
                self._db.execute(f"UPDATE {record.table} SET {settings} WHERE id = :id", row)
                return record
            values = ", ".join(f":{name}" for name in names)
            added = self._db.execute(
                f"INSERT INTO {record.table} ({', '.join(names)}) VALUES ({values})", row
            )
            return replace(record, id=added.lastrowid)
        except sqlite3.IntegrityError as error:
            if isinstance(record, MuseumObject):
                raise NumberTakenError(f"Another object already has the number {record.number}.") from error
            if error.sqlite_errorcode == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY:
                raise RecordError("The record refers to another that is not in the catalogue.") from error
            raise RecordError("The catalogue already has this record.") from error

    def _with_slug(self, record: AnyRecord, stored: AnyRecord | None) -> AnyRecord:
        """Give a new record a free slug. A stored one keeps its own, so that its URL outlives a new title."""
        if not record.slug_source:
            return record
        if stored is not None:
            return replace(record, slug=to_plain_values(stored)["slug"])
        values = to_plain_values(record)
        stem = slugify(values["slug"] or values[record.slug_source], fallback=record.noun)
        taken = f"SELECT 1 FROM {record.table} WHERE slug = ?"
        if record.owner and record.slug_is_per_owner:
            taken += f" AND {record.owner.field} = {values[record.owner.field]}"
        slugs = (stem if attempt == 1 else f"{stem}-{attempt}" for attempt in count(1))
        free = next(slug for slug in slugs if not self._db.execute(taken, [slug]).fetchone())
        return replace(record, slug=free)

    def _add_revision(self, record: Record, before: dict[str, Any] | None, after: dict[str, Any]) -> None:
        if self._batch_id is None:
            added = self._db.execute("INSERT INTO batches VALUES (NULL, ?, ?)", [self._author, self._time])
            self._batch_id = added.lastrowid
        self._db.execute(
            "INSERT INTO revisions VALUES (NULL, ?, ?, ?, ?, ?)",
            [self._batch_id, record.table, record.id, before and to_json(before), to_json(after)],
        )
