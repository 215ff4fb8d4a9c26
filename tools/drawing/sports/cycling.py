"""Cycling."""

from dataclasses import replace

from tools.drawing import hair
from tools.drawing.clothes import Cloth, Outfit, shoe
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import oval, polar, polyline
from tools.drawing.hands import Fist
from tools.drawing.heads import Head
from tools.drawing.inks import BROWN, BUTTER, DEEP, GOLD, GREEN, INK, LEAF, RED, SILVER, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import fir, ground, shadow, sunburst
from tools.drawing.shapes import at, line, outlined, rod, solid
from tools.drawing.sports.grounds import whoosh
from tools.drawing.sports.sport_card import sport_card

SPOKES = "".join(polyline([polar(0, 0, 40, angle), polar(0, 0, -40, angle)]) for angle in range(0, 180, 20))
WHEEL = (
    line(SPOKES, 1.1)
    + line(oval(0, 0, 42), 8)
    + line(oval(0, 0, 39), 2.2, WHITE)
    + outlined(oval(0, 0, 5), SILVER, 2)
)
BICYCLE = (
    at(72, 294, WHEEL)
    + at(230, 294, WHEEL)
    + rod(
        "M72 294L120 236L142 296ZM120 236L116 222M120 236H210L142 296M204 216L216 266Q220 286 230 294",
        4.5,
        RED,
    )
    + rod("M204 216L202 204H208", 3.5, SILVER)
    + outlined("M96 216Q116 212 136 219Q112 232 96 224Z", BROWN)
    + outlined(oval(142, 296, 13), SILVER, 2.2)
    + rod("M128 308L156 284", 2.5, SILVER)
    + line("M120 310h22M148 284h22", 5)
)
HELMET = solid(
    "M-39-10C-50-64 42-66 40-24L50-19Q-6-32-39-10Z",
    WHITE,
    inside=line("M-24-28Q-24-42-12-52M-2-32Q0-44 6-54M20-31Q22-40 20-50", 6, RED),
)


EMBLEM = line(oval(-11, 4, 7.5) + oval(11, 4, 7.5), 2.2) + line(
    "M-11 4L-5-6H7L-1 4ZM11 4L6-11h4M-1 4L-6-10m-2 0h5", 2.2, RED
)


def cycling() -> Picture:
    """A boy pedalling a red bicycle down a country lane."""
    near_arm = Arm((142, 200), (198, 204), Fist(90))
    near_leg = Leg((176, 232), (154, 267))
    pose = Pose(
        neck=(160, 142),
        hip=(122, 206),
        arms=(near_arm, Arm((190, 186), (220, 200), Fist(90))),
        legs=(Leg((146, 250), (126, 293)),),
        head_tilt=2,
    )
    head = Head(skin=DEEP, hair=hair.parted(INK), hat=HELMET)
    outfit = Outfit(top=Cloth(GREEN), lower_cloth=Cloth(WHITE), socks=GOLD, shoe=shoe(WHITE))
    # The bicycle goes between his legs, so he is drawn once on each side of it.
    rider = (
        figure(pose, head, outfit)
        + BICYCLE
        + figure(replace(pose, arms=(near_arm,), legs=(near_leg,)), head, outfit)
    )
    hills = outlined("M0 250Q70 200 160 256Q240 214 300 236V320H0Z", LEAF, 1.8) + fir(268, 236, 0.7, GREEN)
    art = sunburst(BUTTER) + hills + ground(SILVER, 306) + shadow(150, 340, 116) + whoosh(84, 190) + rider
    return sport_card(art, "Cycling", RED, EMBLEM)


PICTURES: Pictures = {"old-maid/cycling": cycling}
