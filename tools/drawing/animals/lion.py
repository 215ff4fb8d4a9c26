"""The lion."""

from tools.drawing.animals.animal_card import animal_card
from tools.drawing.animals.features import cheek, eye, furry_limb, grin, grip, long_foot
from tools.drawing.animals.outdoors import tufts
from tools.drawing.geometry import oval, polar, polyline
from tools.drawing.inks import BLUE, BROWN, BUTTER, GINGER, GOLD, GREEN, RED, SKY, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import ground, shadow, sunburst
from tools.drawing.shapes import at, cloud, dot, flat, line, mirrored, outlined, rod, solid

HEAD = (
    cloud([(0, 0, 60), *((*polar(0, 2, 57, angle), 19) for angle in range(0, 360, 30))], GINGER, 6)
    + line(
        "".join(
            polyline([polar(0, 2, 52, angle), polar(0, 2, 66, angle + 5)]) for angle in range(0, 360, 15)
        ),
        2,
        BROWN,
    )
    + mirrored(outlined(oval(33, -34, 13), GOLD) + dot(33, -34, 6.5, BROWN))
    + solid("M0-42C30-42 44-22 44 2C44 30 22 48 0 48S-44 30-44 2C-44-22-30-42 0-42Z", GOLD, shade=4)
    + grin(0, 26, 0.95)
    + mirrored(
        eye(18, -10, 1.1)
        + cheek(31, 9, 8)
        + outlined("M0 10C22 2 30 28 12 29Q2 29 0 22Z", WHITE, 2)
        + dot(11, 19, 1.1)
        + dot(17, 17, 1.1)
        + dot(16, 23, 1.1)
    )
    + outlined("M-10 4Q0 0 10 4Q7 14 0 15Q-7 14-10 4Z", BROWN, 2)
)
CROWN = outlined("M-22 0L-28-28L-12-16L0-34L12-16L28-28L22 0Z", GOLD) + "".join(
    outlined(oval(x, -8, 3), RED, 1.2) for x in (-12, 0, 12)
)
COMB = line("".join(f"M0 {y}H17" for y in range(-66, -22, 6)), 2.6) + rod("M0 14V-68", 5, BLUE)
MIRROR = (
    rod("M0 18V-22", 6, RED)
    + outlined(oval(0, -48, 23, 29), RED)
    + outlined(oval(0, -48, 17, 23), SKY, 1.8)
    + line("M-9-48L4-62M-6-38L9-54", 2.6, WHITE)
)


def lion() -> Picture:
    """The king of the beasts combing his mane."""
    acacia = line("M0 0V-24L-12-40M0-24L12-40", 4, BROWN) + outlined(
        "M-30-38Q-22-56 0-54Q24-58 30-38Z", GREEN, 2
    )
    plain = (
        at(44, 284, acacia, 0.8)
        + ground(BUTTER, 286)
        + tufts((30, 330), (60, 306), (262, 338))
        + shadow(156, 340, 70)
    )
    tail = rod("M186 292C240 322 236 286 254 278", 7, GOLD) + outlined(
        "M248 284Q242 258 276 254Q278 284 248 284Z", GINGER
    )
    leg = furry_limb(((20, 280), (30, 304), (26, 326)), GOLD, 38, 26) + at(24, 328, long_foot(GOLD), 1.1)
    body = solid(
        "M-30 180C-52 230-54 304 0 304S52 230 30 180Z", GOLD, inside=flat(oval(0, 258, 25, 36), WHITE)
    )
    arms = furry_limb(((128, 220), (72, 236), (72, 192)), GOLD, 26, 20) + furry_limb(
        ((184, 222), (226, 252), (248, 220)), GOLD, 26, 20
    )
    props = (
        at(72, 188, COMB, 1, 8)
        + grip(72, 188, GOLD, 8, 1.3)
        + at(252, 216, MIRROR, 1, 6)
        + grip(252, 216, GOLD, 6, 1.3)
    )
    art = (
        sunburst(SKY)
        + plain
        + tail
        + at(156, 0, mirrored(leg) + body)
        + arms
        + at(156, 138, HEAD + at(0, -62, CROWN), 1.06, 5)
        + props
    )
    return animal_card(art, "Lion", RED, at(0, 0, HEAD, 0.27))


PICTURES: Pictures = {"black-peter/lion": lion}
