"""Pictures at the sizes, and of the parts, that are asked for.

Only a short list of sizes is cached, so that odd requests cannot push them out. The rest come from the tiles.
"""

import io
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from math import prod
from typing import Literal

from PIL import Image

from exhibit.data_folder import DataFolder
from exhibit.scans import cache, pyramid, tiling
from exhibit.scans.originals import original_path
from exhibit.scans.pixels import Cut, ScanError, cut_from, cut_out, decode
from exhibit.scans.pyramid import Region, Source, resized
from exhibit.scans.tiling import Box, Size
from exhibit.scans.tiling import fitted as fitted
from exhibit.scans.turns import LARGE_PIXELS, turn

Format = Literal["jpg", "png", "webp"]
Quality = Literal["color", "gray", "bitonal"]

LONGEST_SIDES = (240, 480, 960, 1920)
# What it costs to encode a pixel, where decoding one from a tile costs 1.
_EFFORT: dict[Format, int] = {"jpg": 1, "png": 8, "webp": 8}


@dataclass(frozen=True)
class Rendering:
    """A part of a picture, and what to do to it, in order."""

    box: Box
    size: Size
    mirrored: bool = False
    rotation: int = 0  # clockwise
    quality: Quality = "color"
    form: Format = "jpg"


def derivative(data: DataFolder, original_sha256: str, cut: Cut, longest_side: int, form: Format) -> bytes:
    """A cached view of an original whose size is not known."""

    def make() -> bytes:
        with turn(is_large=pyramid.is_large(data, original_sha256, cut.page)):
            image = cut_from(original_path(data, original_sha256), cut)
            return _encoded(resized(image, fitted(image.size, longest_side)), form)

    return cache.cached(data, f"{original_sha256} {cut} within {longest_side} {form}", make)


def sized(data: DataFolder, source: Source, size: Size, form: Format) -> bytes:
    """The whole picture, cached. A large original is decoded only once, for its tiles."""

    def make() -> bytes:
        if pyramid.is_large(data, source.original_sha256, source.cut.page):
            return rendered(data, source, Rendering((0, 0, *source.size), size, form=form))
        with turn(is_large=False):
            image = cut_from(original_path(data, source.original_sha256), source.cut)
            return _encoded(resized(image, size), form)

    return cache.cached(data, f"{source.recipe} at {size} {form}", make)


def rendered(data: DataFolder, source: Source, wanted: Rendering) -> bytes:
    """A tile as it is stored, or anything else put together from tiles."""
    is_plain = wanted == Rendering(wanted.box, wanted.size)
    if is_plain and (tile := tiling.tile_at(source.size, wanted.box, wanted.size)):
        return pyramid.tiles(data, source, [tile])[0]
    region = Region(data, source, wanted.box, wanted.size)
    with turn(is_large=region.pixels + prod(wanted.size) * _EFFORT[wanted.form] > LARGE_PIXELS):
        image = region.joined()
        if wanted.mirrored:
            image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        if wanted.rotation:
            image = image.rotate(-wanted.rotation, expand=True)
        if wanted.quality != "color":
            image = image.convert("L")
        if wanted.quality == "bitonal":
            image = image.convert("1", dither=Image.Dither.NONE)
        return _encoded(image, wanted.form)


def warm(data: DataFolder, sources: Iterable[Source]) -> None:
    """Make new pictures' tiles and screen sizes ahead of need, decoding each sheet once.

    A picture that cannot be read is passed over: the request that wants it will report it.
    """
    sheets: defaultdict[tuple[str, int], list[Source]] = defaultdict(list)
    for source in sources:
        sheets[source.original_sha256, source.cut.page].append(source)
    for (original_sha256, page), cuts in sheets.items():
        with suppress(ScanError):
            _cut_tiles(data, original_sha256, page, cuts)
            for source in cuts:
                for side in LONGEST_SIDES[:-1]:
                    sized(data, source, fitted(source.size, side), "webp")


def _cut_tiles(data: DataFolder, original_sha256: str, page: int, cuts: list[Source]) -> None:
    if lacking := [source for source in cuts if not pyramid.is_built(data, source)]:
        with turn(is_large=True):
            sheet, _ = decode(original_path(data, original_sha256), page)
            for source in lacking:
                pyramid.build(data, source, cut_out(sheet, source.cut))


def _encoded(image: Image.Image, form: Format) -> bytes:
    if form == "jpg":
        return pyramid.jpeg(image)
    encoded = io.BytesIO()
    if form == "webp":
        image.save(encoded, "WEBP", quality=88, method=2)
    else:
        image.save(encoded, "PNG", compress_level=2)
    return encoded.getvalue()
