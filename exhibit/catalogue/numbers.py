"""Objects' numbers: temporary ones, and those that are easily mistaken for each other."""

import re
from collections.abc import Container
from functools import partial
from itertools import count

from exhibit.catalogue.naming import slug_from
from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.rows import from_query
from exhibit.catalogue.store import Catalogue

_TEMPORARY = re.compile(r"(?<![^\W\d_])temp(orary)?(?![^\W\d_])", re.IGNORECASE)


def is_temporary(number: str) -> bool:
    """Whether it has “temp” as a word of its own, as TEMP.2 and 2020/temp3 do and CONTEMP.12 does not."""
    return bool(_TEMPORARY.search(number))


def new_temporary(catalogue: Catalogue, reserved: Container[str | None] = ()) -> str:
    numbers = (number for attempt in count(1) if (number := f"TEMP.{attempt}") not in reserved)
    find = partial(catalogue.find, MuseumObject, with_deleted=True)
    # A number that has been given up still has its address, and may still be pencilled on a box.
    return next(
        each for each in numbers if not find(number=each) and not find(slug=slug_from(each, fallback=""))
    )


def lookalikes(catalogue: Catalogue, number: str) -> list[MuseumObject]:
    """The objects, deleted or not, whose numbers differ from this one only in capitals or spaces."""
    bare = "replace({}, ' ', '') COLLATE NOCASE"
    alike = f"SELECT id FROM objects WHERE {bare.format('number')} = {bare.format(':n')} AND number != :n"
    return from_query(
        catalogue.db, MuseumObject, f"SELECT * FROM objects WHERE id IN ({alike})", {"n": number}
    )
