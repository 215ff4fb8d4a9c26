"""Diving."""

from tools.drawing.clothes import Cloth, Outfit
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import polar
from tools.drawing.hands import OpenHand
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, BUTTER, GOLD, RED, SKIN, SKY, SPOTS, TAN, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import sunburst, waves
from tools.drawing.shapes import at, cloud, dot, flat, line, outlined, rod, solid
from tools.drawing.sports.grounds import ripples, whoosh
from tools.drawing.sports.players import VEST_NECK
from tools.drawing.sports.sport_card import sport_card

SWIMMING_CAP = solid("M-36 2C-50-60 50-60 36-2Q30-24 4-24Q-26-24-36 2Z", WHITE) + "".join(
    cloud([(*polar(x, y, 3.6, angle), 2.6) for angle in range(0, 360, 72)], RED, 2) + dot(x, y, 2.2, GOLD)
    for x, y in ((-24, -26), (0, -35), (23, -29))
)
POINTED_FOOT = outlined("M-6-4Q-11 5-5 10Q-3 24 4 25Q11 23 8 10L6-4", SKIN, 2.4)
POINTED_HAND = outlined("M-4-5Q0-11 5-7Q22-6 23 0Q20 6-4 5", SKIN, 2.4) + line("M11-2l9 1M11 2h7", 1.2)
EMBLEM = (
    line("M-13-13Q0-13 4-3L11 9", 4.5, RED)
    + dot(0, 3, 4.2, RED)
    + flat("M-17 11q4 4 8.5 0q4 4 8.5 0q4 4 8.5 0q4 4 8.5 0A20 20 0 0 1-17 11Z", BLUE)
)
DUCK = (
    outlined("M14-20l12 3l-12 5Z", RED, 2)
    + outlined("M-18-10Q-8-5 0-9C-8-30 22-30 14-9C24 10-22 16-18-10Z", GOLD, 2.2)
    + line("M-8-2q6 6 12 0", 1.5)
    + dot(9, -18, 1.8)
)


def _springboard() -> str:
    rungs = "".join(f"M26 {y}h30" for y in range(212, 300, 19))
    tower = rod(rungs, 2.5, WHITE) + rod("M26 192V310M56 192V310", 4, WHITE)
    return tower + rod("M0 190H50Q84 190 110 182", 7, RED) + line("M92 200q12-1 22-5M98 209l14-3", 2)


def _pool() -> str:

    return waves(288, SKY, 20) + at(104, 314, DUCK, 1.15, -8) + waves(312, BLUE, 4) + ripples(338)


def diving() -> Picture:
    """A girl plunging head first from a springboard. She is drawn upright, then turned."""

    pose = Pose(
        neck=(0, 0),
        hip=(0, 66),
        arms=(
            Arm((-76, -34), (-31, -97), OpenHand(-28, POINTED_HAND)),
            Arm((58, -56), (-16, -99), OpenHand(34, POINTED_HAND)),
        ),
        legs=(Leg((-8, 112), (-26, 150), 28), Leg((12, 114), (-6, 156), 24)),
        girth=22,
        head_tilt=-32,
        head_scale=1.02,
    )
    costume = Cloth(RED, SPOTS)
    outfit = Outfit(top=costume, sleeve=0, lower_cloth=costume, shoe=POINTED_FOOT, collar=VEST_NECK)
    diver = at(178, 184, figure(pose, Head(skin=TAN, hat=SWIMMING_CAP), outfit), 1, 146)
    art = sunburst(BUTTER) + _springboard() + _pool() + diver + whoosh(188, 112, 58)
    return sport_card(art, "Diving", BLUE, EMBLEM)


PICTURES: Pictures = {"old-maid/diving": diving}
