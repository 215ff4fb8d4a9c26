"""Finding where others have lately changed or removed what one person saved, so that they can be told."""

import re
from bisect import bisect_left
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from exhibit.catalogue.history import KINDS
from exhibit.catalogue.records import Record
from exhibit.catalogue.rows import as_json, plain_values
from exhibit.catalogue.store import Catalogue, Revision

DAYS = 14
_MOST_RECORDS = 300
# The exhibit works these out, or they shift whenever a neighbour moves.
_INCIDENTAL = ("slug", "position", "width", "height", "supplied", "english", "by_model")


class Overruled(NamedTuple):
    record: Record  # as it is now
    fields: list[str]
    by: Revision


def find_overruled(catalogue: Catalogue, author: str) -> list[Overruled]:
    """Of what they saved in the last `DAYS` days, newest change first."""
    since = (datetime.now(UTC) - timedelta(days=DAYS)).isoformat(timespec="milliseconds")
    found: dict[int, Overruled] = {}
    for table, record_id in _changed_by_others(catalogue, author, since):
        record = catalogue.get(KINDS[table], record_id)
        for field, by in _losses(record, catalogue.history(record), author, since):
            found.setdefault(by.id, Overruled(record, [], by)).fields.append(field)
    return [found[number] for number in sorted(found, reverse=True)]


def _changed_by_others(catalogue: Catalogue, author: str, since: str) -> list[tuple[str, int]]:
    mine = "SELECT id FROM batches WHERE author = :author AND time >= :since"
    rows = catalogue.db.execute(
        f"""SELECT record_table, record_id FROM revisions AS own
        WHERE id >= :first AND batch_id IN ({mine}) AND EXISTS (
            SELECT 1 FROM revisions AS later
            WHERE (later.record_table, later.record_id) = (own.record_table, own.record_id)
            AND later.id > own.id AND later.batch_id NOT IN ({mine}))
        GROUP BY 1, 2 ORDER BY max(id) DESC LIMIT {_MOST_RECORDS}""",
        {"author": author, "since": since, "first": _first_revision(catalogue, since)},
    )
    return [(table, record_id) for table, record_id in rows if table in KINDS]


def _first_revision(catalogue: Catalogue, since: str) -> int:
    """Revisions have no index by time, but are numbered in its order."""
    return bisect_left(range(catalogue.latest_revision() + 1), since, key=catalogue.time_of)


def _losses(record: Record, history: list[Revision], author: str, since: str) -> list[tuple[str, Revision]]:
    """Each field that lacks something of theirs, with the revision that took it out."""
    owned: set[tuple[str, str]] = set()
    lost: dict[tuple[str, str], Revision] = {}
    for revision in history:
        before, after = _all_pieces(revision.before or {}), _all_pieces(revision.after)
        if revision.author != author:
            lost |= dict.fromkeys(owned & (before - after), revision)
        elif revision.time >= since:
            # Whoever makes a record has not chosen its blanks.
            blanks = {
                name: value for name, value in revision.after.items() if not value and name != "deleted"
            }
            owned |= after - (before if revision.before else _all_pieces(blanks))
            lost = {piece: by for piece, by in lost.items() if piece not in before - after}
    now = _all_pieces(plain_values(record))
    still = {(piece[0], by.id): (piece[0], by) for piece, by in lost.items() if piece not in now}
    return [still[key] for key in sorted(still)]


def _all_pieces(values: dict[str, Any]) -> set[tuple[str, str]]:
    return {(name, piece) for name in values if name not in _INCIDENTAL for piece in _pieces(values[name])}


def _pieces(value: Any) -> set[str]:
    """What a value is made of. Adding to a text or a list takes nothing away from its author."""
    if isinstance(value, dict):
        return {f"{key}: {piece}" for key, each in value.items() for piece in _pieces(each)}
    if isinstance(value, list):
        return {as_json(each) for each in value}
    if isinstance(value, str):
        return set(re.findall(r"\w+", value)) or {value}
    return {as_json(value)}
