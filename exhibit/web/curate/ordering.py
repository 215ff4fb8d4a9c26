"""Forms that put records in order. Each row has a number, which `js/desk/ordered_rows.js` keeps up to date.

The form also lists its rows' ids as `row`, in the order in which it first showed them.
"""

from collections.abc import Sequence
from typing import Any

from flask import request

from exhibit.catalogue.conflicts import Conflict
from exhibit.catalogue.records import AnyRecord, Record, build_validated
from exhibit.catalogue.rows import to_plain_values
from exhibit.catalogue.store import Edit
from exhibit.web import db
from exhibit.web.curate import conflict_form, diffs, edits, forms

_MAX_ORDER = 9999


def list_rows(kind: type[AnyRecord], **equal_to: int) -> list[AnyRecord]:
    """Return the stored records, or on a POST those that the form showed."""
    if request.method != "POST":
        return db.get_catalogue().find(kind, with_deleted=False, **equal_to)
    ids = dict.fromkeys(request.form.getlist("row", type=int))
    return [edits.get_record_or_404(kind, each, **equal_to) for each in ids]


def build_order_field(name: str, place: int) -> Any:
    return forms.WholeNumberField(
        f"Place of {name}", minimum=0, maximum=_MAX_ORDER, required=True, default=place
    )


def save_order(
    transaction: Edit, owner: Record, form: forms.Form, rows: list[AnyRecord], current: list[AnyRecord]
) -> None:
    """Save the order of the form's `order-ID` fields. `current` is the list as it is now stored.

    A record that someone else has added keeps its place. If they reordered the list too, that is a conflict.
    """
    stored = {record.id: record for record in current}
    shown = [row.id for row in rows if row.id in stored]
    mine = [row.id for row in _sort_by_number(form, rows) if row.id in stored]
    theirs = [record_id for record_id in stored if record_id in shown]
    if mine in (shown, theirs):
        return
    if theirs != shown and not _should_keep_mine(transaction, owner, stored, mine, theirs):
        return
    moved = iter(mine)
    for position, record_id in enumerate(next(moved) if each in shown else each for each in stored):
        record = stored[record_id]
        transaction.save(build_validated(type(record), to_plain_values(record) | {"position": position}))


def _sort_by_number(form: forms.Form, rows: list[AnyRecord]) -> list[AnyRecord]:
    """Sort rows by their submitted numbers. In a tie, the row that was moved gets the place."""

    def sort_key(row: tuple[int, AnyRecord]) -> tuple[int, int]:
        old_place, record = row
        new_place = getattr(form, f"order-{record.id}").number
        return new_place, new_place - old_place

    return [record for _, record in sorted(enumerate(rows, 1), key=sort_key)]


def _should_keep_mine(
    transaction: Edit, owner: Record, stored: dict[int, AnyRecord], mine: Sequence[int], theirs: Sequence[int]
) -> bool:
    revisions = (each for record in stored.values() for each in transaction.catalogue.history(record))
    last = max((each for each in revisions if "position" in each.after), key=lambda each: each.id)
    my_text, their_text = (
        "\n".join(diffs.format_record_name(stored[record_id]) for record_id in ids) for ids in (mine, theirs)
    )
    return conflict_form.should_keep_mine(
        Conflict(owner, "order", my_text, their_text, last.author, last.time, last.id)
    )
