"""Word search, facets and sorting over objects, their parts and games, and their translations.

SQLite's FTS5 finds the words. Filtering, counting and ranking are done over numpy arrays.
This package only reads. The store writes the index, through `search_index`.
"""

from collections.abc import Collection

from sqlite_utils import Database

from exhibit.catalogue.search import engine
from exhibit.catalogue.search.query import (
    FACETS,
    MAX_QUERY_LENGTH,
    PAGE_SIZE,
    SORTS,
    STATES,
    VALUE_FACETS,
    VALUE_FIELDS,
    Hit,
    Results,
    Search,
    Sort,
    State,
)

__all__ = [
    "FACETS",
    "MAX_QUERY_LENGTH",
    "PAGE_SIZE",
    "SORTS",
    "STATES",
    "VALUE_FACETS",
    "VALUE_FIELDS",
    "Hit",
    "Results",
    "Search",
    "Sort",
    "State",
    "find_all_ids",
    "find_desk_objects",
    "find_public_objects",
    "list_facet_values",
    "suggest_values",
]


def find_public_objects(db: Database, criteria: Search | str = "", playable: Collection[int] = ()) -> Results:
    """Return a page of public objects, searching only their public text.

    `playable` holds the ids of the objects that can be played, for that facet.
    """
    return engine.find_page(
        db, Search(criteria) if isinstance(criteria, str) else criteria, playable, at_desk=False
    )


def find_desk_objects(db: Database, criteria: Search, playable: Collection[int] = ()) -> Results:
    """Return a page of objects for the desk: in any of the requested states, searching private text too."""
    return engine.find_page(db, criteria, playable, at_desk=True)


def find_all_ids(db: Database, criteria: Search, playable: Collection[int] = ()) -> list[int]:
    """Return the id of every object that `find_desk_objects` would list, in the same order."""
    return engine.find_all_ids(db, criteria, playable)


def list_facet_values(
    db: Database, criteria: Search, name: str, playable: Collection[int] = ()
) -> list[tuple[str, int]]:
    """Count every value of one of `VALUE_FACETS` in a public search, commonest first."""
    return engine.list_facet_values(db, criteria, name, playable)


def suggest_values(db: Database, field: str, typed: str, limit: int = 10) -> list[str]:
    """Suggest a field's values for the desk, commonest first: prefix matches, then other matches."""
    return engine.suggest_values(db, field, typed, limit)
