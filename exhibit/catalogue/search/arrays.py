"""Helpers for numpy arrays of ids.

Integers come from SQLite as one comma-joined string, which is many times faster than a row for each.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from sqlite_utils import Database

Integers = NDArray[np.intp]
Mask = NDArray[np.bool_]  # by object id


def parse_integers(joined: str | None) -> Integers:
    return np.fromstring(joined or "", dtype=np.intp, sep=",")


def select_integers(db: Database, column: str, source: str, values: Sequence[object] = ()) -> Integers:
    return parse_integers(
        db.conn.execute(f"SELECT group_concat({column}) FROM {source}", values).fetchone()[0]
    )


def make_mask(size: int, *ids: Integers) -> Mask:
    """Return a boolean array that is true at these ids."""
    mask = np.zeros(size, dtype=np.bool_)
    for some in ids:
        mask[some] = True
    return mask


def argsort_lowest(keys: Integers, limit: int) -> Integers:
    """Return the indexes of the `limit` lowest keys, in order, sorting only those. Keys must be unique."""
    if limit >= len(keys):
        return np.argsort(keys)
    indexes = np.argpartition(keys, limit)[:limit]
    return indexes[np.argsort(keys[indexes])]
