"""Describes an import's changes and result, for both the desk and the command line."""

import re
from difflib import SequenceMatcher
from typing import Any

import msgspec
from msgspec import Struct

from exhibit.catalogue.bulk import Write
from exhibit.catalogue.records import KINDS, Fact, Measurement, MuseumObject, Record, find_field
from exhibit.catalogue.store import Catalogue
from exhibit.desk.importer import structured_cells
from exhibit.desk.importer.plan import Entry, Values
from exhibit.text import truncate

OUTCOME_LABELS = {"added": "added", "changed": "changed", "unchanged": "left alone", "refused": "refused"}

_MAX_SHOWN_LENGTH = 160
_MAX_CLASH_LENGTH = 1200
_MAX_DIFF_WORDS = 2000
_CONTEXT_WORDS = 8  # on each side of a difference

FieldPath = tuple[str, str | None]  # a field, and a key within it if the field is a dict


class Change(Struct, frozen=True, array_like=True):
    what: str
    before: str
    after: str


def diff_by_path(before: Values, after: Values) -> dict[FieldPath, tuple[Any, Any]]:
    """Return a revision's old and new values by path.

    Each trait and each of `other_columns` has its own path. A missing value is None.
    """
    changes: dict[FieldPath, tuple[Any, Any]] = {}
    for field, new in after.items():
        old = before[field]
        if isinstance(new, dict):
            keys = (key for key in old | new if old.get(key) != new.get(key))
            changes |= {(field, key): (old.get(key), new.get(key)) for key in keys}
        else:
            changes[field, None] = old, new
    return changes


def format_field_path(path: FieldPath) -> str:
    field, key = path
    return key or find_field(field).label


def describe_record(record: Record) -> str:
    title = record.text if isinstance(record, Fact) else getattr(record, "title", "")
    return f"{record.noun} “{format_short_value(title)}”" if title else record.noun


def spell_out(catalogue: Catalogue, path: FieldPath, value: Any) -> Any:
    """Return measurements or relations as a list of texts, and any other value as it is."""
    if path[0] == "measured_values" and value:
        return [Measurement(**each).describe() for each in value]
    if path[0] == "related_objects" and value:
        return [
            structured_cells.format_relation(each["kind"], _get_number(catalogue, each["object_id"]))
            for each in value
        ]
    return value


def _get_number(catalogue: Catalogue, object_id: int) -> str:
    found = catalogue.find(MuseumObject, with_deleted=True, id=object_id)
    return found[0].number if found else "an object that this file adds"


def format_value(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(filter(None, value.values()))
    if isinstance(value, list):
        return "; ".join(map(format_value, value))
    return "" if value is None else str(value)


def format_short_value(value: Any) -> str:
    return truncate(format_value(value), _MAX_SHOWN_LENGTH)


def shorten_clash_texts(exported: str, mine: str, theirs: str) -> list[str]:
    """Return the three texts of a clash, shortening long passages that `mine` and `theirs` share."""
    same = _count_common_start(mine, theirs)
    start = same - 50 if same > _MAX_SHOWN_LENGTH else 0
    words = [re.findall(r"\S+\s*|\s+", "…" * bool(start) + text[start:]) for text in (mine, theirs)]
    sides = ["".join(each) for each in words]
    if min(map(len, sides)) > _MAX_SHOWN_LENGTH and sum(map(len, words)) <= _MAX_DIFF_WORDS:
        sides = ["", ""]
        for kind, *ends in SequenceMatcher(None, words[0], words[1]).get_opcodes():
            for side in (0, 1):
                run = words[side][ends[2 * side] : ends[2 * side + 1]]
                if kind == "equal" and len(run) > 3 * _CONTEXT_WORDS:
                    run[_CONTEXT_WORDS:-_CONTEXT_WORDS] = ["… "]
                sides[side] += "".join(run)
    return [
        exported if len(exported) <= _MAX_SHOWN_LENGTH else "",
        *(truncate(each, _MAX_CLASH_LENGTH) for each in sides),
    ]


def list_changes(catalogue: Catalogue, entry: Entry, own_table: str) -> list[Change]:
    """Return what a row changes in a stored record, and the pictures that it adds."""
    found = [
        change
        for write in entry.writes
        if entry.outcome == "changed"
        for change in _list_write_changes(catalogue, write, own_table)
    ]
    return found + [Change("Picture", "", link.name) for link in entry.links]


def _list_write_changes(catalogue: Catalogue, write: Write, own_table: str) -> list[Change]:
    after = msgspec.json.decode(write.after)
    if write.before is None:
        return [
            Change(
                f"New {KINDS[write.table].noun}",
                "",
                format_short_value(after.get("title") or after.get("text", "")),
            )
        ]
    suffix = ""
    if write.table != own_table:
        suffix = f" of the {describe_record(catalogue.get(KINDS[write.table], write.record_id))}"
    return [
        Change(
            format_field_path(path) + suffix,
            *(format_short_value(spell_out(catalogue, path, each)) for each in _trim_common_start(old, new)),
        )
        for path, (old, new) in diff_by_path(msgspec.json.decode(write.before), after).items()
    ]


def _trim_common_start(old: Any, new: Any) -> tuple[Any, Any]:
    """Cut a long common start from two texts, so that they begin just before they differ."""
    if not isinstance(old, str) or not isinstance(new, str):
        return old, new
    same = _count_common_start(old, new)
    return (f"…{old[same - 30 :]}", f"…{new[same - 30 :]}") if same > _MAX_SHOWN_LENGTH // 2 else (old, new)


def _count_common_start(one: str, other: str) -> int:
    differing = (at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1])
    return next(differing, min(len(one), len(other)))


def format_counts(counts: dict[str, int]) -> str:
    return ", ".join(f"{counts[outcome]:,} {words}" for outcome, words in OUTCOME_LABELS.items())
