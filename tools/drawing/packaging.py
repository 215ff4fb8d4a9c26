"""The backs of the two packs."""

from tools.drawing.frame import notice
from tools.drawing.geometry import box, oval
from tools.drawing.inks import BLUE, LATTICE, RED, WHITE
from tools.drawing.lettering import text
from tools.drawing.parrot import parrot
from tools.drawing.picture import Picture, Pictures
from tools.drawing.shapes import at, flat, line, mirrored

PANEL = "M150 40C236 40 262 90 262 150V280C262 340 236 388 150 388S38 340 38 280V150C38 90 64 40 150 40Z"


def card_back(colour: str, device: str) -> Picture:
    """A one-colour lattice round a white panel that holds the device."""
    lattice = (
        flat(box(12, 12, 276, 402, 8), colour)
        + flat(box(21, 21, 258, 384), LATTICE)
        + line(box(20, 20, 260, 386, 3), 2, WHITE)
    )
    beading = line(PANEL, 16, colour) + line(PANEL, 4, WHITE, dash="0 9")
    panel = at(150, 214, at(-150, -214, flat(PANEL, WHITE)), 0.955)
    return Picture(lattice + beading + panel + device + notice(colour), stock=WHITE)


def old_maid_back() -> Picture:
    """Two parrots on a branch."""
    leaf = flat("M0 0Q12-9 24 0Q12 9 0 0Z", RED)
    places = ((-86, 0, -95), (-84, 2, 100), (0, 12, 90), (0, 12, 45), (0, 42, 90), (0, 42, 45))
    branch = (
        line("M-88 0Q-40 8 0 8", 5, RED)
        + line("M0 8V44", 2, RED)
        + "".join(at(x, y, leaf, 0.9, turn) for x, y, turn in places)
    )
    bird = at(-47, 2, parrot(body=WHITE, wing=RED, key_line=RED, bill=RED), 0.94)
    words = text(150, 100, "OLD", 46, RED) + text(150, 356, "MAID", 36, RED)
    return card_back(RED, at(150, 232, mirrored(branch + bird)) + words)


def happy_families_back() -> Picture:
    """A house."""
    house = flat("M84 262V192H72L150 140L228 192H216V262Z", BLUE)
    openings = flat(
        box(134, 212, 32, 51) + box(98, 204, 22, 24) + box(180, 204, 22, 24) + oval(150, 180, 11), WHITE
    )
    words = text(150, 116, "HAPPY", 38, BLUE) + text(150, 316, "FAMILIES", 31, BLUE)
    return card_back(BLUE, house + openings + words)


PICTURES: Pictures = {"old-maid/back": old_maid_back, "happy-families/back": happy_families_back}
