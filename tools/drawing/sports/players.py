"""Hair, expressions and kit for the children who play the sports."""

from tools.drawing import hair
from tools.drawing.geometry import box, polar
from tools.drawing.hair import Hair
from tools.drawing.inks import SKIN, WHITE
from tools.drawing.lettering import text
from tools.drawing.shapes import at, cloud, line, mirrored, outlined, rod, solid

VEST_NECK = outlined("M-11-1Q0 24 11-1", SKIN, 2.2)


def bib(marking: str, colour: str) -> str:
    """A number or playing position pinned to the chest, in trunk coordinates."""
    return outlined(box(-15, 26, 30, 26, 3), WHITE, 1.8) + text(
        0, 45.5, marking, 21 - 3 * len(marking), colour
    )


def crop(colour: str) -> Hair:
    """Clipped close, with a square hairline."""
    return Hair(over=solid("M-34-2C-48-60 46-62 35-6Q30-12 28-24Q4-30-21-24Q-22-10-28-2Z", colour))


def fringe(colour: str) -> Hair:
    """Straight, cut level above the brows, with a tuft that will not lie down."""
    tuft = outlined("M-6-42Q-20-46-22-56Q-12-56-7-49Q-6-58 3-60Q3-50-1-42Z", colour, 2)
    return Hair(
        tuft, solid("M-35 2C-50-60 50-60 36-2L31-19L18-21l-3-7l-3 7H-8l-3-7l-3 8L-25-18L-28 2Z", colour)
    )


def ponytail(colour: str, ribbon: str) -> Hair:
    """Tied high and streaming out to the left."""
    tail = solid("M-26-34C-44-62-66-38-88-48Q-86-36-76-31Q-84-28-92-30C-76-6-52-12-32-24Z", colour)
    strands = line("M-40-35Q-56-38-70-31M-44-27Q-56-22-68-22", 1.3)
    return Hair(tail + strands, hair.parted(colour).over + at(-31, -32, hair.bow(ribbon), 0.85, -50))


def puffs(colour: str, ribbon: str) -> Hair:
    """Tied up in two round puffs."""
    puff = cloud([(0, 0, 10), *((*polar(0, 0, 10, angle), 6) for angle in range(0, 360, 45))], colour)
    return Hair(
        mirrored(at(32, -42, puff)),
        hair.parted(colour).over + mirrored(rod("M18-40Q28-37 32-27", 3.5, ribbon)),
    )
