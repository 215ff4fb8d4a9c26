"""A picture's tile pyramid: JPEG tiles at every level, built once and stored as one file in the cache.

The file holds the tiles one after another, and then an index of their offsets, lengths and checksums.
"""

import io
import os
import struct
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import repeat
from math import prod
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from PIL import Image

from exhibit.data_folder import DataFolder
from exhibit.scans import cache, tiling
from exhibit.scans.originals import original_path
from exhibit.scans.pixels import Cut, ScanError, cut_from, page_size
from exhibit.scans.tiling import TILE_SIDE, Box, Size, Tile
from exhibit.scans.turns import LARGE_PIXELS, turn

_ENTRY = struct.Struct(">QII")  # offset, length and checksum
_LARGEST_TILE_BYTES = 4 * TILE_SIDE**2
_MOST_ENCODERS = 4
_MOST_PIXELS_JOINED = 36_000_000

# When the disk is full, the last two pyramids stay in memory: enough for two scans side by side.
_unstored: dict[Path, bytes] = {}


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
        return prod(page_size(original_path(data, original_sha256), page)) > LARGE_PIXELS
    except ScanError:
        return True


def tiles(data: DataFolder, source: Source, requested: list[Tile]) -> list[bytes]:
    """Return the tiles as JPEG bytes, first building the pyramid if it is missing or corrupt."""
    if found := ready_tiles(data, source, requested):
        return found
    with turn(is_large=is_large(data, source.original_sha256, source.cut.page)):
        while not (found := ready_tiles(data, source, requested)):  # another thread may have built it
            build(data, source, cut_from(original_path(data, source.original_sha256), source.cut))
    return found


def is_built(data: DataFolder, source: Source) -> bool:
    overview = next(tiling.tiles_in(source.size, tiling.factors(source.size)[-1]))
    return ready_tiles(data, source, [overview]) is not None


def build(data: DataFolder, source: Source, image: Image.Image) -> None:
    image = resized(image, source.size)
    path = _place(data, source)
    cache.store(data, path, _pieces(image))
    if not is_built(data, source):
        _unstored[path] = b"".join(_pieces(image))
        for older in list(_unstored)[:-2]:
            _unstored.pop(older, None)


def resized(image: Image.Image, size: Size) -> Image.Image:
    return image if image.size == size else image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)


class Region:
    """The tiles that cover a part of a picture, from the coarsest level that has enough detail."""

    def __init__(self, data: DataFolder, source: Source, box: Box, size: Size) -> None:
        self._box, self._size = box, size
        self._factor = _factor_for(source.size, box, size)
        self._tiles = list(tiling.tiles_in(source.size, self._factor, box))
        self._files = tiles(data, source, self._tiles)
        self.pixels = sum(prod(tile.size) for tile in self._tiles)

    def joined(self) -> Image.Image:
        """Join the tiles, and return the region at the requested size."""
        factor = self._factor
        (left, top, _, _), (_, _, right, bottom) = self._tiles[0].box, self._tiles[-1].box
        sheet = Image.new("RGB", tiling.reduced((right - left, bottom - top), factor))
        for tile, file in zip(self._tiles, self._files, strict=True):
            corner = (tile.box[0] - left) // factor, (tile.box[1] - top) // factor
            sheet.paste(Image.open(io.BytesIO(file), formats=["JPEG"]), corner)
        if self._box == (left, top, right, bottom):
            return resized(sheet, self._size)
        x, y, far_x, far_y = self._box
        part = (x - left) / factor, (y - top) / factor, (far_x - left) / factor, (far_y - top) / factor
        return sheet.resize(self._size, Image.Resampling.LANCZOS, part)


def _factor_for(whole: Size, box: Box, size: Size) -> int:
    """Return the scale factor of the coarsest level with enough detail.

    A very squashed size would need a fine level for one side only, so the pixels to be joined are capped.
    """
    levels = {factor: tiling.reduced(tiling.size_of(box), factor) for factor in tiling.factors(whole)}
    sharp = [factor for factor, (width, height) in levels.items() if width >= size[0] and height >= size[1]]
    max_pixels = max(_MOST_PIXELS_JOINED, 4 * prod(size))
    return max(*sharp, 1, min(factor for factor, level in levels.items() if prod(level) <= max_pixels))


@lru_cache(maxsize=256)
def _place(data: DataFolder, source: Source) -> Path:
    return cache.place(data, f"tiles {source.recipe}")


def ready_tiles(data: DataFolder, source: Source, requested: list[Tile]) -> list[bytes] | None:
    """Return the tiles from the cache, or None if the pyramid is not built or one of them is corrupt."""
    path, count = _place(data, source), tiling.tile_count(source.size)
    in_memory = _unstored.get(path)
    found = []
    with suppress(OSError, OverflowError, ValueError, struct.error):
        with io.BytesIO(in_memory) if in_memory else path.open("rb", buffering=0) as file:
            for tile in requested:
                file.seek((tile.number - count) * _ENTRY.size, io.SEEK_END)
                offset, length, expected = _ENTRY.unpack(file.read(_ENTRY.size))
                file.seek(offset)
                found.append(file.read(min(length, _LARGEST_TILE_BYTES)))
                if cache.checksum(found[-1], tile.number) != expected:
                    return None
        cache.note_use(path)
        return found
    return None


def _pieces(image: Image.Image) -> Iterator[bytes]:
    """Yield the content of a pyramid's file: each tile, and then the index."""
    index: list[bytes] = []
    offset = 0
    with ThreadPoolExecutor(min(_MOST_ENCODERS, os.cpu_count() or 1)) as encoders:
        for _ in tiling.factors(image.size):
            coarser = encoders.submit(image.reduce, 2)
            for content in encoders.map(_tile_file, repeat(image), tiling.tiles_in(image.size, 1)):
                index.append(_ENTRY.pack(offset, len(content), cache.checksum(content, len(index))))
                offset += len(content)
                yield content
            image = coarser.result()
    yield b"".join(index)


def _tile_file(level: Image.Image, tile: Tile) -> bytes:
    return jpeg(level.crop(tile.box))


def jpeg(image: Image.Image) -> bytes:
    """Encode a JPEG, through a real file if possible, as only then does Pillow let other threads run."""

    def encode_via(file: IO[bytes]) -> bytes:
        image.save(file, "JPEG", quality=90, subsampling=0)
        file.seek(0)
        return file.read()

    with suppress(OSError), TemporaryFile() as file:
        # Pillow does not notice a short write, so look for the marker that ends a JPEG.
        if (content := encode_via(file)).endswith(b"\xff\xd9"):
            return content
    return encode_via(io.BytesIO())
