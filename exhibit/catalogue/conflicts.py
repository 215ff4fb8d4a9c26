"""Edit conflicts: merges a submitted form with what other users saved after it was opened."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec

from exhibit.catalogue import three_way
from exhibit.catalogue.records import Record
from exhibit.catalogue.rows import get_default_values, to_plain_values
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.three_way import Merged

Values = dict[str, Any]

# An item's position gives its meaning in these lists, so they are never merged item by item.
_FIXED_LISTS = ("corners", "cover", "details", "match_traits", "opening_hours")


@dataclass(frozen=True)
class Conflict:
    """A field that two users changed to different values."""

    record: Record
    field: str
    mine: Any  # `mine` and `theirs` both include whatever could be merged
    theirs: Any
    author: str
    time: str
    revision: int
    base: Any = None  # what both started from

    @property
    def is_list(self) -> bool:
        return _is_list(self.field, self.mine)


def get_values_at(catalogue: Catalogue, record: Record, revision: int) -> Values:
    """Return a stored record's field values as they were just after this revision."""
    values = to_plain_values(record)
    for later in reversed(catalogue.history(record, after=revision)):
        values |= later.before or get_default_values(type(record))
    return values


def merge(
    catalogue: Catalogue,
    record: Record,
    seen: int,
    typed: Values,
    fields: Callable[[Values], Values] = dict,
    shown: Values | None = None,
) -> tuple[Values, list[Conflict]]:
    """Merge values typed into a form drawn at revision `seen`. Return the changes and the conflicts.

    `fields` extracts the form's fields from the record's values, where they are nested. `shown` overrides the
    values that the form is assumed to have shown. If `seen` is 0 those are unknown, and every difference is a
    conflict.
    """
    now, later = fields(to_plain_values(record)), catalogue.history(record, after=seen)
    then = fields(get_values_at(catalogue, record, seen)) | (shown or {}) if seen else {}
    changes, conflicts = {}, []
    for name, mine in json.loads(msgspec.json.encode(typed)).items():
        if _normalise_whitespace(mine) == _normalise_whitespace(then.get(name, now[name])):
            continue
        by_others = [
            revision
            for revision in later
            if not revision.before or fields(revision.after).get(name) != fields(revision.before).get(name)
        ]
        if (
            not by_others
            or (seen and now[name] == then[name])
            or _normalise_whitespace(now[name]) == _normalise_whitespace(mine)
        ):
            changes[name] = mine
            continue
        merged = _merge_value(name, then[name], mine, now[name]) if seen else Merged(mine, now[name])
        changes[name], last = merged.mine, by_others[-1]
        if not merged.is_settled:
            conflicts.append(Conflict(record, name, *merged, last.author, last.time, last.id, then.get(name)))
    return changes, conflicts


def _merge_value(name: str, base: Any, mine: Any, theirs: Any) -> Merged:
    if isinstance(mine, dict):
        return three_way.merge_mappings(
            _normalise_whitespace(base),
            _normalise_whitespace(mine),
            _normalise_whitespace(theirs),
            _merge_value,
        )
    if _is_list(name, mine):
        return three_way.merge_lists(*map(_normalise_whitespace, (base, mine, theirs)))
    return Merged(mine, theirs)


def _is_list(name: str, value: Any) -> bool:
    return isinstance(value, list) and name not in _FIXED_LISTS


def _normalise_whitespace(value: Any) -> Any:
    """Normalise line endings and outer spaces, which a form changes even in an untouched field."""
    if isinstance(value, str):
        return value.replace("\r\n", "\n").replace("\r", "\n").strip()
    if isinstance(value, list):
        return [_normalise_whitespace(each) for each in value]
    if isinstance(value, dict):
        return {name: _normalise_whitespace(each) for name, each in value.items()}
    return value
