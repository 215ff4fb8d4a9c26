"""Word search, facets and sorting over objects and their parts.

SQLite's FTS5 finds the words. Filtering, counting and ranking are done over arrays, by modules that are
imported only when someone searches, because numpy is slow to load.
"""

from collections.abc import Collection

from sqlite_utils import Database

from exhibit.catalogue.search.asking import (
    FACETS,
    LONGEST_QUERY,
    PAGE_SIZE,
    SORTS,
    STATES,
    VALUE_FIELDS,
    Hit,
    Results,
    Search,
    Sort,
    State,
)
from exhibit.catalogue.search.indexing import (
    compact,
    edition,
    index,
    index_objects,
    index_parts,
    put_off_merging,
)

__all__ = [
    "FACETS",
    "LONGEST_QUERY",
    "PAGE_SIZE",
    "SORTS",
    "STATES",
    "VALUE_FIELDS",
    "Hit",
    "Results",
    "Search",
    "Sort",
    "State",
    "all_ids",
    "compact",
    "desk_objects",
    "edition",
    "index",
    "index_objects",
    "index_parts",
    "public_objects",
    "put_off_merging",
    "values_in_use",
]


def public_objects(db: Database, wanted: Search | str = "", playable: Collection[int] = ()) -> Results:
    """A page of the public objects, by their public text. The caller knows which ids can be played."""
    from exhibit.catalogue.search import finding

    return finding.page(db, Search(wanted) if isinstance(wanted, str) else wanted, playable, at_desk=False)


def desk_objects(db: Database, wanted: Search, playable: Collection[int] = ()) -> Results:
    """For curators: objects in any of the wanted states, by their private text too."""
    from exhibit.catalogue.search import finding

    return finding.page(db, wanted, playable, at_desk=True)


def all_ids(db: Database, wanted: Search, playable: Collection[int] = ()) -> list[int]:
    """Every object that `desk_objects` would list, in its order."""
    from exhibit.catalogue.search import finding

    return finding.all_ids(db, wanted, playable)


def values_in_use(db: Database, field: str, typed: str, most: int = 10) -> list[str]:
    """For curators: values that start with what was typed, then those that contain it, commonest first."""
    from exhibit.catalogue.search import finding

    return finding.values_in_use(db, field, typed, most)
