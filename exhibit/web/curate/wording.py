"""Records, fields and values as curators read them, in the history and in side-by-side choices."""

from typing import Any

from exhibit.catalogue.records import GameRecord, MuseumObject, Part, Record
from exhibit.web import labels


def record_name(record: Record) -> str:
    if isinstance(record, MuseumObject):
        return labels.title(record)
    return record.title if isinstance(record, Part | GameRecord) else record.table


def field_name(record: Record, field: str) -> str:
    return field.replace("_", " ").capitalize()


def value_text(record: Record, field: str, value: Any) -> str:
    return str(value)
