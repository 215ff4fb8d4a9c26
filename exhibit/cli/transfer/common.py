"""Helpers shared by the import and export commands."""

import sys

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.store import Catalogue
from exhibit.errors import ExhibitError


def find_pack_by_number(catalogue: Catalogue, number: str | None) -> MuseumObject | None:
    """Return the object with this number, or None if `number` is None. Raise if there is no such object."""
    found = catalogue.find(MuseumObject, number=number)
    if number is not None and not found:
        raise ExhibitError(f"No object has the number {number}.")
    return found[0] if found else None


def print_row(*cells: str) -> None:
    """Print the cells as one tab-separated line, replacing characters that the terminal cannot show."""
    line, encoding = "\t".join(map(make_printable, cells)).rstrip(), sys.stdout.encoding or "utf-8"
    print(line.encode(encoding, "replace").decode(encoding))


def make_printable(text: str) -> str:
    """Replace unprintable characters with spaces."""
    return text if text.isprintable() else "".join(each if each.isprintable() else " " for each in text)
