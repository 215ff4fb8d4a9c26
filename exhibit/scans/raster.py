"""A picture whose pixels libvips works out only as they are read, so that a large one takes little memory."""

import logging
from collections.abc import Iterator
from math import ceil, floor
from tempfile import TemporaryFile

import numpy as np
import pyvips
from numpy.typing import NDArray
from PIL import Image

from exhibit.scans.geometry import Box, Corners, Cut, Size, get_straightened_size

pyvips.cache_set_max(0)  # or it would keep files open and pictures in memory
logging.getLogger("pyvips").setLevel(logging.CRITICAL)  # a damaged file raises an error

_STRIP_ROWS = 16
_SQUARE_SIDE = 256
_MAX_HELD_BYTES = 64_000_000
_RESAMPLING_REACH = 3
_LANCZOS_GAP = 3  # with less, fine printed lines make moiré


class Raster:
    """Eight-bit sRGB or grey pixels. They can be read once, from top to bottom, unless they are held."""

    def __init__(self, image: pyvips.Image, *, is_held: bool = False) -> None:
        self.image, self._is_held = image, is_held
        self.size: Size = image.width, image.height

    def hold(self) -> "Raster":
        """Return a copy that can be read in any order and more than once. A large one is a temporary file."""
        if self._is_held:
            return self
        is_small = self.size[0] * self.size[1] * self.image.bands <= _MAX_HELD_BYTES
        held = self.image.copy_memory().copy() if is_small else _copy_to_disk(self.image)
        held.remove("vips-sequential")  # or resizing would still read whole rows, in order
        return Raster(held, is_held=True)

    def turn_upright(self, orientation: int) -> "Raster":
        """Apply an Exif orientation."""
        degrees = {3: 180, 4: 180, 5: 270, 6: 90, 7: 90, 8: 270}.get(orientation, 0)
        mirrored = self._derive(self.image.fliphor()) if orientation in (2, 4, 5, 7) else self
        return mirrored.rotate(degrees)

    def rotate(self, degrees: int) -> "Raster":
        return Raster(self.hold().image.rot(f"d{degrees}"), is_held=True) if degrees else self

    def cut(self, cut: Cut) -> "Raster":
        """Return the area within a cut's corners as an upright rectangle, and then rotate it."""
        if not cut.corners:
            return self.rotate(cut.rotation)
        box = _as_box(cut.corners)
        return (self._crop(box) if box else self._straighten(cut.corners)).rotate(cut.rotation)

    def resize(self, size: Size) -> "Raster":
        if size == self.size:
            return self
        image = self.image.resize(size[0] / self.size[0], vscale=size[1] / self.size[1], gap=_LANCZOS_GAP)
        return self._derive(image.embed(0, 0, *size, extend="copy"))  # in case libvips rounds otherwise

    def read_strips(self) -> Iterator[NDArray[np.uint8]]:
        """Yield a few rows at a time, as arrays of rows, columns and channels."""
        (width, height), region = self.size, pyvips.Region.new(self.image)
        # Squares where it can, because one row of a turned picture reaches across all of its source.
        across, down = (_SQUARE_SIDE, _SQUARE_SIDE) if self._is_held else (width, _STRIP_ROWS)
        for top in range(0, height, down):
            rows = min(down, height - top)
            fetched = (
                region.fetch(left, top, min(across, width - left), rows) for left in range(0, width, across)
            )
            pieces = [np.frombuffer(each, np.uint8).reshape(rows, -1, self.image.bands) for each in fetched]
            yield np.hstack(pieces) if pieces[1:] else pieces[0]

    def check(self) -> None:
        """Read every pixel, which raises an error if the file is damaged."""
        for _ in self.read_strips():
            pass

    def to_pillow(self) -> Image.Image:
        """Return an RGB image, which has none of the file's camera data."""
        image, top = Image.new("RGB", self.size), 0
        for strip in self.read_strips():
            piece = Image.fromarray(strip[..., 0] if self.image.bands == 1 else strip)
            image.paste(piece, (0, top))
            top += len(strip)
        return image

    def _derive(self, image: pyvips.Image) -> "Raster":
        return Raster(image, is_held=self._is_held)

    def _crop(self, box: Box) -> "Raster":
        """Crop to a box, which is white where it leaves the picture."""
        left, top, right, bottom = box
        if left >= self.size[0] or top >= self.size[1] or right <= 0 or bottom <= 0:
            return Raster(pyvips.Image.black(right - left, bottom - top).invert(), is_held=True)
        return self._derive(self.image.embed(-left, -top, right - left, bottom - top, background=[255]))

    def _straighten(self, corners: Corners) -> "Raster":
        xs, ys = zip(*corners, strict=True)
        left, top = (floor(min(values)) - _RESAMPLING_REACH for values in (xs, ys))
        right, bottom = (ceil(max(values)) + _RESAMPLING_REACH for values in (xs, ys))
        piece = self._crop((left, top, right, bottom)).hold().image
        # Corners lie between pixels, and libvips counts from a pixel's centre.
        a, b, c, d = ([x - left - 0.5, y - top - 0.5] for x, y in corners)
        width, height = get_straightened_size(corners)
        across, down = pyvips.Image.xyz(width, height).linear(
            [1 / width, 1 / height], [0.5 / width, 0.5 / height]
        )
        upper, lower = (across.linear([q[0] - p[0], q[1] - p[1]], p) for p, q in ((a, b), (d, c)))
        image = piece.mapim(upper + (lower - upper) * down, interpolate=pyvips.Interpolate.new("bicubic"))
        return Raster(image, is_held=True)


def _copy_to_disk(image: pyvips.Image) -> pyvips.Image:
    """Copy to a temporary tiled TIFF. libvips would map all of a temporary file of its own into memory."""
    with TemporaryFile() as file:  # libvips keeps its own descriptor, and with it the file
        target = pyvips.Target.new_to_descriptor(file.fileno())
        image.tiffsave_target(
            target, tile=True, tile_width=_SQUARE_SIDE, tile_height=_SQUARE_SIDE, keep="none"
        )
        file.seek(0)
        return pyvips.Image.tiffload_source(pyvips.Source.new_from_descriptor(file.fileno())).copy()


def _as_box(corners: Corners) -> Box | None:
    """Return the corners as a box if they are square to the page, and so need no resampling."""
    (left, top), (right, bottom) = map(round, corners[0]), map(round, corners[2])
    is_box = tuple(corners) == ((left, top), (right, top), (right, bottom), (left, bottom))
    return (left, top, right, bottom) if is_box and left < right and top < bottom else None
