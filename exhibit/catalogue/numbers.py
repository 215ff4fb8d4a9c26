"""Object numbers: temporary ones, and those that are easily mistaken for each other."""

import re
from collections.abc import Container
from functools import partial
from itertools import count

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.rows import query_records
from exhibit.catalogue.slugs import slugify
from exhibit.catalogue.store import Catalogue

TEMPORARY_PREFIX = "TEMP."  # of the numbers that we make
_TEMPORARY = re.compile(r"(?<![^\W\d_])temp(orary)?(?![^\W\d_])", re.IGNORECASE)


def is_temporary(number: str) -> bool:
    """Return whether “temp” is a word in the number, as in TEMP.2 and 2020/temp3 but not CONTEMP.12."""
    return bool(_TEMPORARY.search(number))


def make_temporary(catalogue: Catalogue, reserved: Container[str | None] = ()) -> str:
    """Return the first number of the form TEMP.n that is neither used nor reserved."""
    numbers = (number for attempt in count(1) if (number := f"{TEMPORARY_PREFIX}{attempt}") not in reserved)
    find = partial(catalogue.find, MuseumObject, with_deleted=True)
    # Skip former numbers too: each still has its URL, and may still be pencilled on a box.
    return next(
        each for each in numbers if not find(number=each) and not find(slug=slugify(each, fallback=""))
    )


def find_lookalikes(catalogue: Catalogue, number: str) -> list[MuseumObject]:
    """Return the objects, deleted or not, whose numbers differ from this one only in case or spaces."""
    bare = "replace({}, ' ', '') COLLATE NOCASE"
    alike = f"SELECT id FROM objects WHERE {bare.format('number')} = {bare.format(':n')} AND number != :n"
    return query_records(
        catalogue.db, MuseumObject, f"SELECT * FROM objects WHERE id IN ({alike})", {"n": number}
    )
