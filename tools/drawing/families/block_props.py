"""The butcher's meat, tools and dog."""

from itertools import pairwise
from math import dist

from tools.drawing.geometry import Point, box, direction, oval, polar, polyline
from tools.drawing.inks import BLUE, BROWN, BUTTER, CRUST, GINGER, GOLD, INK, RED, ROSE, SILVER, TAN, WHITE
from tools.drawing.shapes import at, cloud, dot, flat, line, outlined, rod, solid

CLARET = "#8E2433"

HAM = (
    rod("M-26 0H-44", 6, WHITE)
    + cloud([(-46, -4, 4.5), (-46, 4, 4.5)], WHITE, 4.6)
    + flat(box(-44, -3, 10, 6), WHITE)
    + solid(
        "M-30-7C-16-10-8-26 20-24V24C-8 26-16 10-30 7Z",
        GINGER,
        inside=line("M-22-12L8 24M-10-20L20 16M-22 12L8-24M-10 20L20-16", 1.3, BUTTER),
    )
    + outlined(oval(20, 0, 15, 24), WHITE)
    + flat(oval(20, 0, 10.5, 19), ROSE)
    + flat(oval(20, 0, 10.5, 19), RED, 0.4)
    + outlined(oval(20, 0, 3.5, 5), WHITE, 1.6)
)
CLEAVER = (
    rod("M0 18V-18", 8, BROWN)
    + solid(
        "M-6-18V-78Q18-84 36-76Q41-46 36-18Z", SILVER, shade=0, inside=line("M37-80q5 30 0 64", 15, WHITE)
    )
    + outlined(oval(4, -68, 3.5), ROSE, 1.8)
)
CHOPPING_BLOCK = (
    rod("M-30 36L-36 68M30 36L36 68M0 36V62", 10, BROWN)
    + solid(box(-44, 0, 88, 42, 4), TAN, inside=line("M-26 0v42M-9 0v42M9 0v42M26 0v42", 1.3))
    + outlined(box(-46, 16, 92, 9, 2), SILVER, 2)
    + line("M-36 20.5h74", 3, dash="0 18")
)
SCALES = (
    rod("M0-60V-84", 7, SILVER)
    + solid("M-34 0L-29-46C-26-80 26-80 29-46L34 0Z", BLUE)
    + outlined(oval(0, -39, 23), WHITE)
    + line("".join(polyline(polar(0, -39, r, turn) for r in (15, 19)) for turn in range(0, 360, 30)), 1.5)
    + line("M-4-35L11-51", 3, RED)
    + dot(0, -39, 3)
    + solid("M-38-96H38Q32-80 0-80T-38-96Z", GOLD, shade=3)
)
MINCER = (
    rod("M0-4V-30M-16-3H16", 7, SILVER)
    + cloud([(-12, -78, 7), (0, -82, 8), (12, -78, 7)], ROSE, 4.4)
    + solid("M-8-46Q-8-60-23-76H23Q8-60 8-46Z", SILVER, shade=4)
    + outlined("M20-47L42-41V-31L20-25Z", GOLD)
    + solid(box(-26, -51, 50, 30, 10), BLUE, shade=4)
    + line("M-14-44H10", 2.4, WHITE)
)

DOG_HEAD = (
    outlined("M4 8Q18 32 30 20L30 6Z", INK, 2)
    + outlined("M16 12C12 34 30 36 28 12Z", RED, 1.8)
    + solid(
        "M-20 0C-22-26 12-28 17-9L34-7C44 2 36 14 22 13Q10 13 6 9Q8 18-2 19C-14 20-20 10-20 0Z",
        WHITE,
        shade=3,
        inside=flat(oval(-4, -10, 13, 14), CRUST),
    )
    + outlined("M-10-18C-30-24-38 10-26 14C-16 16-12-2-10-18Z", BROWN, 2.2)
    + outlined(oval(3, -8, 5.5, 6.5), WHITE, 1.6)
    + dot(5, -9.5, 3.2)
    + dot(36, -5, 5.4)
    + dot(35, -7, 1.5, WHITE)
)
BEGGING_DOG = (
    rod("M-14-8Q-36-10-34-32", 5, CRUST)
    + line("M-43-30q-2-6 1-11M-27-38q0-4-3-7", 1.6)
    + rod("M6-44L24-46l4 6", 6, WHITE)
    + solid("M-10-58C-30-20-26 0 0 0S20-30 12-58Z", WHITE, inside=flat(oval(-18, -24, 14, 16), CRUST))
    + outlined("M-4-22Q12-22 11-8C28-10 28 1 22 1H-6", WHITE, 2.4)
    + outlined("M-2-42Q10-40 20-39C30-38 28-22 21-26L18-31Q6-30-2-33", WHITE, 2.2)
    + rod("M-11-54Q2-48 13-53", 4, RED)
    + at(0, -70, DOG_HEAD, turn=-24)
)


def sausages(*twists: Point) -> str:
    """A string of sausages, one between each twist and the next."""

    def link(start: Point, end: Point) -> str:
        length = dist(start, end)
        skin = outlined(box(0, -6.5, length, 13, 6.5), RED, 2.3) + line(f"M6-2.5H{length - 8:.1f}", 2, ROSE)
        return at(*start, skin, turn=direction(start, end))

    return "".join(link(*ends) for ends in pairwise(twists))


def counter(width: float, height: float) -> str:
    """A panelled counter with a marble top, from its top left."""
    return (
        solid(box(5, 0, width - 10, height), CLARET)
        + line(box(14, 17, width - 28, height - 27, 3), 1.8, GOLD)
        + outlined(box(0, 0, width, 9, 3), WHITE)
    )


def bicycle() -> str:
    """A delivery bicycle in card coordinates, with its saddle at (112, 256) and its grip at (188, 218)."""
    spokes = "".join(polyline([(0, 0), polar(0, 0, 34, turn)]) for turn in range(0, 360, 30))
    wheel = line(spokes, 1.1) + line(oval(0, 0, 34), 8) + line(oval(0, 0, 31.5), 1.8, WHITE)
    return (
        at(72, 308, wheel)
        + at(228, 308, wheel)
        + rod("M72 308L114 266L140 308ZM114 266H210L140 308M228 308L210 266L202 232", 4, CLARET)
        + rod("M202 232Q202 218 178 218", 4, SILVER)
        + outlined(oval(140, 308, 11), GOLD)
        + rod("M116 325h12L158 301h14", 3, SILVER)
        + outlined("M92 256Q112 252 132 260Q112 272 94 267Z", BROWN)
    )


def basket() -> str:
    """A wicker basket, about the middle of its rim."""
    weave = "".join(f"M-36 {y}h72" for y in range(9, 40, 8)) + "".join(
        f"M{x} 0v40" for x in range(-24, 30, 12)
    )
    return solid("M-33 0H33L26 38H-26Z", CRUST, inside=line(weave, 1.2)) + rod("M-33 0H33", 5, BUTTER)
