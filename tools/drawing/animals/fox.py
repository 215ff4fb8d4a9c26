"""The fox."""

from tools.drawing.animals.animal_card import animal_card
from tools.drawing.animals.features import cheek, eye, furry_limb, grin, grip, long_foot
from tools.drawing.geometry import box, oval
from tools.drawing.hands import OPEN_HAND
from tools.drawing.inks import BROWN, GINGER, GOLD, GREEN, INK, RED, SILVER, SKY, STRIPES, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import fir, sunburst
from tools.drawing.shapes import at, dot, flat, line, mirrored, outlined, rod, solid, with_skin

HEAD = (
    mirrored(
        outlined("M10-34L44-72Q56-44 42-14Z", GINGER, 3)
        + flat("M22-32L41-55Q46-40 40-24Z", WHITE)
        + flat("M34-61L44-72L48-55Z", INK)
    )
    + solid(
        "M0-40C30-40 44-22 48-4L66 10L54 14L58 22C36 26 22 48 4 48S-36 26-58 22L-54 14L-66 10L-48-4C-44-22-30-40 0-40Z",
        GINGER,
        shade=3,
        inside=flat("M-70 8C-36-4-10 4 6 24C16 4 40-4 70 8V60H-70Z", WHITE),
    )
    + eye(-17, -9, 1.1)
    + eye(24, -9, 1.1)
    + cheek(-32, 14, 8)
    + cheek(38, 13, 7)
    + grin(5, 27, 0.9)
    + outlined(oval(6, 20, 8, 5.5), INK)
    + dot(3, 18, 1.7, WHITE)
)


def _sledge() -> str:
    return (
        rod("M-56 6V28M40 6V28", 6, BROWN)
        + rod("M-86 30H76C112 30 114-12 90-10", 6, GOLD)
        + solid(box(-80, -4, 160, 13, 5), RED, shade=2)
    )


def fox() -> Picture:
    """A fox sledging downhill, with tail and scarf flying."""
    snow = "".join(
        dot(x, y, 3.4, WHITE)
        for x, y in ((80, 36), (120, 58), (160, 28), (268, 36), (276, 120), (262, 176), (70, 84), (24, 140))
    )
    slope = (
        fir(272, 274, 0.75)
        + fir(30, 264, 0.6)
        + outlined("M0 256Q160 280 300 262V400H0Z", SILVER, 1.8)
        + outlined("M0 284L300 350V400H0Z", WHITE, 1.8)
        + line("M22 312l50 11M46 332l56 12", 2, SKY)
    )
    tail = solid(
        "M-36-10C-110 0-142-50-126-118C-112-100-56-98-56-54Q-52-40-34-40Z",
        GINGER,
        inside=outlined("M-140-60l22-12l2 12l12-18l8 8l4-30L-130-130Z", WHITE, 2),
    )
    body = solid(
        "M-20-104C-48-76-58-30-42-4H26C36-40 34-80 24-104Z", GINGER, inside=flat(oval(20, -60, 22, 44), WHITE)
    )
    leg = furry_limb(((-14, -24), (34, -44), (62, -18)), GINGER, 36, 18) + at(
        66, -16, long_foot(INK), 0.85, -55
    )
    far_arm = furry_limb(((18, -86), (52, -84), (74, -104)), GINGER, 20, 15) + with_skin(
        BROWN, at(78, -108, OPEN_HAND, 1.35, -50)
    )
    rein = (
        line("M42-66Q80-56 92-10", 2.6)
        + furry_limb(((-14, -82), (4, -56), (36, -66)), GINGER, 21, 15)
        + grip(42, -66, BROWN, -20)
    )
    scarf = solid("M-16-104Q-50-104-82-132L-90-112Q-56-86-16-92Z", GREEN, STRIPES, 0) + rod(
        "M-22-102Q2-88 28-100", 12, GREEN
    )
    rider = tail + far_arm + _sledge() + body + leg + rein + scarf + at(4, -146, HEAD, 1.08, -14)
    return animal_card(
        sunburst(SKY) + snow + slope + at(152, 284, rider, 1, 12.4), "Fox", GREEN, at(0, 3, HEAD, 0.3)
    )


PICTURES: Pictures = {"black-peter/fox": fox}
