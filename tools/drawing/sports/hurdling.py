"""Hurdling."""

from tools.drawing.clothes import Cloth, Outfit, shoe
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import box
from tools.drawing.heads import Head
from tools.drawing.inks import BROWN, GINGER, GOLD, GREEN, INK, RED, SKY, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import lawn, shadow, sunburst
from tools.drawing.shapes import at, line, mirrored, outlined, rod, solid
from tools.drawing.sports.grounds import lanes
from tools.drawing.sports.overprints import UMBER
from tools.drawing.sports.players import VEST_NECK, bib, crop
from tools.drawing.sports.sport_card import sport_card

HURDLE = (
    mirrored(rod("M58 0V76M58 76l16 5M58 76l-10-3", 5, WHITE))
    + rod("M-55 46H55", 3, WHITE)
    + solid(
        box(-72, -10, 144, 21, 2), WHITE, shade=2, inside=line("M-72 0H72", 24, RED, dash="20.6", cap="butt")
    )
)


EMBLEM = (
    line("M-11-4V14M11-4V14M-15 14h8M7 14h8", 2.6)
    + outlined(box(-16, -11, 32, 9), RED, 2)
    + line("M-9.5-6.5H10", 7, WHITE, dash="6.3", cap="butt")
)


def hurdling() -> Picture:
    """A boy clearing a striped hurdle with his leading leg straight out."""
    pose = Pose(
        neck=(156, 130),
        hip=(138, 198),
        arms=(Arm((96, 134), (76, 162)), Arm((212, 154), (252, 138))),
        legs=(Leg((102, 242), (58, 214), 115), Leg((196, 208), (250, 212), -68)),
        head_tilt=4,
    )
    outfit = Outfit(
        top=Cloth(GOLD),
        sleeve=0,
        lower_cloth=Cloth(GREEN),
        shoe=shoe(WHITE),
        collar=VEST_NECK,
        trimmings=bib("7", INK),
    )
    athlete = figure(pose, Head(skin=UMBER, hair=crop(INK)), outfit)
    art = sunburst(SKY) + lawn() + lanes(GINGER, 292) + shadow(166, 340, 80) + at(166, 258, HURDLE) + athlete
    return sport_card(art, "Hurdling", BROWN, EMBLEM)


PICTURES: Pictures = {"old-maid/hurdling": hurdling}
