"""Netball."""

from tools.drawing.clothes import Cloth, Outfit, shoe
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import oval
from tools.drawing.hands import OpenHand
from tools.drawing.heads import Head
from tools.drawing.inks import BUTTER, GOLD, INK, RED, SILVER, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import ground, lawn, shadow, sunburst
from tools.drawing.shapes import at, clip, flat, line, outlined, rod, solid
from tools.drawing.sports.grounds import net
from tools.drawing.sports.overprints import PLUM, UMBER
from tools.drawing.sports.players import bib, puffs
from tools.drawing.sports.sport_card import sport_card

BALL = solid(
    oval(0, 0, 23),
    WHITE,
    inside=line("M-24-6Q0 4 24-6M-22 10Q0 20 22 10", 4, RED) + line("M-3-24Q-12 0-3 24", 1.5),
)
NET_OUTLINE = "M-27 0Q-16 20-16 42H16Q16 20 27 0Z"
HOOP = (
    flat(NET_OUTLINE, WHITE, 0.8)
    + clip(NET_OUTLINE, at(0, 18, net(-42, -42, 84, 84), 1.25, 45))
    + line(NET_OUTLINE, 1.8)
    + rod(oval(0, 0, 28, 6), 3, RED)
)


def netball() -> Picture:
    """A goal shooter on tiptoe, about to pop the ball through the ring."""
    court = lawn() + ground(SILVER, 292) + line("M300 298Q60 296 44 360", 3, PLUM)
    post = (
        shadow(268, 334, 18)
        + rod("M272 326V52", 5, WHITE)
        + line("M272 326V52", 5, RED, dash="20", cap="butt")
    )
    goal = post + outlined("M256 334q16-22 32 0Z", PLUM) + at(242, 54, HOOP)
    pose = Pose(
        neck=(122, 170),
        hip=(126, 238),
        arms=(Arm((74, 206), (48, 190)), Arm((190, 182), (200, 140), OpenHand(35))),
        legs=(Leg((112, 292), (72, 280), 95), Leg((144, 280), (144, 318), 22)),
        head_tilt=-12,
    )
    outfit = Outfit(
        top=Cloth(PLUM), lower="skirt", lower_cloth=Cloth(PLUM), shoe=shoe(WHITE), trimmings=bib("GS", PLUM)
    )
    shooter = figure(
        pose, Head(skin=UMBER, hair=puffs(INK, GOLD)), outfit, under_hands=at(202, 114, BALL, 1.1, 20)
    )
    art = sunburst(BUTTER) + court + goal + shadow(144, 341, 46) + shooter
    return sport_card(art, "Netball", PLUM, at(0, -10, HOOP, 0.56))


PICTURES: Pictures = {"old-maid/netball": netball}
