"""Tennis."""

from tools.drawing import hair
from tools.drawing.clothes import Cloth, Outfit, shoe
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import oval
from tools.drawing.hands import Fist
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, CRUST, GOLD, INK, RED, ROSE, TAN, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import lawn, shadow, sunburst
from tools.drawing.shapes import at, clip, dot, line, outlined, rod
from tools.drawing.sports.grounds import net
from tools.drawing.sports.sport_card import sport_card

STRINGS = line("".join(f"M{offset} -30v60M-30 {offset}h60" for offset in range(-21, 28, 7)), 1)
RACKET = (
    rod("M0 24V66", 5, CRUST)
    + clip(oval(0, 0, 21, 27), dot(0, 0, 30, WHITE) + STRINGS)
    + rod(oval(0, 0, 21, 27), 3, RED)
)


BALL = outlined(oval(0, 0, 12), GOLD, 2.2) + line("M-8-7Q-1 0-8 7M8-7Q1 0 8 7", 1.8, WHITE)


def tennis() -> Picture:
    """A girl in whites reaching for a high ball."""
    pose = Pose(
        neck=(146, 160),
        hip=(146, 230),
        arms=(Arm((96, 196), (74, 224)), Arm((218, 196), (238, 154), Fist(8))),
        legs=(Leg((120, 284), (84, 300), 65), Leg((176, 274), (172, 324))),
        head_tilt=-8,
    )
    outfit = Outfit(top=Cloth(WHITE), lower="skirt", lower_cloth=Cloth(WHITE), socks=BLUE, shoe=shoe(WHITE))
    player = figure(
        pose,
        Head(skin=TAN, hair=hair.plaits(INK)),
        outfit,
        under_hands=at(238, 154, at(0, -52, RACKET), 1.3, 8),
    )
    court = (
        lawn()
        + net(0, 240, 300, 49)
        + rod("M0 239Q150 243 300 239", 4, WHITE)
        + line("M0 312H300M254 312l40 80", 3, WHITE)
    )
    art = sunburst(ROSE) + court + shadow(150, 340, 62) + at(204, 42, BALL) + player
    return sport_card(art, "Tennis", BLUE, at(3, -5, RACKET, 0.37, 30) + at(10, 11, BALL, 0.4))


PICTURES: Pictures = {"old-maid/tennis": tennis}
