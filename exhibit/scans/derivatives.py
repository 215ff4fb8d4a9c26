"""Resized, cropped and re-encoded versions of pictures.

Only a short list of sizes is cached, so that unusual requests cannot evict them. The rest are built from
tiles.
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
    """A region of a picture and the operations to apply to it, in order."""

    box: Box
    size: Size
    mirrored: bool = False
    rotation: int = 0  # clockwise
    quality: Quality = "color"
    form: Format = "jpg"


def derivative(data: DataFolder, original_sha256: str, cut: Cut, longest_side: int, form: Format) -> bytes:
    """Return a cached picture that fits within `longest_side`, from an original whose size is not known."""

    def make() -> bytes:
        with turn(is_large=pyramid.is_large(data, original_sha256, cut.page)):
            image = cut_from(original_path(data, original_sha256), cut)
            return _encoded(resized(image, fitted(image.size, longest_side)), form)

    return cache.cached(data, f"{original_sha256} {cut} within {longest_side} {form}", make)


def sized(data: DataFolder, source: Source, size: Size, form: Format) -> bytes:
    """Return the whole picture at this size, cached. A large original is decoded only once, for its tiles."""

    def make() -> bytes:
        if pyramid.is_large(data, source.original_sha256, source.cut.page):
            return rendered(data, source, Rendering((0, 0, *source.size), size, form=form))
        with turn(is_large=False):
            image = cut_from(original_path(data, source.original_sha256), source.cut)
            return _encoded(resized(image, size), form)

    return cache.cached(data, f"{source.recipe} at {size} {form}", make)


def rendered(data: DataFolder, source: Source, rendering: Rendering) -> bytes:
    """Return an encoded region: a stored tile if one matches exactly, or else built from tiles."""
    is_plain = rendering == Rendering(rendering.box, rendering.size)
    if is_plain and (tile := tiling.tile_at(source.size, rendering.box, rendering.size)):
        return pyramid.tiles(data, source, [tile])[0]
    region = Region(data, source, rendering.box, rendering.size)
    with turn(is_large=region.pixels + prod(rendering.size) * _EFFORT[rendering.form] > LARGE_PIXELS):
        image = region.joined()
        if rendering.mirrored:
            image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        if rendering.rotation:
            image = image.rotate(-rendering.rotation, expand=True)
        if rendering.quality != "color":
            image = image.convert("L")
        if rendering.quality == "bitonal":
            image = image.convert("1", dither=Image.Dither.NONE)
        return _encoded(image, rendering.form)


def warm(data: DataFolder, sources: Iterable[Source]) -> None:
    """Cache new pictures' tiles and screen sizes in advance, decoding each sheet once.

    An unreadable picture is skipped: the first request for it will report the error.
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
    if missing := [source for source in cuts if not pyramid.is_built(data, source)]:
        with turn(is_large=True):
            sheet, _ = decode(original_path(data, original_sha256), page)
            for source in missing:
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
