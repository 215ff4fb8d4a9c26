"""Bringing what one person typed together with what others saved after the form was opened."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec

from exhibit.catalogue import three_way
from exhibit.catalogue.records import Record
from exhibit.catalogue.rows import default_values, plain_values
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.three_way import Merged

Values = dict[str, Any]

# In these an item's place is its meaning, so one list cannot take in another's items.
_FIXED_LISTS = ("corners", "cover", "match_traits")


@dataclass(frozen=True)
class Clash:
    """A field that two people changed, to different values."""

    record: Record
    field: str
    mine: Any  # each of these two already has whatever could be merged
    theirs: Any
    author: str
    time: str
    revision: int
    base: Any = None  # what both started from

    @property
    def is_list(self) -> bool:
        return _is_list(self.field, self.mine)


def values_at(catalogue: Catalogue, record: Record, revision: int) -> Values:
    """The stored record's fields as they stood once that revision had been made."""
    values = plain_values(record)
    for later in reversed(catalogue.history(record, after=revision)):
        values |= later.before or default_values(type(record))
    return values


def merge(
    catalogue: Catalogue,
    record: Record,
    seen: int,
    typed: Values,
    fields: Callable[[Values], Values] = dict,
    shown: Values | None = None,
) -> tuple[Values, list[Clash]]:
    """The values to save for what was typed over revision `seen`, and those that meet someone else's.

    `fields` finds the typed fields among the record's own, where they are nested. `shown` overrules what
    the form is taken to have shown. With a `seen` of 0 that is unknown, and every difference is a clash.
    """
    now, later = fields(plain_values(record)), catalogue.history(record, after=seen)
    then = fields(values_at(catalogue, record, seen)) | (shown or {}) if seen else {}
    changes, clashes = {}, []
    for name, mine in json.loads(msgspec.json.encode(typed)).items():
        if _as_typed(mine) == _as_typed(then.get(name, now[name])):
            continue
        by_others = [
            revision
            for revision in later
            if not revision.before or fields(revision.after).get(name) != fields(revision.before).get(name)
        ]
        if not by_others or (seen and now[name] == then[name]) or _as_typed(now[name]) == _as_typed(mine):
            changes[name] = mine
            continue
        merged = _merged(name, then[name], mine, now[name]) if seen else Merged(mine, now[name])
        changes[name], last = merged.mine, by_others[-1]
        if not merged.is_settled:
            clashes.append(Clash(record, name, *merged, last.author, last.time, last.id, then.get(name)))
    return changes, clashes


def _merged(name: str, base: Any, mine: Any, theirs: Any) -> Merged:
    if isinstance(mine, dict):
        return three_way.merge_mappings(_as_typed(base), _as_typed(mine), _as_typed(theirs), _merged)
    if _is_list(name, mine):
        return three_way.merge_lists(*map(_as_typed, (base, mine, theirs)))
    return Merged(mine, theirs)


def _is_list(name: str, value: Any) -> bool:
    return isinstance(value, list) and name not in _FIXED_LISTS


def _as_typed(value: Any) -> Any:
    """A form changes line endings and outer spaces even in a field that nobody touched."""
    if isinstance(value, str):
        return value.replace("\r\n", "\n").replace("\r", "\n").strip()
    if isinstance(value, list):
        return [_as_typed(each) for each in value]
    if isinstance(value, dict):
        return {name: _as_typed(each) for name, each in value.items()}
    return value
