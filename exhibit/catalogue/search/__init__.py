"""Word search, facets and sorting over objects and their parts.

SQLite's FTS5 finds the words. Filtering, counting and ranking are done over numpy arrays.
This package only reads. The store writes the index, through `search_index`.
"""

from collections.abc import Collection

from sqlite_utils import Database

from exhibit.catalogue.search import finding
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
    "desk_objects",
    "public_objects",
    "values_in_use",
]


def public_objects(db: Database, criteria: Search | str = "", playable: Collection[int] = ()) -> Results:
    """Return a page of public objects, searching only their public text.

    `playable` holds the ids of the objects that can be played, for that facet.
    """
    return finding.page(
        db, Search(criteria) if isinstance(criteria, str) else criteria, playable, at_desk=False
    )


def desk_objects(db: Database, criteria: Search, playable: Collection[int] = ()) -> Results:
    """Return a page of objects for the desk: in any of the requested states, searching private text too."""
    return finding.page(db, criteria, playable, at_desk=True)


def all_ids(db: Database, criteria: Search, playable: Collection[int] = ()) -> list[int]:
    """Return the id of every object that `find_desk_objects` would list, in the same order."""
    return finding.all_ids(db, criteria, playable)


def values_in_use(db: Database, field: str, typed: str, most: int = 10) -> list[str]:
    """Suggest a field's values for the desk, commonest first: prefix matches, then other matches."""
    return finding.values_in_use(db, field, typed, most)
