"""Rugby."""

from tools.drawing import faces, hair
from tools.drawing.clothes import LONG_SLEEVE, Cloth, Outfit, shoe
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import oval
from tools.drawing.hands import OpenHand
from tools.drawing.heads import Head
from tools.drawing.inks import BROWN, GINGER, GOLD, GREEN, HOOPS, INK, RED, ROSE, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import lawn, sunburst
from tools.drawing.shapes import at, line, outlined, rod, solid
from tools.drawing.sports.sport_card import sport_card

BALL = solid(
    "M-38 0C-28-30 28-30 38 0C28 30-28 30-38 0Z", GINGER, inside=line("M-38 0Q0-16 38 0M-38 0Q0 20 38 0", 1.6)
) + line("M-12-12v8M-4-13v9M4-13v9M12-12v8", 2.4, WHITE)


def _pitch() -> str:
    posts = rod("M208 280V30M274 280V30M208 128H274", 5, WHITE) + rod("M208 280V254M274 280V254", 9, RED)
    puddle = outlined("M96 336Q90 324 124 326Q160 318 188 328Q226 330 204 342Q150 352 96 336Z", BROWN, 1.8)
    splashes = "".join(outlined(oval(x, y, 3.5), BROWN, 1.4) for x, y in ((192, 314), (204, 304), (100, 316)))
    return sunburst(ROSE) + lawn() + posts + puddle + splashes


def rugby() -> Picture:
    """A boy charging through mud with the oval ball. He is drawn facing right, then flipped."""
    pose = Pose(
        neck=(166, 154),
        hip=(146, 230),
        arms=(Arm((96, 222), (152, 226), OpenHand(-35)), Arm((220, 196), (256, 186), OpenHand(-55))),
        legs=(Leg((114, 288), (72, 308), 62), Leg((190, 268), (166, 322))),
        girth=29,
        head_tilt=8,
        head_scale=1.18,
    )
    head = Head(outline=faces.PLUMP_FACE, hair=hair.quiff(GOLD))
    outfit = Outfit(
        top=Cloth(GREEN, HOOPS), sleeve=LONG_SLEEVE, lower_cloth=Cloth(INK), socks=GREEN, shoe=shoe(INK)
    )
    player = figure(pose, head, outfit, under_hands=at(146, 202, BALL, 1.12, -22))
    return sport_card(_pitch() + at(300, 0, player, flip=True), "Rugby", BROWN, at(0, 0, BALL, 0.52, -40))


PICTURES: Pictures = {"old-maid/rugby": rugby}
