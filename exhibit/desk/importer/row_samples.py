"""Takes the first rows of a table, from which its separator, header and columns are worked out."""

from collections.abc import Iterable

from exhibit.desk.importer.cells import Row

_MAX_SAMPLE_SIZE = 20_000_000  # characters
_CELL_SIZE = 10  # a cell takes memory even when it is blank


def take_sample(rows: Iterable[Row], count: int = 500, max_size: int = _MAX_SAMPLE_SIZE) -> list[Row]:
    """Return the first `count` rows that are not blank, or fewer if they are very large."""
    sample: list[Row] = []
    size = 0
    for row in rows:
        if any(map(str.strip, row.cells)):
            sample.append(row)
            size += sum(map(len, row.cells)) + _CELL_SIZE * len(row.cells)
            if len(sample) == count or size > max_size:
                break
    return sample
