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


def public_objects(db: Database, criteria: Search | str = "", playable: Collection[int] = ()) -> Results:
    """Return a page of public objects, searching only their public text.

    `playable` holds the ids of the objects that can be played, for that facet.
    """
    from exhibit.catalogue.search import finding

    return finding.page(
        db, Search(criteria) if isinstance(criteria, str) else criteria, playable, at_desk=False
    )


def desk_objects(db: Database, criteria: Search, playable: Collection[int] = ()) -> Results:
    """Return a page of objects for the desk: in any of the requested states, searching private text too."""
    from exhibit.catalogue.search import finding

    return finding.page(db, criteria, playable, at_desk=True)


def all_ids(db: Database, criteria: Search, playable: Collection[int] = ()) -> list[int]:
    """Return the id of every object that `find_desk_objects` would list, in the same order."""
    from exhibit.catalogue.search import finding

    return finding.all_ids(db, criteria, playable)


def values_in_use(db: Database, field: str, typed: str, most: int = 10) -> list[str]:
    """Suggest a field's values for the desk, commonest first: prefix matches, then other matches."""
    from exhibit.catalogue.search import finding

    return finding.values_in_use(db, field, typed, most)
