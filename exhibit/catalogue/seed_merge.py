"""Merges seed data into a catalogue without overwriting what curators have changed."""

import json
from typing import Any

from msgspec.structs import replace

from exhibit.catalogue.records import AnyRecord, Record, build_validated
from exhibit.catalogue.rows import get_default_values, to_json, to_plain_values
from exhibit.catalogue.store import Edit

_GENERATED_FIELDS = ("id", "modified", "slug")
# Once a curator changes one of these, seed data no longer updates any field of the record.
_DECISIVE_FIELDS = (
    "deleted",
    "details",
    "original_id",
    "page",
    "corners",
    "rotation",
    "text",
    "english",
    "by_model",
)

Values = dict[str, Any]


class SeedMerge:
    """One merge of the seed data. To offer a record is to add it, or to update its untouched fields.

    A field is untouched while it holds the value that the seed data last gave it.
    """

    def __init__(self, edit: Edit) -> None:
        self._edit = edit
        self._db = edit.catalogue.db
        rows = self._db.execute("SELECT key, record_id, given FROM starting_records")
        self._earlier: dict[str, tuple[int, Values]] = {
            key: (id_, json.loads(given)) for key, id_, given in rows
        }
        self._offered_keys: set[str] = set()
        self.is_new_catalogue = not self._earlier

    def was_offered(self, kind: type[Record], key: str) -> bool:
        """Return whether an earlier merge offered this key."""
        return f"{kind.table}/{key}" in self._earlier

    def offer_for_review(self, key: str, record: AnyRecord) -> AnyRecord:
        """Offer a record that arrives as a draft unless the catalogue is new. Upgrades publish nothing."""
        return self.offer(key, record, on_upgrade={"status": "draft"})

    def offer(self, key: str, record: AnyRecord, on_upgrade: Values | None = None) -> AnyRecord:
        """Add the record if this key was never offered; otherwise update only its untouched fields.

        If it is added to a catalogue that is in use, `on_upgrade` overrides its values, as a curator might.
        """
        key = f"{record.table}/{key}"
        self._offered_keys.add(key)
        offered = {name: v for name, v in to_plain_values(record).items() if name not in _GENERATED_FIELDS}
        if key in self._earlier:
            return self._update(type(record), key, offered)
        saved = self._edit.save(record if self.is_new_catalogue else replace(record, **on_upgrade or {}))
        self._db.execute("INSERT INTO starting_records VALUES (?, ?, ?)", [key, saved.id, to_json(offered)])
        return saved

    def offer_unless_exists(self, kind: type[Record], which: Values, values: Values) -> None:
        """Offer the record identified by `which`, unless a curator created it first.

        There may be thousands, so a record whose seed values have not changed is not even read.
        """
        key = "/".join(map(str, which.values()))
        if earlier := self._earlier.get(f"{kind.table}/{key}"):
            if earlier[1] | values == earlier[1]:
                return
        elif self._edit.catalogue.find(kind, with_deleted=True, **which):
            return
        self.offer(key, build_validated(kind, which | values))

    def delete_unoffered(self, kind: type[Record], prefix: str) -> None:
        """Delete the seed records under this prefix that were not offered, unless a curator changed them."""
        for key, (record_id, given) in self._earlier.items():
            if key.startswith(f"{kind.table}/{prefix}") and key not in self._offered_keys:
                current = to_plain_values(self._edit.catalogue.get(kind, record_id))
                if all(current[name] == value for name, value in given.items()):
                    self._update(kind, key, {"deleted": True})

    def _update(self, kind: type[AnyRecord], key: str, offered: Values) -> AnyRecord:
        record_id, given = self._earlier[key]
        stored = self._edit.catalogue.get(kind, record_id)
        current = to_plain_values(stored)

        def is_untouched(name: str) -> bool:
            if name in given:
                return bool(current[name] == given[name])
            return bool(current.get(name) == get_default_values(kind).get(name))  # newer than the last offer

        updates = {name: value for name, value in offered.items() if is_untouched(name)}
        if given | updates == given or not all(map(is_untouched, _DECISIVE_FIELDS)):
            return stored
        saved = self._edit.save(build_validated(kind, current | updates))
        self._db.execute(
            "UPDATE starting_records SET given = ? WHERE key = ?", [to_json(given | updates), key]
        )
        return saved
