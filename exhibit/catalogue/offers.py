"""Offering starting records to a catalogue that curators may have changed since the last offer."""

import json
from typing import Any

from exhibit.catalogue.records import AnyRecord, checked
from exhibit.catalogue.rows import as_json, plain_values
from exhibit.catalogue.store import Edit

_KEPT_BY_THE_CATALOGUE = ("id", "modified", "deleted", "slug")
# Once a curator changes one of these, the rest no longer describe what was offered.
_PICTURE_FIELDS = ("original_id", "page", "corners", "rotation")


def offer(edit: Edit, key: str, record: AnyRecord) -> AnyRecord:
    """Add the record if this key was never offered; otherwise update only its untouched fields.

    A field is untouched while it still holds the value that an offer last gave it.
    """
    db, kind = edit.catalogue.db, type(record)
    key = f"{record.table}/{key}"
    offered = {
        name: value for name, value in plain_values(record).items() if name not in _KEPT_BY_THE_CATALOGUE
    }
    row = db.execute("SELECT record_id, given FROM starting_records WHERE key = ?", [key]).fetchone()
    if row is None:
        saved = edit.save(record)
        db.execute("INSERT INTO starting_records VALUES (?, ?, ?)", [key, saved.id, as_json(offered)])
        return saved

    stored = edit.catalogue.get(kind, row[0])
    current = plain_values(stored)
    given: dict[str, Any] = json.loads(row[1])

    def untouched(name: str) -> bool:
        if name in given:
            return bool(current[name] == given[name])
        return not current.get(name)  # a field newer than the last offer

    if stored.deleted or not all(map(untouched, _PICTURE_FIELDS)):
        return stored
    updates = {name: value for name, value in offered.items() if untouched(name)}
    if given | updates == given:
        return stored
    saved = edit.save(checked(kind, current | updates))
    db.execute("UPDATE starting_records SET given = ? WHERE key = ?", [as_json(given | updates), key])
    return saved
