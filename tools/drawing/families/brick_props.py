"""The builder's bricks, tools and site."""

from tools.drawing.geometry import box, oval, polar, polyline
from tools.drawing.inks import BLUE, BROWN, BUTTER, CRUST, GINGER, GOLD, GREEN, INK, RED, SILVER, WHITE
from tools.drawing.shapes import at, cloud, dot, flat, line, outlined, rod, solid

BRICK_RED = "#B8501C"
BRICK_LENGTH, COURSE = 30, 15


def brick(colour: str = GINGER) -> str:
    """One brick, about its middle."""
    return outlined(box(-15, -7.5, BRICK_LENGTH, COURSE, 1.5), colour, 2.2) + line("M-10-3.5H2", 1.5, BUTTER)


def brickwork(*courses: tuple[float, int]) -> str:
    """Courses from the ground up, each given as the x of its first brick and the number of bricks."""
    return "".join(
        at(
            start + place * BRICK_LENGTH,
            -(row + 0.5) * COURSE,
            brick(GINGER if (row + place) % 3 else BRICK_RED),
        )
        for row, (start, count) in enumerate(courses)
        for place in range(count)
    )


def ladder(height: int) -> str:
    """An upright ladder standing on the origin."""
    rungs = "".join(f"M-18 {-y}h36" for y in range(34, height, 32))
    return rod(rungs, 4, BUTTER) + rod(f"M-19 0V{-height}M19 0V{-height}", 5, CRUST)


HOD = (
    rod("M0 64V-66", 6, CRUST)
    + at(0, -86, brickwork((-15, 2), (-15, 2), (0, 1)))
    + solid("M-38-96H38L26-68H-26Z", BUTTER, inside=line("M-40-82h80", 1.3))
    + rod("M-16-68L0-48L16-68", 2.5, CRUST)
)
TROWEL = (
    rod("M0-12V-30", 2.5, SILVER)
    + rod("M0 16V-15", 8, RED)
    + solid("M0-24L19-35L0-82L-19-35Z", SILVER, shade=4)
    + line("M0-26V-48", 1.6)
)
BUCKET = (
    cloud([(-11, -34, 7), (0, -38, 9), (12, -34, 7)], WHITE, 4.4)
    + solid("M-22-33H22L16 0H-16Z", BLUE, shade=4)
    + line("M-21-29Q0-4 21-29", 2, WHITE)
)
PLUMB_BOB = outlined(box(-4, -6, 8, 8), GOLD, 2) + solid("M-12 8C-12-3 12-3 12 8L0 34Z", GOLD, shade=3)
SPIRIT_LEVEL = solid(box(-7, -36, 14, 72, 2), RED, shade=3) + "".join(
    outlined(box(-3, y, 6, 12, 3), BUTTER, 1.4) for y in (-31, 19)
)
ROBIN = (
    line("M-2 0v-8M4 0v-8", 1.8)
    + solid(
        "M-22-24L-8-20C-4-40 18-36 15-20C16-4-12 0-22-24Z",
        BROWN,
        shade=2,
        inside=flat(oval(13, -14, 10, 11), RED),
    )
    + outlined("M15-28l8 3l-8 3Z", GOLD, 1.4)
    + dot(8, -27, 2.8, WHITE)
    + dot(8.5, -27, 1.7)
)
HOUSE = (
    outlined(box(12, -88, 11, 26), BRICK_RED, 1.8)
    + outlined(box(-30, -50, 60, 54), GINGER, 1.8)
    + rod("M-35-50L0-84L35-50ZM0-84V-50L-17-66M0-50L17-66", 1.6, BUTTER)
    + outlined(box(-22, -40, 17, 19), WHITE, 1.6)
    + line("M-13.5-40v19M-22-31h17", 1.2)
    + outlined(box(5, -34, 17, 38), GREEN, 1.6)
)


def wheelbarrow() -> str:
    """A loaded barrow with its grip at the origin, level, and its axle at (124, 46)."""
    spokes = "".join(polyline([(0, 0), polar(0, 0, 20, turn)]) for turn in range(0, 360, 60))
    wheel = outlined(oval(0, 0, 22), INK) + dot(0, 0, 16, GOLD) + line(spokes, 2)
    return (
        at(86, -2, brickwork((-30, 3), (-30, 3), (-15, 2), (0, 1)))
        + at(124, 46, wheel)
        + rod("M-40 0H8L50 34L124 46M54 36L50 62L78 40", 5, RED)
        + solid("M30-6H146L112 32H54Z", GREEN)
        + rod("M28-6H148", 3, GREEN)
        + outlined(oval(124, 46, 4), SILVER, 2)
    )
