"""Describes an import's changes and result, for both the desk and the command line."""

import re
from difflib import SequenceMatcher
from typing import Any

import msgspec
from msgspec import Struct

from exhibit.catalogue import bulk
from exhibit.catalogue.bulk import Write
from exhibit.catalogue.records import Record
from exhibit.catalogue.store import Catalogue
from exhibit.desk.transfer.columns import CARDS, OBJECTS
from exhibit.desk.transfer.plan import Entry, Values

OUTCOME_WORDS = {"added": "added", "changed": "changed", "unchanged": "left alone", "refused": "refused"}

_LONGEST_SHOWN = 160
_LONGEST_COMPARED = 1200
_MOST_WORDS_COMPARED = 2000
_WORDS_KEPT = 8  # on each side of a difference
_RECORD_WORDS = {
    "parts": "part",
    "games": "game",
    "translations": "translation",
    "scans": "picture",
    "placements": "picture",
}

Place = tuple[str, str | None]  # a field, and a key within it if the field is a dict


class Change(Struct, frozen=True, array_like=True):
    what: str
    before: str
    after: str


def by_place(before: Values, after: Values) -> dict[Place, tuple[Any, Any]]:
    """Return a revision's old and new values by path.

    Each trait and each of `other_columns` has its own path. A missing value is None.
    """
    changes: dict[Place, tuple[Any, Any]] = {}
    for field, new in after.items():
        old = before[field]
        if isinstance(new, dict):
            keys = (key for key in old | new if old.get(key) != new.get(key))
            changes |= {(field, key): (old.get(key), new.get(key)) for key in keys}
        else:
            changes[field, None] = old, new
    return changes


def place_name(path: Place) -> str:
    field, key = path
    known = OBJECTS.fields.get(field) or CARDS.fields.get(field)
    return key or (known.label if known else field.replace("_", " ").capitalize())


def record_name(record: Record) -> str:
    table, title = record.table, getattr(record, "title", "")
    return f"{_RECORD_WORDS[table]} “{shortened(title)}”" if title else _RECORD_WORDS[table]


def whole_text(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(filter(None, value.values()))
    if isinstance(value, list):
        return "; ".join(map(whole_text, value))
    return "" if value is None else str(value)


def value_text(value: Any) -> str:
    return shortened(whole_text(value))


def side_by_side(exported: str, mine: str, theirs: str) -> list[str]:
    """Return the three texts of a clash, shortening long passages that `mine` and `theirs` share."""
    same = _shared_length(mine, theirs)
    start = same - 50 if same > _LONGEST_SHOWN else 0
    words = [re.findall(r"\S+\s*|\s+", "…" * bool(start) + text[start:]) for text in (mine, theirs)]
    sides = ["".join(each) for each in words]
    if min(map(len, sides)) > _LONGEST_SHOWN and sum(map(len, words)) <= _MOST_WORDS_COMPARED:
        sides = ["", ""]
        for kind, *ends in SequenceMatcher(None, words[0], words[1]).get_opcodes():
            for side in (0, 1):
                run = words[side][ends[2 * side] : ends[2 * side + 1]]
                if kind == "equal" and len(run) > 3 * _WORDS_KEPT:
                    run[_WORDS_KEPT:-_WORDS_KEPT] = ["… "]
                sides[side] += "".join(run)
    return [
        exported if len(exported) <= _LONGEST_SHOWN else "",
        *(shortened(each, _LONGEST_COMPARED) for each in sides),
    ]


def shortened(text: str, max_length: int = _LONGEST_SHOWN) -> str:
    return text if len(text) <= max_length else f"{text[: max_length - 1]}…"


def changes(catalogue: Catalogue, entry: Entry, own_table: str) -> list[Change]:
    """Return what a row changes in a stored record, and the pictures that it adds."""
    found = [
        change
        for write in entry.writes
        if entry.outcome == "changed"
        for change in _changes(catalogue, write, own_table)
    ]
    return found + [Change("Picture", "", link.name) for link in entry.links]


def _changes(catalogue: Catalogue, write: Write, own_table: str) -> list[Change]:
    after = msgspec.json.decode(write.after)
    if write.before is None:
        return [
            Change(
                f"New {_RECORD_WORDS[write.table]}",
                "",
                shortened(after.get("title") or after.get("text", "")),
            )
        ]
    suffix = ""
    if write.table != own_table:
        suffix = f" of the {record_name(catalogue.get(bulk.KINDS[write.table], write.record_id))}"
    return [
        Change(place_name(path) + suffix, *map(value_text, _from_difference(old, new)))
        for path, (old, new) in by_place(msgspec.json.decode(write.before), after).items()
    ]


def _from_difference(old: Any, new: Any) -> tuple[Any, Any]:
    """Cut a long common start from two texts, so that they begin just before they differ."""
    if not isinstance(old, str) or not isinstance(new, str):
        return old, new
    same = _shared_length(old, new)
    return (f"…{old[same - 30 :]}", f"…{new[same - 30 :]}") if same > _LONGEST_SHOWN // 2 else (old, new)


def _shared_length(one: str, other: str) -> int:
    differing = (at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1])
    return next(differing, min(len(one), len(other)))


def counted(counts: dict[str, int]) -> str:
    return ", ".join(f"{counts[outcome]:,} {words}" for outcome, words in OUTCOME_WORDS.items())
