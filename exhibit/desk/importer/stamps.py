"""The stamp on each exported record, which says what revision of the catalogue it came from."""

import hashlib
import re
from typing import NamedTuple

from exhibit.catalogue.store import Catalogue

FIELD = "exported_from"

# Letters at both ends, so that a spreadsheet neither reformats it nor increments it when filling down.
_STAMP = re.compile(r"rev-(\d{1,15})-id-(\d{1,15})-([a-p]{10})", re.ASCII)
_AS_LETTERS = str.maketrans("0123456789", "ghijklmnop")


class Stamp(NamedTuple):
    revision: int
    record_id: int


def is_stamp(text: str) -> bool:
    return bool(_STAMP.fullmatch(text))


class Stamps:
    """Writes and validates the stamps of one catalogue."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue, self._latest = catalogue, catalogue.latest_revision()
        self._hashes: dict[int, str] = {}

    def write(self, record_id: int) -> str:
        return f"rev-{self._latest}-id-{record_id}-{self._hash_revision(self._latest)}"

    def read(self, text: str) -> Stamp | None:
        """Parse a stamp. Return None unless it names a revision in this catalogue's own history."""
        found = _STAMP.fullmatch(text.lower())
        if found and found[3] == self._hash_revision(int(found[1])):
            return Stamp(int(found[1]), int(found[2]))
        return None

    def _hash_revision(self, revision: int) -> str:
        """Return a hash of a revision's number and time, or "" if there is no such revision.

        Other catalogues use the same revision numbers, as does this one after a restore, but the times
        differ.
        """
        if revision not in self._hashes:
            time = self._catalogue.get_revision_time(revision)
            digest = hashlib.sha256(f"{revision} {time}".encode()).hexdigest()
            self._hashes[revision] = digest[:10].translate(_AS_LETTERS) if time else ""
        return self._hashes[revision]
