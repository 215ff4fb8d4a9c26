"""The backs of the two packs."""

from tools.drawing.frame import notice
from tools.drawing.geometry import box, oval
from tools.drawing.inks import BLUE, LATTICE, RED, WHITE
from tools.drawing.lettering import text
from tools.drawing.parrot import parrot
from tools.drawing.picture import Picture, Pictures
from tools.drawing.shapes import at, clip, dot, flat, line, mirrored

PANEL = "M150 40C236 40 262 90 262 150V280C262 340 236 388 150 388S38 340 38 280V150C38 90 64 40 150 40Z"


def card_back(colour: str, device: str) -> Picture:
    """A one-colour lattice round a white panel that holds the device."""
    lattice = (
        flat(box(12, 12, 276, 402, 8), colour)
        + flat(box(21, 21, 258, 384), LATTICE)
        + line(box(20, 20, 260, 386, 3), 2, WHITE)
    )
    beading = line(PANEL, 16, colour) + line(PANEL, 4, WHITE, dash="0 8.962")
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


def _window(colour: str, hair: str) -> str:
    pane = "M-19 19V-4a19 19 0 0 1 38 0V19Z"
    face = (
        flat(oval(0, 22, 14, 10), colour)
        + flat(hair, colour)
        + line(oval(0, 2, 10.5), 1.6, colour, fill=WHITE)
        + flat("M-11 1C-12-13 12-13 11 1Q4-1 1-5Q-4-1-11 1Z", colour)
        + mirrored(dot(4, 2, 1.3, colour))
        + line("M-4.5 6q4.5 5 9 0", 1.4, colour)
    )
    return line(pane, 2.4, colour, fill=WHITE) + clip(pane, face) + line("M-22 20h44", 4, colour)


def cottage(colour: str) -> str:
    """A one-colour house with a face at each of its four windows, standing on the origin."""
    roof = "M-92-116L-62-158H62L92-116Z"
    tiles = "".join(f"M{-98 - row % 2 * 7} {-153 + row * 9}" + "q7 11 14 0" * 15 for row in range(4))
    chimneys = mirrored(flat(box(34, -174, 16, 18) + box(31, -178, 22, 5, 2), colour))
    walls = line(box(-78, -116, 156, 116), 3, colour, fill=WHITE)
    door = (
        flat("M-17 0V-40a17 17 0 0 1 34 0V0Z", colour)
        + line("M-11-38a11 11 0 0 1 22 0ZM0-38v-11M-11-31h22v25h-22Z", 1.4, WHITE)
        + dot(6, -20, 2, WHITE)
    )
    heart = flat("M0-73C-26-90-9-106 0-94C9-106 26-90 0-73Z", colour)
    family = (
        (-47, -86, box(-8, -18, 16, 12, 2) + box(-15, -9, 30, 3)),
        (47, -86, oval(0, -13, 6) + oval(0, 0, 13, 11)),
        (-47, -34, "M-7-6l-1-8l6 3l3-6l3 6l5-2l-1 7Z"),
        (47, -34, oval(-12.5, 3, 4, 7) + oval(12.5, 3, 4, 7)),
    )
    windows = "".join(at(x, y, _window(colour, hair)) for x, y, hair in family)
    tiled_roof = flat(roof, colour) + clip(roof, line(tiles, 1.3, WHITE))
    return chimneys + walls + tiled_roof + door + heart + windows + line("M-90 1H90", 5, colour)


def happy_families_back() -> Picture:
    """A family at home."""
    words = text(150, 106, "HAPPY", 36, BLUE) + text(150, 333, "FAMILIES", 28, BLUE)
    sprig = at(150, 354, mirrored(flat("M7 0Q20-9 36 0Q20 9 7 0Z", BLUE)) + dot(0, 0, 4, BLUE))
    return card_back(BLUE, at(150, 296, cottage(BLUE)) + words + sprig)


PICTURES: Pictures = {"old-maid/back": old_maid_back, "happy-families/back": happy_families_back}
