"""What the commands that import and export have in common."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.desk import starting, starting_folder
from exhibit.errors import ExhibitError

AUTHOR = "Command line"


def pack_numbered(catalogue: Catalogue, number: str | None) -> MuseumObject | None:
    found = catalogue.find(MuseumObject, number=number)
    if number is not None and not found:
        raise ExhibitError(f"No object has the number {number}.")
    return found[0] if found else None


@contextmanager
def opened(data: DataFolder, *, may_create: bool = False) -> Iterator[Catalogue]:
    if not may_create:
        starting_folder.enter_existing(data)
    starting.prepare(data)
    with closing(Catalogue(data.catalogue)) as catalogue:
        yield catalogue


def say(*cells: str) -> None:
    """One line, whatever the file held and whatever the terminal can show."""
    line, encoding = "\t".join(map(printable, cells)).rstrip(), sys.stdout.encoding or "utf-8"
    print(line.encode(encoding, "replace").decode(encoding))


def printable(text: str) -> str:
    return text if text.isprintable() else "".join(each if each.isprintable() else " " for each in text)
