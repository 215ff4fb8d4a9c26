"""Bringing any scanner's pixels to eight-bit sRGB on white, a strip at a time to spare memory."""

import io
from collections.abc import Iterator
from contextlib import suppress
from typing import cast

from PIL import Image, ImageCms

from exhibit.scans.geometry import Box

_STRIP_PIXELS = 2_000_000
_SIXTEEN_BIT_WHITE = 65535
_TWELVE_BIT_LEVELS = 4096
_GREY_MODES = ("1", "L", "LA", "La", "I", "F")


def strips(image: Image.Image) -> Iterator[Box]:
    rows = max(1, _STRIP_PIXELS // image.width)
    for top in range(0, image.height, rows):
        yield 0, top, image.width, min(image.height, top + rows)


class ToSrgb:
    """The conversion for one page. It gives the same colours to any piece of that page."""

    def __init__(self, page: Image.Image) -> None:
        kind = page.mode.partition(";")[0]
        self._mode = "L" if kind in _GREY_MODES else kind if kind in ("CMYK", "LAB") else "RGB"
        self._levels = _black_and_white(page) if kind in ("I", "F") else None
        self._transform = _transform(page.info.get("icc_profile"), self._mode)
        self.is_needed = page.mode != "RGB" or page.has_transparency_data or bool(self._transform)

    def __call__(self, piece: Image.Image) -> Image.Image:
        alpha = None
        if self._levels:  # Pillow would clip these to white
            black, white = self._levels
            piece = _as_numbers(piece).point(lambda value: (value - black) * (255 / (white - black)) + 0.5)
        elif piece.has_transparency_data:
            piece = piece.convert("RGBA")
            alpha = piece.getchannel("A")
        if piece.mode != self._mode:
            piece = piece.convert(self._mode)
        piece = self._transform.apply(piece) if self._transform else piece.convert("RGB")
        return Image.composite(piece, Image.new("RGB", piece.size, "white"), alpha) if alpha else piece


def _as_numbers(piece: Image.Image) -> Image.Image:
    return piece if piece.mode == "F" else piece.convert("I")


def _black_and_white(page: Image.Image) -> tuple[float, float]:
    """A 12-bit scan is stretched, or it would be black."""
    ranges = [cast(tuple[float, float], _as_numbers(page.crop(box)).getextrema()) for box in strips(page)]
    darkest, lightest = min(low for low, _ in ranges), max(high for _, high in ranges)
    if page.mode == "F" and lightest <= 1:
        return 0, 1
    if darkest < lightest < _TWELVE_BIT_LEVELS:
        return darkest, lightest
    return 0, max(lightest, _SIXTEEN_BIT_WHITE)


def _transform(profile: object, mode: str) -> ImageCms.ImageCmsTransform | None:
    # A broken profile is no reason to refuse the picture.
    with suppress(OSError, ImageCms.PyCMSError):
        if profile and isinstance(profile, bytes):
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            if mode == "RGB" and (source.profile.profile_description or "").startswith("sRGB IEC61966"):
                return None
            return ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), mode, "RGB")
    return None
