"""Points, angles and bare SVG paths, which `shapes` turns into marks."""

from collections.abc import Iterable
from math import atan2, cos, degrees, radians, sin

Point = tuple[float, float]


def polar(x: float, y: float, distance: float, angle: float) -> Point:
    """The point at a distance from (x, y). Angle 0 is to the right and 90 is down."""
    return x + distance * cos(radians(angle)), y + distance * sin(radians(angle))


def direction(start: Point, end: Point) -> float:
    """The angle, as `polar` counts it, from one point to another."""
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


def oval(x: float, y: float, radius: float, radius_y: float | None = None) -> str:
    """A circle or ellipse about its centre."""
    arc = f"a{radius} {radius_y or radius} 0 1 0"
    return f"M{x - radius:.1f} {y:.1f}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"


def box(x: float, y: float, width: float, height: float, corner: float = 0) -> str:
    """A rectangle from its top left, with optionally rounded corners."""
    arc = f"a{corner} {corner} 0 0 1 "
    across, down = width - 2 * corner, height - 2 * corner
    return f"M{x + corner} {y}h{across}{arc}{corner} {corner}v{down}{arc}{-corner} {corner}h{-across}{arc}{-corner} {-corner}v{-down}{arc}{corner} {-corner}Z"


def polyline(points: Iterable[Point]) -> str:
    """Straight lines through the points. Add "Z" to close it."""
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def limb(
    joints: tuple[Point, Point, Point], root_width: float, tip_width: float, start: float = 0, end: float = 1
) -> str:
    """The outline of a tapering limb, or of the stretch of it that a sleeve or sock covers."""
    root, middle, tip = (complex(*joint) for joint in joints)

    def centre(along: float) -> complex:
        # A conic pulled hard towards the middle joint bends like an elbow rather than a hose.
        weights = (1 - along) ** 2, 5 * along * (1 - along), along**2
        return (weights[0] * root + weights[1] * middle + weights[2] * tip) / sum(weights)

    steps = 36
    left: list[complex] = []
    right: list[complex] = []
    for step in range(steps + 1):
        along = start + (end - start) * step / steps
        here = centre(along)
        heading = centre(along + 0.01) - here
        offset = heading / abs(heading) * 0.5j * (root_width + (tip_width - root_width) * along)
        left.append(here + offset)
        right.append(here - offset)
    outline = _without_loop(left) + _without_loop(right)[::-1]
    rounded_root = f"A1 1 0 0 0 {left[0].real:.1f} {left[0].imag:.1f}" if start == 0 else ""
    return polyline((point.real, point.imag) for point in outline) + rounded_root + "Z"


def _without_loop(edge: list[complex]) -> list[complex]:
    """Cut out the knot that the inner edge of a limb ties at a sharp bend."""

    def straddles(base: int, other: int) -> bool:
        run = (edge[base + 1] - edge[base]).conjugate()
        before, after = (((point - edge[base]) * run).imag for point in edge[other : other + 2])
        return before * after < 0

    for first in range(len(edge) - 1):
        for second in range(len(edge) - 2, first + 1, -1):
            if straddles(first, second) and straddles(second, first):
                return edge[: first + 1] + edge[second + 1 :]
    return edge
