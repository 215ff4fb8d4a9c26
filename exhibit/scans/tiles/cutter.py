"""Cut every level of a picture into JPEG tiles in one pass, holding only one row of tiles for each level."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from exhibit.scans.geometry import Size
from exhibit.scans.tiles import tile_grid
from exhibit.scans.tiles.tile_grid import TILE_SIDE

Pixels = NDArray[np.uint8]  # rows, columns and channels

_MAX_ENCODERS = 4
_MAX_WAITING_TILES = 32


def cut_tiles(size: Size, strips: Iterable[Pixels]) -> Iterator[tuple[int, bytes]]:
    """Yield each tile's number and content, given strips from the top whose heights divide a tile's."""
    levels = [_Level(size, factor) for factor in tile_grid.list_scale_factors(size)]
    waiting: deque[tuple[int, Future[bytes]]] = deque()
    with ThreadPoolExecutor(min(_MAX_ENCODERS, os.cpu_count() or 1)) as encoders:
        for strip in strips:
            for level in levels:
                if not (row := level.add(strip)):
                    break
                waiting.extend((number, encoders.submit(encode_jpeg, tile)) for number, tile in row.items())
                strip = np.hstack([_halve(tile) for tile in row.values()])
            while len(waiting) > _MAX_WAITING_TILES:
                number, content = waiting.popleft()
                yield number, content.result()
        for number, content in waiting:
            yield number, content.result()


def encode_jpeg(pixels: Pixels) -> bytes:
    from imagecodecs import jpeg8_encode  # unlike Pillow's encoder, it lets other threads run

    return bytes(jpeg8_encode(pixels, level=90, subsampling="444", optimize=False))


class _Level:
    """The row of tiles that is being filled at one level."""

    def __init__(self, whole: Size, factor: int) -> None:
        self._lefts = range(0, tile_grid.reduce_size(whole, factor)[0], TILE_SIDE)
        self._tiles = tile_grid.list_tiles(whole, factor)
        self._row: dict[int, Pixels] = {}
        self._filled = 0

    def add(self, strip: Pixels) -> dict[int, Pixels]:
        """Add the next rows of pixels, and return any tiles that they finish, by number."""
        if not self._filled:
            tiles = islice(self._tiles, len(self._lefts))
            self._row = {tile.number: np.empty((*tile.size[::-1], 3), np.uint8) for tile in tiles}
        for left, tile in zip(self._lefts, self._row.values(), strict=True):
            tile[self._filled : self._filled + len(strip)] = strip[:, left : left + TILE_SIDE]
        self._filled = (self._filled + len(strip)) % len(tile)
        return {} if self._filled else self._row


def _halve(tile: Pixels) -> Pixels:
    """Average each square of four pixels. An odd last row or column counts twice."""
    height, width, _ = tile.shape
    if height % 2 or width % 2:
        tile = np.pad(tile, ((0, height % 2), (0, width % 2), (0, 0)), mode="edge")
    # NumPy is quickest along one long line, so add every pixel to the next, and then keep every other.
    line = tile[::2].astype(np.uint16)
    line += tile[1::2]
    line = line.ravel()
    means = ((line[:-3] + line[3:] + 2) >> 2).astype(np.uint8)
    half = np.empty(len(line) // 2, np.uint8)
    for channel in range(3):
        half[channel::3] = means[channel::6]
    return half.reshape(len(tile) // 2, -1, 3)
