"""A picture's tile pyramid: JPEG tiles at every level, built once and stored as one file in the cache.

The file holds the tiles in any order, and then an index of their offsets, lengths and checksums.
"""

import io
import struct
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from math import prod
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from exhibit.data_folder import DataFolder
from exhibit.scans import cache
from exhibit.scans.decode_lock import LARGE_PIXELS, hold_decode_lock
from exhibit.scans.decoder import Cut, ScanError, open_cut, read_page_size
from exhibit.scans.geometry import Box, Size
from exhibit.scans.originals import get_original_path
from exhibit.scans.tiles import tile_grid
from exhibit.scans.tiles.cutter import cut_tiles
from exhibit.scans.tiles.tile_grid import TILE_SIDE, Tile

if TYPE_CHECKING:
    from exhibit.scans.raster import Raster

_INDEX_ENTRY = struct.Struct(">QII")  # offset, length and checksum
_MAX_TILE_BYTES = 4 * TILE_SIDE**2
_MAX_BUILDS = 4  # another process may trim the cache meanwhile
_MAX_JOINED_PIXELS = 36_000_000

# When the disk is full, the last two pyramids stay in memory: enough for two scans side by side.
_memory_fallback: dict[Path, bytes] = {}


@dataclass(frozen=True)
class Source:
    """Where a picture's pixels come from, and the largest size at which it may be served."""

    original_sha256: str
    cut: Cut
    size: Size

    @property
    def recipe(self) -> str:
        """The picture's cache key."""
        return f"{self.original_sha256} {self.cut} {self.size}"


def is_large(data: DataFolder, original_sha256: str, page: int) -> bool:
    """Return whether the original is slow to decode. An unreadable one counts, as it may still have tiles."""
    try:
        return prod(read_page_size(get_original_path(data, original_sha256), page)) > LARGE_PIXELS
    except ScanError:
        return True


def get_tiles(data: DataFolder, source: Source, requested: list[Tile]) -> list[bytes]:
    """Return the tiles as JPEG bytes, first building the pyramid if it is missing or corrupt."""
    if found := read_cached_tiles(data, source, requested):
        return found
    with hold_decode_lock(is_large=is_large(data, source.original_sha256, source.cut.page)):
        for _ in range(_MAX_BUILDS):
            if found := read_cached_tiles(data, source, requested):  # another thread may have built it
                return found
            with open_cut(get_original_path(data, source.original_sha256), source.cut) as raster:
                build(data, source, raster)
    raise ScanError(f"Tiles that are written to {data.cache} cannot be read back.")


def is_built(data: DataFolder, source: Source) -> bool:
    overview = next(tile_grid.list_tiles(source.size, tile_grid.list_scale_factors(source.size)[-1]))
    return read_cached_tiles(data, source, [overview]) is not None


def build(data: DataFolder, source: Source, raster: "Raster") -> None:
    """Read all of a picture, and cache its tiles."""
    path = _get_cache_path(data, source)
    if unstored := cache.store(data, path, _encode_pyramid(raster.resize(source.size))):
        _memory_fallback[path] = unstored
        for older in list(_memory_fallback)[:-2]:
            _memory_fallback.pop(older, None)


def _resize(image: Image.Image, size: Size) -> Image.Image:
    return image if image.size == size else image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)


class Region:
    """The tiles that cover a part of a picture, from the coarsest level that has enough detail."""

    def __init__(self, data: DataFolder, source: Source, box: Box, size: Size) -> None:
        self._box, self._size = box, size
        self._factor = _choose_scale_factor(source.size, box, size)
        self._tiles = list(tile_grid.list_tiles(source.size, self._factor, box))
        self._files = get_tiles(data, source, self._tiles)
        self.pixels = sum(prod(tile.size) for tile in self._tiles)

    def join_tiles(self) -> Image.Image:
        """Join the tiles, and return the region at the requested size."""
        factor = self._factor
        (left, top, _, _), (_, _, right, bottom) = self._tiles[0].box, self._tiles[-1].box
        sheet = Image.new("RGB", tile_grid.reduce_size((right - left, bottom - top), factor))
        for tile, file in zip(self._tiles, self._files, strict=True):
            corner = (tile.box[0] - left) // factor, (tile.box[1] - top) // factor
            sheet.paste(Image.open(io.BytesIO(file), formats=["JPEG"]), corner)
        if self._box == (left, top, right, bottom):
            return _resize(sheet, self._size)
        x, y, far_x, far_y = self._box
        part = (x - left) / factor, (y - top) / factor, (far_x - left) / factor, (far_y - top) / factor
        return sheet.resize(self._size, Image.Resampling.LANCZOS, part)


def _choose_scale_factor(whole: Size, box: Box, size: Size) -> int:
    """Return the scale factor of the coarsest level with enough detail.

    A very squashed size would need a fine level for one side only, so the pixels to be joined are capped.
    """
    levels = {
        factor: tile_grid.reduce_size(tile_grid.get_box_size(box), factor)
        for factor in tile_grid.list_scale_factors(whole)
    }
    sharp = [factor for factor, (width, height) in levels.items() if width >= size[0] and height >= size[1]]
    max_pixels = max(_MAX_JOINED_PIXELS, 4 * prod(size))
    return max(*sharp, 1, min(factor for factor, level in levels.items() if prod(level) <= max_pixels))


@lru_cache(maxsize=256)
def _get_cache_path(data: DataFolder, source: Source) -> Path:
    return cache.get_path(data, f"tiles {source.recipe}")


def read_cached_tiles(data: DataFolder, source: Source, requested: list[Tile]) -> list[bytes] | None:
    """Return the tiles from the cache, or None if the pyramid is not built or one of them is corrupt."""
    path, count = _get_cache_path(data, source), tile_grid.count_tiles(source.size)
    in_memory = _memory_fallback.get(path)
    found = []
    with suppress(OSError, OverflowError, ValueError, struct.error):
        with io.BytesIO(in_memory) if in_memory else path.open("rb", buffering=0) as file:
            for tile in requested:
                file.seek((tile.number - count) * _INDEX_ENTRY.size, io.SEEK_END)
                offset, length, expected = _INDEX_ENTRY.unpack(file.read(_INDEX_ENTRY.size))
                file.seek(offset)
                found.append(file.read(min(length, _MAX_TILE_BYTES)))
                if cache.compute_checksum(found[-1], tile.number) != expected:
                    return None
        cache.touch(path)
        return found
    return None


def _encode_pyramid(raster: "Raster") -> Iterator[bytes]:
    """Yield the content of a pyramid's file: each tile, and then the index."""
    index, offset = [b""] * tile_grid.count_tiles(raster.size), 0
    for number, content in cut_tiles(raster.size, raster.read_strips()):
        index[number] = _INDEX_ENTRY.pack(offset, len(content), cache.compute_checksum(content, number))
        offset += len(content)
        yield content
    yield b"".join(index)
