"""Conversion between records and database rows. Lists and mappings are stored as JSON text."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product
from typing import Any

import msgspec
from sqlite_utils import Database

from exhibit.catalogue.records import AnyRecord, MuseumObject, Record
from exhibit.catalogue.records.fields import list_fields
from exhibit.catalogue.slugs import make_sort_key

Values = Sequence[object] | Mapping[str, object]


def to_plain_values(record: Record) -> dict[str, Any]:
    """Return a record's fields as plain JSON types, so that they can be compared with stored values."""
    values: dict[str, Any] = json.loads(msgspec.json.encode(record))
    return values


@cache
def get_default_values(kind: type[Record]) -> dict[str, Any]:
    """Return the default of each optional field, as plain JSON types."""
    optional = [field for field in msgspec.structs.fields(kind) if not field.required]
    values: dict[str, Any] = json.loads(
        msgspec.json.encode(
            {
                f.name: f.default if f.default_factory is msgspec.NODEFAULT else f.default_factory()
                for f in optional
            }
        )
    )
    return values


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


@cache
def get_json_columns(kind: type[Record]) -> frozenset[str]:
    return frozenset(field.name for field in list_fields(kind) if field.is_json)


def to_row(record: Record) -> dict[str, Any]:
    row = to_plain_values(record)
    for name in get_json_columns(type(record)):
        if row[name] is not None:
            row[name] = to_json(row[name])
    if isinstance(record, MuseumObject):
        row["number_order"] = make_sort_key(record.number)
    return row


def from_row(kind: type[AnyRecord], row: dict[str, Any]) -> AnyRecord:
    return _decode_record(kind, {name: row[name] for name in kind.__struct_fields__})


def query_records(db: Database, kind: type[AnyRecord], sql: str, values: Values) -> list[AnyRecord]:
    rows = query_dicts(db, sql, values)
    extra_columns = rows[0].keys() - kind.__struct_fields__ if rows else ()
    for row, name in product(rows, extra_columns):
        del row[name]
    return [_decode_record(kind, row) for row in rows]


def _decode_record(kind: type[AnyRecord], values: dict[str, Any]) -> AnyRecord:
    for name in get_json_columns(kind).intersection(values):
        if (stored := values[name]) is not None:
            values[name] = msgspec.json.decode(stored)
    return msgspec.convert(values, kind, strict=False)


def query_dicts(db: Database, sql: str, values: Values) -> list[dict[str, Any]]:
    """Return a query's rows as dicts. `Database.query` adds a savepoint, which costs more than a look-up."""
    cursor = db.conn.execute(sql, values)
    rows = cursor.fetchall()
    names = [column[0] for column in cursor.description] if rows else []
    return [dict(zip(names, row, strict=True)) for row in rows]
