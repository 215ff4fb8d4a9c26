"""The Old Maid, the one card with no pair."""

from tools.drawing import faces, hair
from tools.drawing.frame import Label, card
from tools.drawing.geometry import box, oval
from tools.drawing.hands import FIST, OPEN_HAND
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, BUTTER, GOLD, GREEN, INK, LATTICE, LEAF, RED, SILVER, WHITE
from tools.drawing.parrot import parrot
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import sunburst
from tools.drawing.shapes import at, cloud, dot, flat, line, mirrored, outlined, solid

TEACUP = (
    outlined("M14-10C32-14 30 8 10 7", "none", 3)
    + solid("M-18-14H18Q18 12 6 14H-6Q-18 12-18-14Z", WHITE, shade=3)
    + outlined("M-28 13H28Q0 27-28 13Z", WHITE)
    + dot(-2, -1, 4.5, RED)
    + line("M-15-10H15", 2, GOLD)
)


def _armchair() -> str:
    studs = line(
        "M66 380V206C56 168 78 160 84 130C90 60 226 60 232 130C238 160 260 168 250 206V380",
        3.5,
        GOLD,
        dash="0 9",
    )
    return solid(
        "M52 380V210C36 160 64 150 70 128C74 42 242 42 246 128C252 150 280 160 264 210V380Z",
        RED,
        shade=10,
        inside=studs,
    )


def _dress() -> str:
    bodice = solid("M72 390C66 250 96 214 158 210C220 214 250 250 244 390Z", BLUE, shade=9) + outlined(
        "M130 214H186L170 330H146Z", WHITE
    )
    half, hem = "M-20 0C-66 4-88 40-92 96Q-50 100-4 74Q-26 40-20 0Z", "M-91 98Q-50 103-6 77"
    shawl = (
        line(hem, 11, dash="0 9")
        + line(hem, 7, WHITE, dash="0 9")
        + solid(half, GREEN, inside=flat(half, LATTICE, 0.45))
    )
    collar = solid(box(141, 186, 34, 34, 6), WHITE) + cloud(
        [(x, 222 - abs(x - 158) / 4, 4) for x in range(138, 180, 8)], WHITE, 3.5
    )
    brooch = outlined(oval(158, 236, 9, 11), GOLD) + flat(oval(158, 236, 5, 7), RED)
    return bodice + at(158, 208, mirrored(shawl)) + collar + brooch + line("M158 256v24", 3.4, dash="0 9")


def _arms_and_tea() -> str:
    left = solid("M76 310C70 346 92 358 132 350L128 328Q108 332 104 312", BLUE) + outlined(
        "M124 327l10-2l4 23l-10 3Z", WHITE, 2
    )
    right = solid("M240 310C250 356 216 362 196 326L212 310Q218 322 220 312", BLUE) + outlined(
        "M193 323l16-17l6 7l-16 17Z", WHITE, 2
    )
    return (
        left
        + right
        + at(156, 308, TEACUP, 1.1)
        + at(142, 337, OPEN_HAND, 1.2, -8)
        + at(194, 308, FIST, 1.05, 25, flip=True)
    )


def old_maid() -> Picture:
    """A contented lady taking tea with her parrot."""
    head = Head(
        outline=faces.LONG_FACE,
        nose=faces.FINE_NOSE,
        mouth=faces.LIPS,
        details=faces.spectacles() + faces.WRINKLES,
        hair=hair.bun(SILVER),
    )
    earring = outlined(oval(-35, 15, 3), WHITE, 1.4)
    bird = at(238, 112, parrot(body=LEAF, wing=GREEN, key_line=INK, bill=GOLD), 0.64, 8, flip=True)
    art = (
        sunburst(BUTTER, 158, 140)
        + _armchair()
        + _dress()
        + at(156, 138, head.draw() + earring, 1.42, -4)
        + _arms_and_tea()
        + bird
    )
    return card(art, Label(title="OLD MAID", index="Old Maid", colour=INK, emblem=at(-1, -1, TEACUP, 0.62)))


PICTURES: Pictures = {"old-maid/old-maid": old_maid}
