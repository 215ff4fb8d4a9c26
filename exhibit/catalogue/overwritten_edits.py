"""Finds a user's recent edits that others have since changed or removed, so that the desk can say so."""

import re
from bisect import bisect_left
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from exhibit.catalogue.records import KINDS, Record
from exhibit.catalogue.rows import to_json, to_plain_values
from exhibit.catalogue.store import Catalogue, Revision

RECENT_DAYS = 14
_MAX_RECORDS = 300
# These are computed, or change whenever a neighbouring record moves.
_IGNORED_FIELDS = ("slug", "position", "width", "height", "supplied", "english", "by_model")


class OverwrittenEdit(NamedTuple):
    """The fields of one record in which another user's revision removed something."""

    record: Record  # as it is now
    fields: list[str]
    by: Revision


def find_overwritten_edits(catalogue: Catalogue, author: str) -> list[OverwrittenEdit]:
    """Return what others overwrote of the author's last `RECENT_DAYS` days of edits, newest first."""
    since = (datetime.now(UTC) - timedelta(days=RECENT_DAYS)).isoformat(timespec="milliseconds")
    found: dict[int, OverwrittenEdit] = {}
    for table, record_id in _list_changed_by_others(catalogue, author, since):
        record = catalogue.get(KINDS[table], record_id)
        for field, by in _find_losses(record, catalogue.history(record), author, since):
            found.setdefault(by.id, OverwrittenEdit(record, [], by)).fields.append(field)
    return [found[number] for number in sorted(found, reverse=True)]


def _list_changed_by_others(catalogue: Catalogue, author: str, since: str) -> list[tuple[str, int]]:
    mine = "SELECT id FROM batches WHERE author = :author AND time >= :since"
    rows = catalogue.db.execute(
        f"""SELECT record_table, record_id FROM revisions AS own
        WHERE id >= :first AND batch_id IN ({mine}) AND EXISTS (
            SELECT 1 FROM revisions AS later
            WHERE (later.record_table, later.record_id) = (own.record_table, own.record_id)
            AND later.id > own.id AND later.batch_id NOT IN ({mine}))
        GROUP BY 1, 2 ORDER BY max(id) DESC LIMIT {_MAX_RECORDS}""",
        {"author": author, "since": since, "first": _find_first_revision(catalogue, since)},
    )
    return [(table, record_id) for table, record_id in rows if not KINDS[table].is_immutable]


def _find_first_revision(catalogue: Catalogue, since: str) -> int:
    """Return the first revision id at or after a time, by bisection: time has no index, but ids follow it."""
    return bisect_left(range(catalogue.latest_revision() + 1), since, key=catalogue.get_revision_time)


def _find_losses(
    record: Record, history: list[Revision], author: str, since: str
) -> list[tuple[str, Revision]]:
    """Return each field that has lost something the author wrote, with the revision that removed it."""
    owned: set[tuple[str, str]] = set()
    lost: dict[tuple[str, str], Revision] = {}
    for revision in history:
        before, after = _split_fields(revision.before or {}), _split_fields(revision.after)
        if revision.author != author:
            lost |= dict.fromkeys(owned & (before - after), revision)
        elif revision.time >= since:
            # A new record's blank fields do not count as its author's edits.
            blanks = {
                name: value for name, value in revision.after.items() if not value and name != "deleted"
            }
            owned |= after - (before if revision.before else _split_fields(blanks))
            lost = {piece: by for piece, by in lost.items() if piece not in before - after}
    now = _split_fields(to_plain_values(record))
    still = {(piece[0], by.id): (piece[0], by) for piece, by in lost.items() if piece not in now}
    return [still[key] for key in sorted(still)]


def _split_fields(values: dict[str, Any]) -> set[tuple[str, str]]:
    return {
        (name, piece)
        for name in values
        if name not in _IGNORED_FIELDS
        for piece in _split_value(values[name])
    }


def _split_value(value: Any) -> set[str]:
    """Split a value into words or items, so that adding to a text or list is not an overwrite."""
    if isinstance(value, dict):
        return {f"{key}: {piece}" for key, each in value.items() for piece in _split_value(each)}
    if isinstance(value, list):
        return {to_json(each) for each in value}
    if isinstance(value, str):
        return set(re.findall(r"\w+", value)) or {value}
    return {to_json(value)}
