"""The rabbit."""

from tools.drawing.animals.animal_card import animal_card
from tools.drawing.animals.features import cheek, eye, furry_limb, grin, grip, long_foot
from tools.drawing.geometry import box, oval, polar
from tools.drawing.inks import BLUE, BROWN, GINGER, GREEN, LEAF, RED, ROSE, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import ground, shadow, sunburst
from tools.drawing.shapes import at, cloud, flat, line, mirrored, outlined, rod, solid

EAR = solid(
    "M-9 0C-24-36-16-74 0-80C16-74 24-36 9 0Z",
    WHITE,
    shade=3,
    inside=flat("M0-6C-12-34-8-60 0-66C8-60 12-34 0-6Z", ROSE),
)
HEAD = (
    at(-16, -28, EAR, turn=-12)
    + at(14, -28, EAR, turn=16)
    + solid("M0-38C26-38 36-20 38-2C54 24 28 40 0 40S-54 24-38-2C-36-20-26-38 0-38Z", WHITE, shade=4)
    + at(
        4,
        0,
        grin(0, 19, 0.95)
        + mirrored(
            eye(16, -7, 1.05)
            + cheek(26, 13, 8)
            + outlined(box(0, 20, 5, 8), WHITE, 1.3)
            + line("M0 12q0 12 14 6", 2)
            + line("M32 14l22-4M32 20l21 4", 1.2)
        )
        + outlined("M-6 6H6L0 13Z", RED, 1.8),
    )
)


def _carrot() -> str:
    """A giant carrot with its crown at the origin."""
    fronds = "".join(
        at(
            0,
            -58,
            cloud([(0, -62, 8), (-7, -49, 8), (7, -49, 8), (-7, -35, 7), (7, -35, 7), (0, -22, 6)], GREEN, 4)
            + line("M0 0V-56", 3, LEAF),
            turn=turn,
        )
        for turn in (4, 62, 32)
    )
    root = solid(
        "M0-4C46-8 40 30 30 62L6 140H-6L-30 62C-40 30-46-8 0-4Z",
        GINGER,
        inside=line("M-38 22h22M14 36h22M-32 54h20M8 70h20", 2),
    )
    return fronds + rod("M-9 0L-2-58M9 0L2-58M0 0V-60", 4, LEAF) + root


def rabbit() -> Picture:
    """A rabbit heaving up an enormous carrot."""
    fence = "".join(outlined(f"M{x} 290V246l9-10l9 10V290Z", WHITE, 1.6) for x in range(6, 300, 24))
    garden = fence + ground(LEAF, 286) + shadow(112, 338, 66)
    soil = cloud([(196, 350, 20), (222, 342, 20), (250, 340, 22), (278, 346, 22)], BROWN, 4) + "".join(
        outlined(oval(x, y, 4), BROWN, 1.6) for x, y in ((278, 304), (190, 312), (270, 290))
    )
    tail = cloud([(*polar(68, 282, 9, angle), 8) for angle in range(0, 360, 60)] + [(68, 282, 8)], WHITE, 4.6)
    legs = (
        furry_limb(((122, 284), (146, 300), (156, 324)), BLUE, 34, 24)
        + at(158, 328, long_foot(WHITE), 1.15, -30)
        + furry_limb(((98, 284), (104, 304), (98, 322)), BLUE, 38, 25)
        + at(98, 328, long_foot(WHITE), 1.25)
    )
    body = solid(
        "M92 190C66 230 66 304 110 302C156 302 156 240 138 190Z",
        RED,
        inside=outlined("M60 256Q110 268 160 252V310H60Z", BLUE) + rod("M96 196Q86 230 92 260", 4, BLUE),
    )
    arms = furry_limb(((136, 212), (168, 208), (196, 196)), RED, 20, 17) + furry_limb(
        ((112, 222), (150, 244), (200, 221)), RED, 23, 17
    )
    art = (
        sunburst(ROSE)
        + garden
        + at(214, 246, _carrot(), 1.08, -14)
        + soil
        + tail
        + legs
        + body
        + arms
        + grip(201, 194, WHITE, -14, 1.2)
        + grip(207, 219, WHITE, -14, 1.2)
        + at(116, 156, HEAD, 1.14, -4)
    )
    return animal_card(art, "Rabbit", GREEN, at(0, 9, HEAD, 0.27))


PICTURES: Pictures = {"black-peter/rabbit": rabbit}
