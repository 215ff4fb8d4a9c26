"""Moving integers from SQLite to numpy. One joined string is many times quicker than a row for each."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from sqlite_utils import Database

Integers = NDArray[np.intp]
Mask = NDArray[np.bool_]  # by object id


def parsed(joined: str | None) -> Integers:
    return np.fromstring(joined or "", dtype=np.intp, sep=",")


def selected(db: Database, column: str, source: str, values: Sequence[object] = ()) -> Integers:
    return parsed(db.conn.execute(f"SELECT group_concat({column}) FROM {source}", values).fetchone()[0])


def mask_of(size: int, *ids: Integers) -> Mask:
    mask = np.zeros(size, dtype=np.bool_)
    for some in ids:
        mask[some] = True
    return mask


def lowest(keys: Integers, most: int) -> Integers:
    """Where the lowest keys are, in order. No two may be equal. Only those that are wanted are sorted."""
    if most >= len(keys):
        return np.argsort(keys)
    places = np.argpartition(keys, most)[:most]
    return places[np.argsort(keys[places])]
