"""Arrange the decade filter in order of time, so that no decade seems to be skipped."""

from collections.abc import Collection
from typing import NamedTuple

_VISIBLE_ROWS = 8
_MAX_UNCOLLAPSED_ROWS = 12


class Row(NamedTuple):
    """A decade that has objects, or the empty ones between two such. Each is given by its first year."""

    first: int
    last: int
    objects: int


def list_rows(counts: list[tuple[str, int]]) -> list[Row]:
    rows: list[Row] = []
    for year, count in sorted((int(decade), count) for decade, count in counts):
        if rows and year > rows[-1].last + 10:
            rows.append(Row(rows[-1].last + 10, year - 10, 0))
        rows.append(Row(year, year, count))
    return rows


def choose_run(rows: list[Row], chosen: Collection[int]) -> tuple[int, int]:
    """Return the start and end of the rows to show: the most chosen decades, then the most objects."""
    if len(rows) <= _MAX_UNCOLLAPSED_ROWS:
        return 0, len(rows)

    def weigh(start: int) -> tuple[int, int]:
        run = [row for row in rows[start : start + _VISIBLE_ROWS] if row.objects]
        return sum(row.first in chosen for row in run), sum(row.objects for row in run)

    start = max(range(len(rows) - _VISIBLE_ROWS + 1), key=weigh)
    end = start + _VISIBLE_ROWS
    # Neither end is an empty row.
    return start + (not rows[start].objects), end - (not rows[end - 1].objects)
