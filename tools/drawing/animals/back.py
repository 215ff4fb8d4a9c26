"""The back of the pack, printed in black and gold."""

from math import hypot

from tools.drawing.animals.animal_card import reconstruction_notice
from tools.drawing.geometry import box, oval
from tools.drawing.inks import GOLD, INK
from tools.drawing.lettering import text
from tools.drawing.picture import Picture, Pictures
from tools.drawing.shapes import at, dot, flat, line, mirrored


def _paw_print(colour: str) -> str:
    toes = at(5.5, -10, flat(oval(0, 0, 4, 5.8), colour), turn=10) + at(
        13.5, -1.5, flat(oval(0, 0, 3.7, 5.2), colour), turn=30
    )
    return mirrored(toes) + flat("M0-2C6-2 7 3 10 7C14 15 5 15 0 13C-5 15-14 15-10 7C-7 3-6-2 0-2Z", colour)


def back() -> Picture:
    """Rows of paw prints round a moon that bears the name."""
    inner = box(22, 22, 256, 382, 4)
    grid = ((x, y) for y in range(-5, 6) for x in range(-5, 6) if (x + y) % 2 == 0)
    places = ((x * 21, y * 34) for x, y in grid if hypot(x * 21, y * 34) > 124)
    prints = "".join(at(150 + x, 212 + y, _paw_print(INK), 0.82, x / 5) for x, y in places)
    panel = (
        flat(box(12, 12, 276, 402, 8), INK)
        + line(box(17, 17, 266, 392, 5), 2.6, GOLD, dash="0 7")
        + flat(inner, GOLD)
        + prints
    )
    moon = dot(150, 213, 110) + line(oval(150, 213, 102), 3.6, GOLD, dash="0 8.9")
    name = (
        text(150, 181, "BLACK", 37, GOLD)
        + at(150, 215, _paw_print(GOLD), 1.6)
        + text(150, 274, "PETER", 37, GOLD)
    )
    return Picture(panel + moon + name + reconstruction_notice())


PICTURES: Pictures = {"black-peter/back": back}
