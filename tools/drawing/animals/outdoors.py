"""Small scenery that several animals share."""

from tools.drawing.geometry import Point, oval, polar, polyline
from tools.drawing.inks import GOLD, GREEN, SKY, WHITE
from tools.drawing.shapes import at, cloud, line, outlined

LEAF_SHAPE = "M0 0Q14-13 32 0Q14 13 0 0Z"


def tufts(*places: Point) -> str:
    """Blades of grass."""
    return line("".join(f"M{x} {y}l-3-7m6 7v-9m3 9l3-7" for x, y in places), 1.6, GREEN)


def leaf(x: float, y: float, turn: float, colour: str = GREEN, scale: float = 1) -> str:
    """A leaf with its stalk at (x, y)."""
    return at(x, y, outlined(LEAF_SHAPE, colour, 1.8) + line("M0 0H22", 1.2), scale, turn)


def flower(x: float, y: float, colour: str = WHITE, scale: float = 1) -> str:
    """Five petals round a gold heart."""
    petals = cloud([(*polar(0, 0, 6, angle), 4.2) for angle in range(-90, 270, 72)], colour, 3)
    return at(x, y, petals + outlined(oval(0, 0, 3.2), GOLD, 1.3), scale)


def puff(x: float, y: float) -> str:
    """A fair-weather cloud."""
    outline = "M-28 10a10 10 0 0 1 2-20a16 16 0 0 1 30-6a12 12 0 0 1 20 8a9 9 0 0 1 2 18Z"
    return at(x, y, outlined(outline, WHITE, 1.8))


def star(x: float, y: float, radius: float, colour: str = GOLD) -> str:
    """A five-pointed star."""
    points = (polar(x, y, radius * (0.48 if step % 2 else 1), step * 36 - 90) for step in range(10))
    return outlined(polyline(points) + "Z", colour, 1.5)


def drop(x: float, y: float, turn: float = 0, colour: str = SKY, scale: float = 1) -> str:
    """A drip with its point upwards, until it is turned."""
    return at(x, y, outlined("M0-9C8 2 5 6 0 6S-8 2 0-9Z", colour, 1.5), scale, turn)
