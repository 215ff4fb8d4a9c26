"""Size and tile calculations. The zoom viewer's JavaScript makes the same ones."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from exhibit.scans.geometry import Box, Size
from exhibit.scans.geometry import fit_size as fit_size

TILE_SIDE = 512


class Tile(NamedTuple):
    number: int  # counted along the rows of each level, from the finest level
    box: Box  # in the whole picture's pixels
    size: Size


def get_box_size(box: Box) -> Size:
    return box[2] - box[0], box[3] - box[1]


def reduce_size(size: Size, factor: int) -> Size:
    """Divide a size by a factor, rounding up."""
    return -(-size[0] // factor), -(-size[1] // factor)


def list_scale_factors(size: Size) -> list[int]:
    """Return each level's scale factor, from 1 to that of the level that fits in a single tile."""
    return [2**level for level in range(((max(size) - 1) // TILE_SIDE).bit_length() + 1)]


@lru_cache(maxsize=1024)
def count_tiles(size: Size, finer_than: int | None = None) -> int:
    grids = (
        reduce_size(size, TILE_SIDE * each)
        for each in list_scale_factors(size)
        if each < (finer_than or each + 1)
    )
    return sum(columns * rows for columns, rows in grids)


def list_tiles(size: Size, factor: int, box: Box | None = None) -> Iterator[Tile]:
    """Yield one level's tiles, or only those that overlap `box`."""
    left, top, right, bottom = box or (0, 0, *size)
    step = TILE_SIDE * factor
    first, columns = count_tiles(size, finer_than=factor), reduce_size(size, step)[0]
    for y in range(top // step * step, bottom, step):
        for x in range(left // step * step, right, step):
            tile_box = (x, y, min(x + step, size[0]), min(y + step, size[1]))
            yield Tile(
                first + y // step * columns + x // step, tile_box, reduce_size(get_box_size(tile_box), factor)
            )


def find_exact_tile(size: Size, box: Box, shown_at: Size) -> Tile | None:
    """Return the tile that is exactly this region of the picture at this size, if there is one."""
    for factor in list_scale_factors(size):
        if reduce_size(get_box_size(box), factor) == shown_at:
            tile = next(list_tiles(size, factor, box))
            if tile.box == box:
                return tile
    return None
