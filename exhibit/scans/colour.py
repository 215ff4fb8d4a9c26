"""Conversion of any scanner's pixels to eight-bit sRGB on white, a strip at a time to save memory."""

import io
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, cast

from PIL import Image, ImageCms, ImageMath

from exhibit.scans.geometry import Box, split_into_strips

_SIXTEEN_BIT_WHITE = 65535
_TWELVE_BIT_LEVELS = 4096
_OTHER_BYTE_ORDER = {
    "RGB;16L": "RGB;16B",
    "RGB;16B": "RGB;16L",
    "RGB;16N": "RGB;16B" if sys.byteorder == "little" else "RGB;16L",
}
_GREY_MODES = ("1", "L", "LA", "La", "I", "F")


class ToSrgb:
    """A callable that converts any piece of one page to sRGB, with the same colours for every piece."""

    def __init__(self, page: Image.Image) -> None:
        kind = page.mode.partition(";")[0]
        self._mode = "L" if kind in _GREY_MODES else kind if kind in ("CMYK", "LAB") else "RGB"
        numbers = (_to_numeric_mode(page.crop(box)) for box in split_into_strips(page.size))
        self._levels = _find_levels(numbers) if kind in ("I", "F") else None
        self._transform = _build_icc_transform(page.info.get("icc_profile"), self._mode)
        self.is_needed = page.mode != "RGB" or page.has_transparency_data or bool(self._transform)

    def __call__(self, piece: Image.Image) -> Image.Image:
        alpha = None
        if self._levels:  # Pillow would clip these to white
            piece = _to_eight_bits(_to_numeric_mode(piece), *self._levels)
        elif piece.has_transparency_data:
            piece = piece.convert("RGBA")
            alpha = piece.getchannel("A")
        if piece.mode != self._mode:
            piece = piece.convert(self._mode)
        piece = self._transform.apply(piece) if self._transform else piece.convert("RGB")
        return Image.composite(piece, Image.new("RGB", piece.size, "white"), alpha) if alpha else piece


def get_low_byte_tiles(page: Image.Image) -> list[Any]:
    """Return Pillow tile descriptors that decode the low byte of 16-bit colour.

    Pillow keeps only the high byte. Given the wrong byte order, it keeps the low one.
    """
    tiles = []
    for tile in getattr(page, "tile", ()):
        layout, *rest = tile.args if isinstance(tile.args, tuple) else (tile.args,)
        if swapped := _OTHER_BYTE_ORDER.get(layout):
            tiles.append(tile._replace(args=(swapped, *rest) if isinstance(tile.args, tuple) else swapped))
    return tiles


def is_twelve_bit(high: Image.Image) -> bool:
    bands = cast(tuple[tuple[int, int], ...], high.getextrema())
    return max(lightest for _, lightest in bands) < _TWELVE_BIT_LEVELS // 256


def stretch_twelve_bit(high: Image.Image, low: Image.Image) -> None:
    """Combine the high and low bytes of 12-bit colour and scale them to eight bits, overwriting `high`."""

    def bands(box: Box) -> list[Image.Image]:
        pairs = zip(high.crop(box).split(), low.crop(box).split(), strict=True)
        return [ImageMath.lambda_eval(lambda byte: byte["a"] * 256 + byte["b"], a=a, b=b) for a, b in pairs]

    levels = _find_levels(band for box in split_into_strips(high.size) for band in bands(box))
    for box in split_into_strips(high.size):
        high.paste(Image.merge("RGB", [_to_eight_bits(band, *levels) for band in bands(box)]), box)


def _to_eight_bits(numbers: Image.Image, black: float, white: float) -> Image.Image:
    return numbers.point(lambda value: (value - black) * (255 / (white - black)) + 0.5).convert("L")


def _to_numeric_mode(piece: Image.Image) -> Image.Image:
    return piece if piece.mode == "F" else piece.convert("I")


def _find_levels(pieces: Iterable[Image.Image]) -> tuple[float, float]:
    """Return the values that map to black and white. A 12-bit scan is stretched, or it would look black."""
    ranges = [cast(tuple[float, float], piece.getextrema()) for piece in pieces]
    darkest, lightest = min(low for low, _ in ranges), max(high for _, high in ranges)
    if isinstance(lightest, float) and lightest <= 1:
        return 0, 1
    if darkest < lightest < _TWELVE_BIT_LEVELS:
        return darkest, lightest
    return 0, max(lightest, _SIXTEEN_BIT_WHITE)


def _build_icc_transform(profile: object, mode: str) -> ImageCms.ImageCmsTransform | None:
    # A broken profile is no reason to refuse the picture.
    with suppress(OSError, ImageCms.PyCMSError):
        if profile and isinstance(profile, bytes):
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            if mode == "RGB" and (source.profile.profile_description or "").startswith("sRGB IEC61966"):
                return None
            return ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), mode, "RGB")
    return None
