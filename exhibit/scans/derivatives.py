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
from typing import TYPE_CHECKING, Literal

import numpy as np
from PIL import Image

from exhibit.data_folder import DataFolder
from exhibit.scans import cache
from exhibit.scans.decode_lock import LARGE_PIXELS, hold_decode_lock
from exhibit.scans.decoder import Cut, ScanError, open_cut
from exhibit.scans.geometry import Box, Size
from exhibit.scans.originals import get_original_path
from exhibit.scans.tiles import pyramid, tile_grid
from exhibit.scans.tiles.cutter import encode_jpeg
from exhibit.scans.tiles.pyramid import Region, Source
from exhibit.scans.tiles.tile_grid import fit_size as fit_size

if TYPE_CHECKING:
    from exhibit.scans.raster import Raster

Format = Literal["jpg", "png", "webp"]
Quality = Literal["color", "gray", "bitonal"]

LONGEST_SIDES = (240, 480, 960, 1920)
# What it costs to encode a pixel, where decoding one from a tile costs 1.
_ENCODING_COST: dict[Format, int] = {"jpg": 1, "png": 8, "webp": 8}


@dataclass(frozen=True)
class Rendering:
    """A region of a picture and the operations to apply to it, in order."""

    box: Box
    size: Size
    mirrored: bool = False
    rotation: int = 0  # clockwise
    quality: Quality = "color"
    form: Format = "jpg"


def get_derivative(
    data: DataFolder, original_sha256: str, cut: Cut, longest_side: int, form: Format
) -> bytes:
    """Return a cached picture that fits within `longest_side`, from an original whose size is not known."""

    def make() -> bytes:
        with (
            hold_decode_lock(is_large=pyramid.is_large(data, original_sha256, cut.page)),
            open_cut(get_original_path(data, original_sha256), cut) as raster,
        ):
            return _encode(raster.resize(fit_size(raster.size, longest_side)).to_pillow(), form)

    return cache.get_or_create(data, f"{original_sha256} {cut} within {longest_side} {form}", make)


def get_at_size(data: DataFolder, source: Source, size: Size, form: Format) -> bytes:
    """Return the whole picture at this size, cached. A large original is decoded only once, for its tiles."""

    def make() -> bytes:
        if pyramid.is_large(data, source.original_sha256, source.cut.page):
            return render_region(data, source, Rendering((0, 0, *source.size), size, form=form))
        with (
            hold_decode_lock(is_large=False),
            open_cut(get_original_path(data, source.original_sha256), source.cut) as raster,
        ):
            return _encode(raster.resize(size).to_pillow(), form)

    return cache.get_or_create(data, f"{source.recipe} at {size} {form}", make)


def render_region(data: DataFolder, source: Source, rendering: Rendering) -> bytes:
    """Return an encoded region: a stored tile if one matches exactly, or else built from tiles."""
    is_plain = rendering == Rendering(rendering.box, rendering.size)
    if is_plain and (tile := tile_grid.find_exact_tile(source.size, rendering.box, rendering.size)):
        return pyramid.get_tiles(data, source, [tile])[0]
    region = Region(data, source, rendering.box, rendering.size)
    with hold_decode_lock(
        is_large=region.pixels + prod(rendering.size) * _ENCODING_COST[rendering.form] > LARGE_PIXELS
    ):
        image = region.join_tiles()
        if rendering.mirrored:
            image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        if rendering.rotation:
            image = image.rotate(-rendering.rotation, expand=True)
        if rendering.quality != "color":
            image = image.convert("L")
        if rendering.quality == "bitonal":
            image = image.convert("1", dither=Image.Dither.NONE)
        return _encode(image, rendering.form)


def warm_cache(data: DataFolder, sources: Iterable[Source]) -> None:
    """Cache new pictures' tiles and screen sizes in advance, decoding each sheet once.

    An unreadable picture is skipped: the first request for it will report the error.
    """
    sheets: defaultdict[tuple[str, int], list[Source]] = defaultdict(list)
    for source in sources:
        sheets[source.original_sha256, source.cut.page].append(source)
    for (original_sha256, page), cuts in sheets.items():
        with suppress(ScanError):
            _build_missing_tiles(data, original_sha256, page, cuts)
            for source in cuts:
                for side in LONGEST_SIDES[:-1]:
                    get_at_size(data, source, fit_size(source.size, side), "webp")


def tile_new_page(data: DataFolder, original_sha256: str, page: int, raster: "Raster") -> None:
    """Read all of a page that is being added, and cache a large one's tiles, so that it is decoded once."""
    source = Source(original_sha256, Cut(page), raster.size)
    if prod(raster.size) > LARGE_PIXELS and not pyramid.is_built(data, source):
        pyramid.build(data, source, raster)
    else:
        raster.check()


def _build_missing_tiles(data: DataFolder, original_sha256: str, page: int, cuts: list[Source]) -> None:
    if missing := [source for source in cuts if not pyramid.is_built(data, source)]:
        path = get_original_path(data, original_sha256)
        with hold_decode_lock(is_large=True), open_cut(path, Cut(page)) as raster:
            sheet = raster.hold() if missing[1:] else raster
            for source in missing:
                pyramid.build(data, source, sheet.cut(source.cut))


def _encode(image: Image.Image, form: Format) -> bytes:
    if form == "jpg":
        return encode_jpeg(np.asarray(image.convert("L") if image.mode == "1" else image))
    encoded = io.BytesIO()
    if form == "webp":
        # Small pictures come by the dozen, and are a fifth lighter at this quality.
        quality = 80 if max(image.size) <= LONGEST_SIDES[1] else 88
        image.save(encoded, "WEBP", quality=quality, method=2)
    else:
        image.save(encoded, "PNG", compress_level=2)
    return encoded.getvalue()
