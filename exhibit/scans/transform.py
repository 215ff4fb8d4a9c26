"""Cropping, straightening and rotation of decoded pages.

`straighten_in_strips` and `copy_in_strips` close the image that they are given. A large one is passed through
a temporary file, a strip at a time, so that the old and the new are never in memory together.
"""

from collections.abc import Callable, Iterable, Iterator
from math import ceil, floor
from tempfile import SpooledTemporaryFile

from PIL import Image

from exhibit.scans.geometry import Box, Corners, Point, Size, get_straightened_size, split_into_strips

Convert = Callable[[Image.Image], Image.Image]
_Placed = tuple[tuple[int, int], Image.Image]

_Transpose = Image.Transpose
CLOCKWISE = {90: _Transpose.ROTATE_270, 180: _Transpose.ROTATE_180, 270: _Transpose.ROTATE_90}
SIDEWAYS = (_Transpose.TRANSPOSE, _Transpose.TRANSVERSE, _Transpose.ROTATE_90, _Transpose.ROTATE_270)
_TOP_GOES_LAST = (
    _Transpose.ROTATE_180,
    _Transpose.FLIP_TOP_BOTTOM,
    _Transpose.ROTATE_270,
    _Transpose.TRANSVERSE,
)
_MAX_SPOOL_BYTES = 32_000_000
_RESAMPLING_REACH = 2


def straighten(page: Image.Image, corners: Corners) -> Image.Image:
    """Return the area within the corners as an upright rectangle, leaving the page open."""
    if box := _as_box(corners):
        return page.crop(box)
    return _straighten_rows(page, corners, (0, 0, *get_straightened_size(corners)))


def straighten_in_strips(page: Image.Image, corners: Corners, convert: Convert | None = None) -> Image.Image:
    """Like `straighten`, but use little memory, apply `convert` if given, and close the page."""
    if box := _as_box(corners):
        return copy_in_strips(page, convert, box=box)
    xs, ys = zip(*corners, strict=True)
    left, top = (max(0, floor(min(values)) - _RESAMPLING_REACH) for values in (xs, ys))
    right = max(left + 1, min(page.width, ceil(max(xs)) + _RESAMPLING_REACH))
    bottom = max(top + 1, min(page.height, ceil(max(ys)) + _RESAMPLING_REACH))
    piece, size = (
        copy_in_strips(page, convert, box=(left, top, right, bottom)),
        get_straightened_size(corners),
    )
    a, b, c, d = ((x - left, y - top) for x, y in corners)
    return _join_strips(
        piece,
        size,
        ((rows[:2], _straighten_rows(piece, (a, b, c, d), rows)) for rows in split_into_strips(size)),
    )


def copy_in_strips(
    source: Image.Image,
    convert: Convert | None = None,
    transpose: Image.Transpose | None = None,
    box: Box | None = None,
) -> Image.Image:
    """Return an RGB copy, optionally cropped, converted and transposed, and close the source."""
    left, top, right, bottom = box or (0, 0, *source.size)
    width, height = right - left, bottom - top

    def pieces() -> Iterator[_Placed]:
        for _, start, _, end in split_into_strips((width, height)):
            strip = source.crop((left, top + start, right, top + end))
            strip = convert(strip) if convert else strip
            along = height - end if transpose in _TOP_GOES_LAST else start
            yield (
                (along, 0) if transpose in SIDEWAYS else (0, along),
                strip if transpose is None else strip.transpose(transpose),
            )

    return _join_strips(source, (height, width) if transpose in SIDEWAYS else (width, height), pieces())


def _as_box(corners: Corners) -> Box | None:
    """Return the corners as a box if they are square to the page, and so need no resampling."""
    (left, top), (right, bottom) = map(round, corners[0]), map(round, corners[2])
    is_box = tuple(corners) == ((left, top), (right, top), (right, bottom), (left, bottom))
    return (left, top, right, bottom) if is_box and left < right and top < bottom else None


def _straighten_rows(page: Image.Image, corners: Corners, rows: Box) -> Image.Image:
    top_left, top_right, bottom_right, bottom_left = corners
    _, start, width, end = rows
    height = get_straightened_size(corners)[1]

    def down(top: Point, bottom: Point, row: int) -> Point:
        return top[0] + (bottom[0] - top[0]) * row / height, top[1] + (bottom[1] - top[1]) * row / height

    quad = (
        *down(top_left, bottom_left, start),
        *down(top_left, bottom_left, end),
        *down(top_right, bottom_right, end),
        *down(top_right, bottom_right, start),
    )
    return page.transform(
        (width, end - start), Image.Transform.QUAD, quad, Image.Resampling.BICUBIC, fillcolor="white"
    )


def _join_strips(source: Image.Image, size: Size, pieces: Iterable[_Placed]) -> Image.Image:
    places = []
    with SpooledTemporaryFile(_MAX_SPOOL_BYTES) as spool:
        for corner, piece in pieces:
            places.append((corner, piece.size))
            spool.write(piece.tobytes())
        source.close()
        spool.seek(0)
        image = Image.new("RGB", size)
        for corner, (width, height) in places:
            image.paste(Image.frombytes("RGB", (width, height), spool.read(3 * width * height)), corner)
    return image
