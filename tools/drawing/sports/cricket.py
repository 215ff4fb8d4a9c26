"""Cricket."""

from tools.drawing.clothes import Cloth, Outfit, shoe
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import oval
from tools.drawing.hair import Hair
from tools.drawing.hands import Fist
from tools.drawing.heads import Head
from tools.drawing.inks import BROWN, BUTTER, CRUST, DEEP, GREEN, RED, SKY, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import lawn, shadow, sunburst
from tools.drawing.shapes import at, flat, line, rod, solid
from tools.drawing.sports.grounds import whoosh
from tools.drawing.sports.overprints import PLUM
from tools.drawing.sports.sport_card import sport_card

BAT = rod("M0-16V36", 5, RED) + solid(
    "M-4 32Q-14 36-14 44V122Q0 131 14 122V44Q14 36 4 32Z",
    BUTTER,
    shade=4,
    inside=line("M-5 34L0 56L5 34M0 66v48", 1.4, BROWN),
)
STUMPS = rod("M-14 0V-72M0 0V-72M14 0V-72", 4.5, CRUST) + rod("M-15-77H-3M3-77H15", 2, CRUST)
BALL = solid(
    oval(0, 0, 11), RED, shade=3, inside=line("M-3-11Q3 0-3 11M1-11Q7 0 1 11", 1.2, WHITE, dash="2 2.4")
)
PAD = solid(
    "M-12-12C-12-28 12-28 12-12L11 38Q0 43-11 38Z",
    WHITE,
    shade=3,
    inside=line("M-13-9H13M-13-2H13M-4-2V42M4-2V42", 1.4),
)
PATKA = Hair(
    solid(oval(4, -50, 13, 12), PLUM, shade=3),
    solid(
        "M-35 0C-48-58 48-58 36-3Q26-20 5-27Q-22-20-35 0Z",
        PLUM,
        inside=line("M-30-20Q-10-32 16-36M5-27l18-8", 1.3),
    )
    + rod("M-5-43H13", 2, WHITE),
)


def cricket() -> Picture:
    """A boy in whites and pads driving the ball away from his wicket."""
    pose = Pose(
        neck=(146, 148),
        hip=(128, 224),
        arms=(Arm((126, 218), (180, 219), Fist(-52)), Arm((186, 190), (196, 231), Fist(-52))),
        legs=(Leg((106, 276), (92, 323)), Leg((164, 268), (166, 324))),
        head_tilt=9,
        head_scale=1.16,
    )
    whites = Cloth(WHITE)
    jumper = line("M-15 4L0 30L15 4", 4, GREEN) + line("M-21 71Q0 78 21 71", 4, GREEN)
    outfit = Outfit(top=whites, lower="trousers", lower_cloth=whites, shoe=shoe(WHITE), trimmings=jumper)
    pads = at(105, 278, PAD, 1.08, 16) + at(163, 276, PAD, 1.08, -4)
    batsman = figure(
        pose, Head(skin=DEEP, hair=PATKA), outfit, under_arms=pads, under_hands=at(180, 219, BAT, 0.96, -52)
    )
    pitch = lawn() + flat("M0 316H300V348H0Z", BUTTER) + line("M84 316L68 348", 3, WHITE)
    art = sunburst(SKY) + pitch + shadow(136, 339, 62) + at(44, 332, STUMPS, 1.1) + batsman
    art += whoosh(257, 222, -78) + at(261, 202, BALL, 1.1)
    return sport_card(art, "Cricket", GREEN, at(-2, 15, STUMPS, 0.4) + at(11, 8, BALL, 0.6))


PICTURES: Pictures = {"old-maid/cricket": cricket}
