"""Bringing what one person typed together with what others saved after the form was opened."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec

from exhibit.catalogue.records import Record
from exhibit.catalogue.rows import default_values, plain_values
from exhibit.catalogue.store import Catalogue

Values = dict[str, Any]


@dataclass(frozen=True)
class Clash:
    """A field that two people changed, to different values."""

    record: Record
    field: str
    mine: Any
    theirs: Any
    author: str
    time: str
    revision: int


def values_at(catalogue: Catalogue, record: Record, revision: int) -> Values:
    """The stored record's fields as they stood once that revision had been made."""
    values = plain_values(record)
    for later in reversed(catalogue.history(record, after=revision)):
        values |= later.before or default_values(type(record))
    return values


def merge(
    catalogue: Catalogue, record: Record, seen: int, typed: Values, fields: Callable[[Values], Values] = dict
) -> tuple[Values, list[Clash]]:
    """The typed values that are changes to what was seen, and those of them that meet someone else's.

    `fields` finds the typed fields among the record's own, where they are nested.
    """
    then, now = fields(values_at(catalogue, record, seen)), fields(plain_values(record))
    typed = json.loads(msgspec.json.encode(typed))
    changes = {name: value for name, value in typed.items() if _as_typed(value) != _as_typed(then[name])}
    clashes = []
    for name, mine in changes.items():
        if now[name] != then[name] and _as_typed(now[name]) != _as_typed(mine):
            theirs = next(
                revision
                for revision in reversed(catalogue.history(record, after=seen))
                if fields(revision.after).get(name) != fields(revision.before or {}).get(name)
            )
            clashes.append(Clash(record, name, mine, now[name], theirs.author, theirs.time, theirs.id))
    return changes, clashes


def _as_typed(value: Any) -> Any:
    """A form changes line endings and outer spaces even in a field that nobody touched."""
    if isinstance(value, str):
        return value.replace("\r\n", "\n").replace("\r", "\n").strip()
    if isinstance(value, list):
        return [_as_typed(each) for each in value]
    if isinstance(value, dict):
        return {name: _as_typed(each) for name, each in value.items()}
    return value
