"""Archery."""

from tools.drawing import faces, hair, hats
from tools.drawing.clothes import Cloth, Outfit
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import oval
from tools.drawing.hands import Fist
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, BROWN, BUTTER, GINGER, GOLD, GREEN, RED, SILVER, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import lawn, shadow, sunburst
from tools.drawing.shapes import at, line, outlined, rod
from tools.drawing.sports.sport_card import sport_card

TARGET = "".join(
    outlined(oval(0, 0, radius), colour, 1.8)
    for radius, colour in ((26, WHITE), (20, BLUE), (13, RED), (6, GOLD))
)


def archery() -> Picture:
    """A girl in forest green at full draw."""
    butt = at(250, 276, rod("M-8 10l-10 32M8 10l10 32", 2.5, BROWN) + TARGET, 0.95)
    longbow = line("M206 68L152 183L204 278", 1.5) + rod(
        "M206 66Q204 78 216 92C246 130 236 160 234 178C236 196 246 226 212 258Q202 268 204 280", 4.5, BROWN
    )
    arrow = (
        rod("M156 181H266", 1.6, GOLD)
        + outlined("M264 174l17 7l-17 7Z", SILVER, 2)
        + outlined("M172 181l-6-8h16l8 8l-8 8h-16Z", RED, 1.8)
    )
    pose = Pose(
        neck=(136, 166),
        hip=(136, 238),
        arms=(Arm((84, 200), (148, 185), Fist()), Arm((196, 184), (234, 186), Fist())),
        legs=(Leg((110, 282), (100, 322), foot_flip=True), Leg((166, 280), (172, 322))),
    )
    head = Head(
        mouth=faces.SMILE, details=faces.FRECKLES, hair=hair.bob(GINGER), hat=hats.feathered_cap(GREEN)
    )
    outfit = Outfit(top=Cloth(GREEN), lower="skirt", lower_cloth=Cloth(GREEN), socks=RED)
    art = (
        sunburst(BUTTER)
        + lawn()
        + butt
        + shadow(140, 338, 66)
        + figure(pose, head, outfit, under_chin=longbow, under_hands=arrow)
    )
    return sport_card(art, "Archery", GREEN, at(0, 0, TARGET, 0.72))


PICTURES: Pictures = {"old-maid/archery": archery}
