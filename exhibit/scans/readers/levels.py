"""Recognise a pyramid's smaller levels, which many programs store as if they were pages."""

from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np
from PIL import Image

from exhibit.scans.geometry import Size, fit_size
from exhibit.scans.readers.base import Reader

_OVERVIEW_SIDE = 256
# Two pages are compared in blocks, each large enough to hide how the smaller one was resampled.
_MAX_BLOCKS = 64
_MIN_BLOCK_SIDE = 16
_MAX_MEAN_DIFFERENCE = 6  # of 255
_MAX_DIFFERENCE = 40


def drop_levels(reader: Reader, pages: Iterable[int]) -> Iterator[int]:
    """Yield the pages, except any that is the picture before it again, at half its size or less."""

    @cache
    def read_overview(page: int) -> Image.Image:
        return reader.read(page).resize(fit_size(reader.get_size(page), _OVERVIEW_SIDE)).to_pillow()

    def looks_the_same(picture: int, page: int) -> bool:
        size = reader.get_size(page)
        blocks = fit_size(size, max(1, min(_MAX_BLOCKS, max(size) // _MIN_BLOCK_SIDE)))
        one, other = (read_overview(each).resize(blocks, Image.Resampling.BOX) for each in (picture, page))
        difference = np.abs(np.asarray(one, int) - np.asarray(other, int))
        return bool(difference.mean() <= _MAX_MEAN_DIFFERENCE and difference.max() <= _MAX_DIFFERENCE)

    picture, is_pyramid = None, False
    for page in pages:
        size = reader.get_size(page)
        is_pyramid = (
            picture is not None
            and _is_reduction(reader.get_size(picture), size)
            and ((is_pyramid and max(size) < _MAX_BLOCKS) or looks_the_same(picture, page))
        )
        if not is_pyramid:
            picture = page
            read_overview.cache_clear()
            yield page


def _is_reduction(whole: Size, size: Size) -> bool:
    """Return whether `size` is `whole` at half its size or less, give or take rounding."""
    factor = max(whole) / max(size)
    return size != whole and all(
        side <= full / 2 + 1 and abs(full / factor - side) <= 2
        for full, side in zip(whole, size, strict=True)
    )
