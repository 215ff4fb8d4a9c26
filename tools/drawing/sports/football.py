"""Football."""

from tools.drawing import hair
from tools.drawing.clothes import Cloth, Outfit, shoe
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import box, oval
from tools.drawing.heads import Head
from tools.drawing.inks import BROWN, CRUST, INK, LATTICE, RED, SKY, STRIPES, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import lawn, shadow, sunburst
from tools.drawing.shapes import at, flat, line, rod, solid
from tools.drawing.sports.sport_card import sport_card

BALL = solid(
    oval(0, 0, 25),
    CRUST,
    inside=line("M-4-26Q-14 0 0 26M-9-8Q10-14 26-7M-8 9Q10 4 26 9M-17-20Q-24 0-14 22", 1.7),
) + line("M3-20v6M8-20v6M13-19v6", 1.5)


def football() -> Picture:
    """A boy in stripes about to shoot."""
    goal = flat(box(206, 200, 100, 84), LATTICE) + rod("M206 284V200H300", 4, WHITE)
    pose = Pose(
        neck=(166, 148),
        hip=(150, 222),
        arms=(Arm((100, 152), (78, 186)), Arm((220, 178), (248, 148))),
        legs=(Leg((116, 282), (70, 256), 105), Leg((186, 268), (170, 324))),
        head_tilt=8,
        head_scale=1.18,
    )
    outfit = Outfit(top=Cloth(RED, STRIPES), sleeve=0.85, lower_cloth=Cloth(WHITE), socks=RED, shoe=shoe(INK))
    swish = line("M62 300q14 20 42 24M80 298q10 11 26 14", 2.4, WHITE)
    art = sunburst(SKY) + lawn() + goal + shadow(190, 340, 74)
    art += figure(pose, Head(hair=hair.quiff(BROWN)), outfit) + at(246, 314, BALL, 1.05, -15) + swish
    return sport_card(art, "Football", RED, at(0, 0, BALL, 0.72))


PICTURES: Pictures = {"old-maid/football": football}
