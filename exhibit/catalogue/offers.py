"""Offering starting records to a catalogue that curators may have changed since the last offer."""

import json
from typing import Any

from exhibit.catalogue.records import AnyRecord, Record, checked
from exhibit.catalogue.rows import as_json, default_values, plain_values
from exhibit.catalogue.store import Edit

_KEPT_BY_THE_CATALOGUE = ("id", "modified", "slug")
# Once a curator changes one of these, the rest of the record is theirs too.
_DECISIVE_FIELDS = ("deleted", "original_id", "page", "corners", "rotation", "text", "english", "by_model")

Values = dict[str, Any]


class Offers:
    """One start's offers. A field is untouched while it holds the value that an offer last gave it."""

    def __init__(self, edit: Edit) -> None:
        self._edit = edit
        self._db = edit.catalogue.db
        rows = self._db.execute("SELECT key, record_id, given FROM starting_records")
        self._earlier: dict[str, tuple[int, Values]] = {
            key: (id_, json.loads(given)) for key, id_, given in rows
        }
        self._made: set[str] = set()

    def offer(self, key: str, record: AnyRecord) -> AnyRecord:
        """Add the record if this key was never offered; otherwise update only its untouched fields."""
        key = f"{record.table}/{key}"
        self._made.add(key)
        offered = {name: v for name, v in plain_values(record).items() if name not in _KEPT_BY_THE_CATALOGUE}
        if key in self._earlier:
            return self._update(type(record), key, offered)
        saved = self._edit.save(record)
        self._db.execute("INSERT INTO starting_records VALUES (?, ?, ?)", [key, saved.id, as_json(offered)])
        return saved

    def offer_unless_made(self, kind: type[Record], which: Values, values: Values) -> None:
        """Offer the one record that `which` picks out, unless a curator made it first.

        There may be thousands, so one that is offered as before is not even read.
        """
        key = "/".join(map(str, which.values()))
        if earlier := self._earlier.get(f"{kind.table}/{key}"):
            if earlier[1] | values == earlier[1]:
                return
        elif self._edit.catalogue.find(kind, with_deleted=True, **which):
            return
        self.offer(key, checked(kind, which | values))

    def withdraw_the_rest(self, kind: type[Record], prefix: str) -> None:
        """Mark as deleted what is no longer offered under this prefix, unless a curator has changed it."""
        for key, (record_id, given) in self._earlier.items():
            if key.startswith(f"{kind.table}/{prefix}") and key not in self._made:
                current = plain_values(self._edit.catalogue.get(kind, record_id))
                if all(current[name] == value for name, value in given.items()):
                    self._update(kind, key, {"deleted": True})

    def _update(self, kind: type[AnyRecord], key: str, offered: Values) -> AnyRecord:
        record_id, given = self._earlier[key]
        stored = self._edit.catalogue.get(kind, record_id)
        current = plain_values(stored)

        def untouched(name: str) -> bool:
            if name in given:
                return bool(current[name] == given[name])
            return bool(current.get(name) == default_values(kind).get(name))  # newer than the last offer

        updates = {name: value for name, value in offered.items() if untouched(name)}
        if given | updates == given or not all(map(untouched, _DECISIVE_FIELDS)):
            return stored
        saved = self._edit.save(checked(kind, current | updates))
        self._db.execute(
            "UPDATE starting_records SET given = ? WHERE key = ?", [as_json(given | updates), key]
        )
        return saved
