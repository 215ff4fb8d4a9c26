"""What a JSON export says of makers and terms beyond their names, and how an import takes it in."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from exhibit.catalogue import spellings
from exhibit.catalogue.authorities import lookup, queries
from exhibit.catalogue.records import (
    Authority,
    MakerRecord,
    MuseumObject,
    RecordError,
    TermRecord,
    build_validated,
)
from exhibit.catalogue.records.authorities import NAME_FIELDS
from exhibit.catalogue.rows import query_records
from exhibit.catalogue.store import Catalogue, Edit

KEY = "makers_and_terms"

Values = dict[str, Any]


class Exporter:
    """Gives each record's details once, with the first object that names it."""

    def __init__(self, catalogue: Catalogue) -> None:
        records = (*_list_described(catalogue, MakerRecord), *_list_described(catalogue, TermRecord))
        self._waiting = {(record.vocabulary, record.name): record for record in records}

    def serialize(self, item: MuseumObject) -> list[Values]:
        named = (
            self._waiting.pop((vocabulary, name), None)
            for field, vocabulary in (NAME_FIELDS.items() if self._waiting else ())
            for name in spellings.list_names(msgspec.to_builtins(getattr(item, field)))
        )
        return [
            {field: getattr(record, field) for field in ("vocabulary", *_list_fields(type(record)))}
            for record in named
            if record
        ]


def parse(given: object) -> list[Authority]:
    """Return the unsaved records under an object's key. Raise `RecordError` if one is not valid."""
    if not isinstance(given, list) or not all(isinstance(each, dict) for each in given):
        raise RecordError(f"“{KEY}” must be a list of makers and terms.")
    return [_parse_record(each) for each in given]


def fill_in(edit: Edit, imported: Iterable[Authority]) -> None:
    """Give the catalogue's records the details that they lack. Nothing is overwritten, or merged."""
    catalogue = edit.catalogue
    for theirs in imported:
        if ours := lookup.find_by_spelling(catalogue, theirs.vocabulary, theirs.name):
            fields = queries.list_detail_fields(type(ours))
            details = {field: getattr(ours, field) or getattr(theirs, field) for field in fields}
            free = (
                name
                for name in dict.fromkeys(map(str.strip, theirs.other_names))
                if name and not lookup.find_by_spelling(catalogue, ours.vocabulary, name)
            )
            edit.save(replace(ours, other_names=(*ours.other_names, *free), **details))


def _list_fields(kind: type[Authority]) -> list[str]:
    return ["name", "other_names", *queries.list_detail_fields(kind)]


def _list_described(catalogue: Catalogue, kind: type[Authority]) -> list[Authority]:
    details = " OR ".join(f"{field} != ''" for field in queries.list_detail_fields(kind))
    sql = f"SELECT * FROM {kind.table} WHERE NOT deleted AND (other_names != '[]' OR {details})"
    return query_records(catalogue.db, kind, sql, [])


def _parse_record(given: Values) -> Authority:
    if given.get("vocabulary") == "maker":
        return build_validated(MakerRecord, {n: given[n] for n in _list_fields(MakerRecord) if n in given})
    names = ("vocabulary", *_list_fields(TermRecord))
    return build_validated(TermRecord, {name: given[name] for name in names if name in given})
