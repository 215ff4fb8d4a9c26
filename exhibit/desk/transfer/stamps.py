"""The stamp on each exported record, which says what revision of the catalogue it came from."""

import hashlib
import re
from typing import NamedTuple

from exhibit.catalogue.store import Catalogue

FIELD = "exported_from"

# Letters at both ends, so that a spreadsheet neither reformats it nor counts on from it when filling down.
_STAMP = re.compile(r"rev-(\d{1,15})-id-(\d{1,15})-([a-p]{10})", re.ASCII)
_AS_LETTERS = str.maketrans("0123456789", "ghijklmnop")


class Stamp(NamedTuple):
    revision: int
    record_id: int


def is_stamp(text: str) -> bool:
    return bool(_STAMP.fullmatch(text))


class Stamps:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue, self._latest = catalogue, catalogue.latest_revision()
        self._proofs: dict[int, str] = {}

    def write(self, record_id: int) -> str:
        return f"rev-{self._latest}-id-{record_id}-{self._proof(self._latest)}"

    def read(self, text: str) -> Stamp | None:
        """None unless the stamp names a revision in this catalogue's own history."""
        found = _STAMP.fullmatch(text.lower())
        if found and found[3] == self._proof(int(found[1])):
            return Stamp(int(found[1]), int(found[2]))
        return None

    def _proof(self, revision: int) -> str:
        """Other catalogues use the same revision numbers, as does this one after a restore. Times differ."""
        if revision not in self._proofs:
            time = self._catalogue.time_of(revision)
            digest = hashlib.sha256(f"{revision} {time}".encode()).hexdigest()
            self._proofs[revision] = digest[:10].translate(_AS_LETTERS) if time else ""
        return self._proofs[revision]
