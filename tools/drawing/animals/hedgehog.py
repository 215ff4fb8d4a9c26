"""The hedgehog."""

from tools.drawing.animals.animal_card import animal_card
from tools.drawing.animals.features import cheek, eye, furry_limb, grin, grip, long_foot
from tools.drawing.animals.outdoors import leaf, tufts
from tools.drawing.geometry import oval, polar, polyline
from tools.drawing.inks import (
    BLUE,
    BROWN,
    BUTTER,
    CRUST,
    FLESH,
    GOLD,
    GREEN,
    INK,
    LEAF,
    RED,
    ROSE,
    TAN,
    WHITE,
)
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import ground, shadow, sunburst
from tools.drawing.shapes import at, cloud, dot, line, outlined, rod, solid

APPLE = (
    line("M0-10q0-8 4-11", 2.4)
    + leaf(2, -15, -25, LEAF, 0.5)
    + outlined("M0-11C20-22 22 16 0 15C-22 16-20-22 0-11Z", RED, 2.3)
    + line("M-9-5q-3 3-2 7", 2, WHITE)
)
FACE = (
    solid("M-30-14C-22-44 18-42 30-14Q40 0 62-2C60 24 30 38 0 38C-26 38-38 12-30-14Z", FLESH, shade=3)
    + outlined(oval(-28, -18, 10), FLESH)
    + dot(-28, -18, 5, ROSE)
    + eye(0, -6, 1.05)
    + eye(21, -8, 0.85)
    + cheek(-10, 14)
    + at(20, 15, grin(0, 0, 0.85), turn=-8)
    + outlined(oval(62, -1, 7), INK)
    + dot(60, -3, 2, WHITE)
)


def _spines(radius: float, radius_y: float, count: int) -> str:
    """A prickly ball about the origin."""
    tips = (polar(0, 0, 0.8 if step % 2 else 1, step * 180 / count) for step in range(count * 2))
    return polyline((x * radius, y * radius_y) for x, y in tips) + "Z"


def _barrow() -> str:
    load = "".join(
        at(x, y, APPLE, 1, x % 30 - 15)
        for x, y in ((232, 216), (216, 234), (248, 234), (200, 252), (232, 252), (262, 252))
    )
    spokes = line("M-18 0H18M0-18V18M-13-13L13 13M13-13L-13 13", 2)
    wheel = outlined(oval(0, 0, 22), GOLD, 3) + outlined(oval(0, 0, 16), WHITE, 1.8) + spokes + dot(0, 0, 4)
    return (
        rod("M206 292L198 326M150 250L196 290L250 318", 5, CRUST)
        + load
        + solid("M180 258H282L262 298H198Z", BLUE, inside=line("M180 272H282M180 285H282", 1.3))
        + at(250, 318, wheel)
    )


def hedgehog() -> Picture:
    """A hedgehog wheeling home apples, with one more stuck on her spines."""
    crown = cloud([(176, 8, 26), (214, 22, 30), (254, 40, 32), (290, 60, 30), (280, 10, 30)], GREEN, 4)
    tree = (
        solid("M272 60Q278 200 266 290H310V60Z", BROWN)
        + crown
        + at(208, 34, APPLE, 0.8)
        + at(258, 50, APPLE, 0.8)
    )
    quills = line(
        "".join(
            polyline([polar(0, 0, reach, angle + reach), polar(0, 0, reach + 12, angle + reach)])
            for reach in (34, 50, 62)
            for angle in range(0, 360, 20)
        ),
        2.2,
        TAN,
    )
    coat = at(120, 204, solid(_spines(90, 112, 24), BROWN, inside=at(-2, -8, quills, 1.1)))
    legs = (
        furry_limb(((108, 280), (98, 308), (78, 316)), TAN, 24, 15)
        + at(74, 316, long_foot(TAN), 0.8, 35)
        + furry_limb(((134, 280), (150, 304), (146, 328)), TAN, 24, 15)
        + at(146, 330, long_foot(TAN), 0.85)
    )
    belly = solid(oval(128, 246, 40, 54), FLESH)
    arm = furry_limb(((114, 228), (118, 256), (152, 255)), FLESH, 20, 15) + grip(158, 257, FLESH, -48)
    art = (
        sunburst(BUTTER)
        + tree
        + ground(LEAF, 286)
        + tufts((26, 336))
        + shadow(170, 340, 100)
        + legs
        + coat
        + belly
        + _barrow()
        + arm
        + at(148, 172, FACE, 1.2, -6)
        + at(108, 92, APPLE, 1.35, -15)
    )
    return animal_card(
        art, "Hedgehog", RED, at(-3, -1, outlined(_spines(18, 18, 12), BROWN, 1.2)) + at(2, 3, FACE, 0.28)
    )


PICTURES: Pictures = {"black-peter/hedgehog": hedgehog}
