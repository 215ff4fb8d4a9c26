"""Boxing."""

from tools.drawing import faces, hair
from tools.drawing.clothes import Cloth, Outfit, shoe
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import box, polar, polyline
from tools.drawing.hands import OpenHand
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, BROWN, BUTTER, CRUST, GINGER, INK, LEAF, RED, SILVER, SKY, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import shadow, sunburst
from tools.drawing.shapes import at, line, outlined, rod, solid
from tools.drawing.sports.players import VEST_NECK
from tools.drawing.sports.sport_card import sport_card

GLOVE = (
    solid("M-12-11C-4-24 28-22 28 0C28 20-2 22-12 11Z", RED, shade=4)
    + outlined("M-6-12C-2-26 18-24 15-14Q12-8 3-8", RED, 2.4)
    + outlined(box(-22, -12, 11, 24, 3), WHITE, 2.2)
    + line("M21-5q3 6-1 11", 2, WHITE)
)


def _punchball() -> str:
    seams = line("M0-34Q-24-4 0 36M0-34Q24-4 0 36", 1.6)
    ball = solid("M-6 34C-14 20-27 12-27-6C-27-40 27-40 27-6C27 12 14 20 6 34Z", CRUST, inside=seams)
    spring = rod("M236 322" + "l-8-4l16-4l-8-2" * 3, 1.6, SILVER)
    stand = rod("M236 292Q236 246 246 204", 4, SILVER) + spring + solid("M208 338Q236 304 264 338Z", BLUE)
    return (
        shadow(236, 339, 36) + stand + at(254, 172, ball + outlined(box(-8, 31, 16, 8, 2), BROWN, 2), turn=14)
    )


def _ring() -> str:
    ropes = "".join(
        rod(f"M0 {y}Q150 {y + 12} 300 {y}", 3.5, colour)
        for y, colour in ((208, RED), (236, WHITE), (264, BLUE))
    )
    return outlined(box(0, 294, 300, 106), SKY, 1.8) + ropes + solid(box(20, 190, 18, 112, 7), BLUE)


def boxing() -> Picture:
    """A boy in big red gloves thumping a punchball."""
    glove = OpenHand(drawing=GLOVE)
    pose = Pose(
        neck=(130, 156),
        hip=(120, 230),
        arms=(Arm((70, 214), (112, 202), glove), Arm((176, 176), (202, 172), glove)),
        legs=(Leg((96, 280), (68, 316), 20), Leg((160, 272), (156, 324))),
        head_tilt=5,
        head_scale=1.18,
    )
    head = Head(details=faces.FRECKLES, hair=hair.curls(GINGER))
    outfit = Outfit(top=Cloth(WHITE), sleeve=0, socks=BLUE, shoe=shoe(INK), collar=VEST_NECK)
    thump = polyline(polar(232, 164, 28 if spike % 2 else 52, spike * 18) for spike in range(20)) + "Z"
    art = sunburst(LEAF) + _ring() + outlined(thump, BUTTER, 2) + _punchball() + shadow(122, 340, 64)
    return sport_card(art + figure(pose, head, outfit), "Boxing", RED, at(0, 2, GLOVE, 0.72, -65))


PICTURES: Pictures = {"old-maid/boxing": boxing}
