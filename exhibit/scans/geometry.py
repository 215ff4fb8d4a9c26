"""The geometry of a picture's position on a page. Nothing here reads a file."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist

Point = tuple[float, float]
Size = tuple[int, int]
Box = tuple[int, int, int, int]  # left, top, right, bottom
Corners = tuple[Point, Point, Point, Point]  # clockwise from top left


@dataclass(frozen=True)
class Cut:
    """Which page of an original a picture is on, and how it is cropped and rotated."""

    page: int = 0
    corners: Corners | None = None
    rotation: int = 0  # clockwise


def get_page_corners(size: Size) -> Corners:
    width, height = size
    return (0, 0), (width, 0), (width, height), (0, height)


def fit_size(size: Size, longest_side: int) -> Size:
    """Return the size scaled down, never up, to fit a square."""
    scale = min(1, longest_side / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def get_straightened_size(corners: Corners) -> Size:
    top_left, top_right, _, bottom_left = corners
    return max(1, round(dist(top_left, top_right))), max(1, round(dist(top_left, bottom_left)))


def get_cut_size(page_size: Size, cut: Cut) -> Size:
    width, height = get_straightened_size(cut.corners) if cut.corners else page_size
    return (height, width) if cut.rotation % 180 else (width, height)


def is_clockwise(corners: Corners) -> bool:
    """Return whether the corners run clockwise without crossing. Others would mirror or fold the picture."""
    turns = ((corners[index - 2], corners[index - 1], corners[index]) for index in range(4))
    return all((b[0] - a[0]) * (c[1] - b[1]) > (b[1] - a[1]) * (c[0] - b[0]) for a, b, c in turns)


def get_centre(corners: Corners) -> Point:
    return sum(x for x, _ in corners) / 4, sum(y for _, y in corners) / 4


def sort_in_reading_order(cuts: Sequence[Corners]) -> list[Corners]:
    """Sort crops row by row, and each row from the left."""
    rows: list[list[Corners]] = []
    for cut in sorted(cuts, key=lambda each: get_centre(each)[1]):
        if (
            rows
            and get_centre(cut)[1] - get_centre(rows[-1][0])[1] < get_straightened_size(rows[-1][0])[1] / 2
        ):
            rows[-1].append(cut)
        else:
            rows.append([cut])
    return [cut for row in rows for cut in sorted(row, key=get_centre)]
