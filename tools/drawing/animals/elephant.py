"""The elephant."""

from tools.drawing.animals.animal_card import animal_card
from tools.drawing.animals.features import cheek, eye, furry_limb, grin
from tools.drawing.animals.outdoors import drop
from tools.drawing.geometry import box, oval
from tools.drawing.inks import BLUE, GOLD, RED, ROSE, SKY, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import sunburst
from tools.drawing.shapes import at, cloud, dot, flat, line, mirrored, outlined, solid

GREY = "#A9B4B8"
FACE = (
    mirrored(
        solid(
            "M30-30C60-68 104-48 96-4C92 30 70 60 50 48Q36 40 30 20Z",
            GREY,
            inside=flat("M40-20C62-50 90-36 84-4C80 20 68 42 54 34Z", ROSE),
        )
    )
    + solid("M0-50C34-50 48-24 48 2C48 34 26 50 0 50S-48 34-48 2C-48-24-34-50 0-50Z", GREY)
    + eye(-20, -10, 1.15)
    + eye(18, -12, 1.15)
    + cheek(-31, 14)
    + line("M-4-50q-4-8-9-9M2-50q0-8 4-11", 1.8)
    + grin(-10, 28, 0.9)
)


def _trunk(outline: str, wrinkles: str) -> str:
    return outlined(outline, GREY, 3) + line(wrinkles, 1.6)


def _bath() -> str:
    foot = outlined("M58 320Q76 334 68 344H90Q94 332 86 316Z", GOLD)
    tub = solid(
        "M-112 268C-108 320-84 330-50 330H50C84 330 108 320 112 268Z",
        WHITE,
        shade=7,
        inside=line("M-120 292H120", 9, RED),
    )
    return at(152, 0, mirrored(foot) + tub + outlined(box(-122, 260, 244, 14, 7), WHITE, 3))


def elephant() -> Picture:
    """An elephant who is his own shower."""
    floor = outlined(box(0, 310, 300, 90), BLUE, 1.8) + line(
        "".join(f"M{x} 311l{(x - 150) / 4} 50" for x in range(10, 300, 40)) + "M0 332H300", 1.2, SKY
    )
    body = solid("M104 190C76 220 74 250 76 280H220C222 250 216 220 188 190Z", GREY, shade=8)
    foam = cloud([(x, 256 - x * 7 % 11, 13 + x % 5) for x in range(50, 262, 17)], WHITE, 4)
    toes = "".join(outlined(oval(x, y, 4.5, 5), WHITE, 1.5) for x, y in ((-10, 8), (0, 12), (10, 8)))
    arms = at(
        148, 0, mirrored(furry_limb(((40, 220), (58, 240), (50, 270)), GREY, 36, 35) + at(50, 270, toes))
    )
    raised = _trunk(
        "M-13 6C-10 44 62 52 88 10C104-20 104-60 84-84L66-70C82-50 80-20 68-4C52 18 20 18 13 0",
        "M22 17l-5 11M38 17v12M54 11l6 11M77-24l11 3M78-44l11-2",
    ) + at(75, -77, outlined(oval(0, 0, 14, 6), ROSE), turn=-38)
    jets = "M216 72Q180 12 110 56M216 72Q178 30 138 70M216 72Q186-4 92 34"
    spray = (
        line(jets, 7.5, BLUE)
        + line(jets, 4, SKY)
        + "".join(
            drop(*place) for place in ((98, 70, 35), (128, 84, 30), (78, 46, 45), (76, 80, 20), (166, 78, 20))
        )
    )
    bubbles = "".join(
        outlined(oval(x, y, size), SKY, 1.6) + dot(x - size / 3, y - size / 3, size / 4, WHITE)
        for x, y, size in ((34, 216, 10), (262, 212, 12), (272, 180, 6), (262, 50, 9))
    )
    art = (
        sunburst(ROSE)
        + floor
        + bubbles
        + body
        + foam
        + _bath()
        + arms
        + at(3, 0, spray)
        + at(151, 156, FACE + raised, 1.04)
    )
    hanging = _trunk("M-13 6C-14 40-14 76 16 78Q30 78 36 66L24 58C10 70 10 40 13 6", "M-6 26H6M-6 40H5")
    return animal_card(art, "Elephant", BLUE, at(0, -1, FACE + hanging, 0.225))


PICTURES: Pictures = {"black-peter/elephant": elephant}
