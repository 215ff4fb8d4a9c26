"""Where the courts stand, in card coordinates."""

from tools.drawing.geometry import box, oval, polyline
from tools.drawing.inks import BLUE, BUTTER, GOLD, LEAF, RED, SILVER, WHITE
from tools.drawing.scenery import lawn, rays, shadow, sunburst
from tools.drawing.shapes import at, flat, line, outlined, solid
from tools.drawing.standard.suits import CLUBS, DIAMONDS, HEARTS, SPADES

POOL = shadow(158, 342, 72)
STAR = "M0-8Q1-1 8 0Q1 1 0 8Q-1 1-8 0Q-1-1 0-8Z"


def chequered_floor(colour: str) -> str:
    """Tiles running back to a skirting line."""
    rows = ((290, 304), (304, 322), (322, 344), (344, 372))

    def corner(column: int, y: float) -> tuple[float, float]:
        return 150 + column * (y - 170) / 4.4, y

    tiles = "".join(
        polyline([corner(x, far), corner(x + 1, far), corner(x + 1, near), corner(x, near)]) + "Z"
        for row, (far, near) in enumerate(rows)
        for x in range(row % 2 - 6, 6, 2)
    )
    return outlined(box(0, 290, 300, 110), WHITE, 2) + flat(tiles, colour, 0.45) + POOL


def garden() -> str:
    """The hearts' hedge, which flowers with hearts."""
    blooms = "".join(HEARTS.badge(x, 267 - x % 5, 0.2) for x in range(27, 290, 31))
    return sunburst(HEARTS.tint) + lawn() + blooms + POOL


def hall() -> str:
    """The diamonds' hall, hung with bunting."""
    flags = "".join(
        outlined(f"M{x} 10h28l-14 15Z", WHITE if step % 2 else RED, 2)
        for step, x in enumerate(range(62, 280, 28))
    )
    return sunburst(DIAMONDS.tint) + flags + chequered_floor(RED)


def meadow(*trees_at: float) -> str:
    """The clubs' hills, with trees that grow in the shape of their sign."""
    hills = outlined("M0 262Q60 236 150 270Q230 232 300 256V400H0Z", LEAF, 2)
    trees = "".join(CLUBS.badge(x, 240, 0.55, CLUBS.livery) for x in trees_at)
    path = outlined("M0 306Q150 288 300 306V400H0Z", BUTTER, 2)
    return sunburst(CLUBS.tint) + hills + trees + path + POOL


def battlements(*, night: bool = False) -> str:
    """The spades' castle wall. Night marks out the two cards that can be left without a pair."""
    sky = sunburst(SPADES.tint)
    if night:
        stars = ((80, 32), (272, 30), (30, 156), (276, 196), (26, 226), (236, 24))
        sky = (
            flat(box(0, 0, 300, 400), BLUE)
            + rays(164, 140, WHITE, opacity=0.1)
            + outlined(oval(164, 146, 106), BUTTER, 2)
            + "".join(at(x, y, flat(STAR, GOLD)) for x, y in stars)
        )
    joints = "M0 284H300" + "".join(f"M{x} 284v20M{x + 25} 268v16" for x in range(20, 300, 50))
    wall = solid("M-4 248" + "h32v20h18v-20" * 7 + "V304H-4Z", SILVER, shade=3, inside=line(joints, 1.2))
    return sky + wall + outlined(box(0, 304, 300, 96), SPADES.tint, 2) + POOL
