"""Sorting of search results."""

from bisect import bisect

import numpy as np
from sqlite_utils import Database

from exhibit.catalogue.search.arrays import Integers, Mask, argsort_lowest, select_integers
from exhibit.catalogue.search.query import Sort
from exhibit.catalogue.search.snapshot import NO_YEAR, Snapshot
from exhibit.catalogue.search.words import WORD
from exhibit.catalogue.slugs import make_sort_key

_COMPARED_CHARACTERS = 60
_MAX_MOVED_SINGLY = 200
_TITLES = f"SELECT substr(title, 1, {_COMPARED_CHARACTERS}), rowid FROM heading_words"


def sort_ids(
    db: Database, snapshot: Snapshot, ids: Integers, sort: Sort, scores: Integers | None, limit: int
) -> Integers:
    """Return the first `limit` ids by score, date or last change. Ties are in order of object number."""
    if sort == "modified":
        return ids[argsort_lowest(ids - snapshot.columns["change"][ids] * snapshot.size, limit)]
    keys = _get_full_order(db, snapshot, "number")[1][ids]
    if scores is not None:
        keys -= scores * snapshot.size
    elif sort in ("oldest", "newest"):
        years = snapshot.first_years[snapshot.columns["years"][ids]]
        keys += (years if sort == "oldest" else np.where(years == NO_YEAR, NO_YEAR, -years)) * snapshot.size
    return ids[argsort_lowest(keys, limit)]


def sort_by_name(db: Database, snapshot: Snapshot, found: Mask, sort: Sort, limit: int) -> Integers:
    """Return the first `limit` ids by title or by number. If most objects match, few are examined."""
    everything, _ = _get_full_order(db, snapshot, "title" if sort == "title" else "number")
    for start in (everything[: 4 * limit], everything):
        if len(ids := start[found[start]]) >= limit:
            break
    return ids[:limit]


def _get_full_order(db: Database, snapshot: Snapshot, sort: str) -> tuple[Integers, Integers]:
    """Return every id in sorted order, and each object's position in that order, by id."""
    empty = np.zeros(0, dtype=np.intp)
    change, ids, places = snapshot.orders.get(sort, (0, empty, empty))
    if change != snapshot.change:
        if sort == "title":
            ids = _update_title_order(db, ids, snapshot.columns["change"] > change)
        else:
            ids = select_integers(
                db, "id", "(SELECT id FROM objects ORDER BY is_reconstruction, number_order)"
            )
        ids = ids[ids < snapshot.size]
        places = np.zeros(snapshot.size, dtype=np.intp)
        places[ids] = np.arange(len(ids))
        snapshot.orders[sort] = snapshot.change, ids, places
    return ids, places


def _update_title_order(db: Database, earlier: Integers, changed: Mask) -> Integers:
    """Return every id in title order. A full sort is slow, so after a few edits only those are moved."""
    if np.count_nonzero(changed) > _MAX_MOVED_SINGLY:
        return np.array([key[-1] for key in sorted(map(_make_title_key, db.execute(_TITLES)))], dtype=np.intp)

    def key_of(object_id: int) -> tuple[bool, str, int]:
        return _make_title_key(db.execute(f"{_TITLES} WHERE rowid = ?", [int(object_id)]).fetchone())

    unchanged = earlier[~changed[earlier]]
    moved = sorted(map(key_of, np.flatnonzero(changed).tolist()))
    places = np.array([bisect(unchanged, key, key=key_of) for key in moved], dtype=np.intp)
    return np.insert(unchanged, places, [key[-1] for key in moved])


def _make_title_key(row: tuple[str, int]) -> tuple[bool, str, int]:
    """Return a sort key that ignores opening quotes and brackets, and puts blank titles last."""
    title = row[0]  # the index holds it folded
    first_word = WORD.search(title)
    return first_word is None, make_sort_key(title[first_word.start() :] if first_word else title), row[1]
