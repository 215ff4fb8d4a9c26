"""The sheep."""

from tools.drawing.animals.animal_card import animal_card
from tools.drawing.animals.features import cheek, eye, hoofed_limb
from tools.drawing.animals.outdoors import flower, puff
from tools.drawing.geometry import oval, polar
from tools.drawing.inks import BLUE, GOLD, GREEN, INK, LEAF, RED, ROSE, SILVER, SKY, TAN, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import ground, shadow, sunburst
from tools.drawing.shapes import at, cloud, flat, line, mirrored, outlined, rod, solid


def _fleece(radius: float, radius_y: float, curl: float, count: int) -> str:
    """A woolly oval about the origin."""
    rim = (polar(0, 0, 1, step * 360 / count) for step in range(count))
    return cloud([(x * radius, y * radius_y, curl) for x, y in rim], WHITE) + flat(
        oval(0, 0, radius, radius_y), WHITE
    )


HEAD = (
    _fleece(34, 32, 14, 11)
    + mirrored(outlined("M26-16Q54-22 70 4Q44 14 26-2Z", TAN) + flat("M36-9Q50-11 60 1Q46 3 36-9Z", ROSE))
    + solid("M0-30C26-30 34-14 32 8C30 34 18 48 0 48S-30 34-32 8C-34-14-26-30 0-30Z", TAN, shade=3)
    + at(0, -33, _fleece(22, 6, 10, 8))
    + mirrored(eye(14, 3) + cheek(21, 21, 7) + line("M0 24V30q5 8 13 1", 2.2))
    + outlined("M-6 19H6L0 25Z", INK, 2)
)


def _knitting() -> str:
    scarf = "M134 226H186C186 270 184 300 212 306Q236 308 262 296L274 332C200 360 134 350 134 226Z"
    bands = line("M160 226C158 320 200 340 268 314", 70, GOLD, dash="0 14 13 0", cap="butt")
    fringe = line("M264 299l10-4M267 307l10-4M269 315l10-4M272 323l10-4M274 331l9-4", 2.6, RED)
    needles = at(160, 0, mirrored(rod("M-22 210L68 244", 3, SILVER) + outlined(oval(70, 245, 5), BLUE, 2)))
    return fringe + solid(scarf, RED, inside=bands) + needles


def sheep() -> Picture:
    """A sheep knitting a very long scarf."""
    hills = (
        puff(250, 48)
        + outlined("M0 250Q50 206 130 260Q240 200 300 236V400H0Z", GREEN, 1.8)
        + ground(LEAF, 292)
        + flower(270, 270)
        + flower(28, 282)
        + shadow(150, 340, 70)
    )
    curls = line(
        "".join(
            f"M{x} {y}a5 5 0 1 1 7 5" for x, y in ((-56, 34), (48, 34), (-38, -38), (34, -38), (-36, 48))
        ),
        1.6,
    )
    legs = hoofed_limb(((122, 280), (116, 304), (116, 326)), TAN, 18, 14) + hoofed_limb(
        ((154, 280), (150, 304), (150, 328)), TAN, 18, 14
    )
    arms = at(
        160,
        0,
        mirrored(
            hoofed_limb(((58, 198), (80, 230), (48, 234)), TAN, 17, 14) + at(58, 196, _fleece(7, 6, 8, 6))
        ),
    )
    wool = line("M136 240C104 270 96 330 74 330", 2.2, RED) + solid(
        oval(56, 320, 21),
        RED,
        shade=3,
        inside=line("M36 312q22-2 36 18M38 304q24 0 38 18M34 322q16 0 28 18M56 306l8-8M64 311l8-7", 1.4),
    )
    art = (
        sunburst(SKY)
        + hills
        + legs
        + at(158, 222, _fleece(66, 58, 19, 14) + curls)
        + _knitting()
        + wool
        + arms
        + at(158, 122, HEAD, 1.22, 6)
    )
    return animal_card(art, "Sheep", RED, at(0, 0, HEAD, 0.31))


PICTURES: Pictures = {"black-peter/sheep": sheep}
