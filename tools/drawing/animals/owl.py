"""The owl."""

from tools.drawing.animals.animal_card import animal_card
from tools.drawing.animals.outdoors import drop, leaf, star
from tools.drawing.geometry import box, oval
from tools.drawing.inks import BLUE, BROWN, BUTTER, DEEP, GINGER, GOLD, GREEN, LEAF, RED, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import rays
from tools.drawing.shapes import at, dot, flat, line, mirrored, outlined, rod, solid

HEAD = (
    solid(
        "M0-44Q26-46 40-40L66-62Q70-40 62-22C78 20 50 48 0 48S-78 20-62-22Q-70-40-66-62L-40-40Q-26-46 0-44Z",
        DEEP,
    )
    + mirrored(flat(oval(27, 2, 33), WHITE) + line("M4-24Q24-42 52-30", 3.4))
    + mirrored(
        dot(27, 2, 22, GOLD)
        + dot(25, 6, 12)
        + dot(21, 1, 4, WHITE)
        + line(oval(27, 2, 23), 3.4)
        + line("M0-3h5M50-2l15-5", 3)
    )
    + outlined("M0 12Q12 16 0 38Q-12 16 0 12Z", GINGER, 2.2)
)
BOOK_HALF = (
    outlined("M0-24Q24-44 54-38V20H0Z", WHITE, 2)
    + solid("M0-18L60-30V32L0 44Z", RED, shade=0)
    + line("M9-11L52-20V25L9 34Z", 1.5, GOLD)
)
LANTERN = (
    flat(oval(0, 40, 30), BUTTER, 0.5)
    + line("M0 0V20", 2)
    + outlined(box(-11, 26, 22, 28), BUTTER)
    + outlined("M-15 26L0 15L15 26ZM-14 54H14v5H-14Z", RED, 2)
    + drop(0, 43, 0, GINGER)
)


def owl() -> Picture:
    """An owl reading by lantern light."""
    night = (
        flat(box(0, 0, 300, 400), GREEN)
        + rays(156, 170, LEAF, opacity=0.25)
        + flat(oval(156, 170, 112), LEAF, 0.5)
        + "".join(
            star(*place, BUTTER)
            for place in ((84, 34, 8), (150, 30, 6), (30, 170, 8), (40, 232, 6), (264, 210, 8))
        )
    )
    bough = rod("M300 24Q270 44 232 30", 7, BROWN) + leaf(234, 30, 190, LEAF) + at(262, 36, LANTERN, 0.9)
    perch = (
        solid("M0 310Q150 296 300 306V330Q150 316 0 328Z", BROWN)
        + leaf(44, 308, -120, LEAF)
        + leaf(46, 308, -55, LEAF)
        + leaf(252, 304, -55, LEAF)
        + leaf(240, 326, 40, LEAF)
    )
    breast = flat(oval(0, 236, 50, 70), BUTTER) + line(
        "".join(
            f"M{x} {y}q6 9 12 0"
            for y, reach in ((186, 30), (276, 30), (289, 22))
            for x in range(-reach, reach - 6, 16)
        ),
        1.8,
        BROWN,
    )
    body = mirrored(outlined("M0 290H24L32 342L20 338L12 348L0 342Z", DEEP)) + solid(
        "M-54 150C-88 220-66 304 0 304S88 220 54 150Z", DEEP, inside=breast
    )
    wing = solid(
        "M60 172C96 196 96 256 60 262Q44 260 52 250Q36 244 50 236Q36 226 54 222Q68 206 60 172Z",
        BROWN,
        shade=3,
    )
    talons = "".join(outlined(oval(x, 307, 4.6, 10), GOLD, 2) for x in (17, 35, 26))
    reading = at(0, 230, mirrored(BOOK_HALF) + star(-28, 7, 12) + star(28, 7, 12)) + mirrored(wing + talons)
    art = night + bough + at(154, 0, body) + perch + at(154, 0, reading) + at(154, 126, HEAD, 1.12, -5)
    return animal_card(art, "Owl", BLUE, at(0, 2, HEAD, 0.27))


PICTURES: Pictures = {"black-peter/owl": owl}
