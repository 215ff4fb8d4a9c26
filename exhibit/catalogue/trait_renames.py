"""Finds, from the history, the trait columns that were renamed while a form was open."""

from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple

from exhibit.catalogue.conflicts import get_values_at
from exhibit.catalogue.records import Part
from exhibit.catalogue.store import Catalogue, Revision


class Rename(NamedTuple):
    name: str  # the current name
    revision: Revision


def find_renames_since(catalogue: Catalogue, object_id: int, seen: int) -> dict[str, Rename]:
    """Return the renames since revision `seen`, keyed by the name that each column had then."""
    rows = catalogue.db.execute(
        "SELECT batch_id, revisions.id, author, time, before, after FROM parts"
        " JOIN revisions ON record_table = 'parts' AND record_id = parts.id"
        " JOIN batches ON batches.id = batch_id"
        " WHERE object_id = ? AND revisions.id > ? AND json_type(before, '$.traits') = 'object'"
        " ORDER BY revisions.id",
        [object_id, seen],
    ).fetchall()
    renames: dict[str, Rename] = {}
    for _batch, own in groupby(rows, key=lambda row: row[0]):
        step = _find_renames_in_batch(catalogue, object_id, [Revision.from_row(*row[1:]) for row in own])
        newer = {each.name for each in renames.values()}
        renames = {old: step.get(each.name, each) for old, each in renames.items()}
        renames |= {old: each for old, each in step.items() if old not in newer and old not in renames}
    return {old: each for old, each in renames.items() if each.name != old}


def _find_renames_in_batch(catalogue: Catalogue, object_id: int, batch: list[Revision]) -> dict[str, Rename]:
    """Return the renames made by one save, keyed by old name.

    A rename keeps the values and their order. If the old column still exists, a cell was only moved.
    """
    found: dict[str, Rename] = {}
    for revision in batch:
        before, after = (revision.before or {})["traits"], revision.after["traits"]
        matcher = SequenceMatcher(None, list(before.values()), list(after.values()), autojunk=False)
        for start, new_start, size in matcher.get_matching_blocks():
            pairs = zip(list(before)[start:][:size], list(after)[new_start:][:size], strict=True)
            found |= {old: Rename(new, revision) for old, new in pairs if old != new}
    if not found:
        return {}
    parts = catalogue.find(Part, object_id=object_id)
    left = {name for part in parts for name in get_values_at(catalogue, part, batch[-1].id)["traits"]}
    left -= {each.name for each in found.values()}
    return {old: each for old, each in found.items() if old not in left}
