"""Field hockey."""

from tools.drawing.clothes import LONG_SLEEVE, Cloth, Outfit, shoe
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import box, oval
from tools.drawing.hair import Hair
from tools.drawing.hands import Fist
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, CRUST, GOLD, GREEN, RED, TAN, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import lawn, shadow, sunburst
from tools.drawing.shapes import at, line, outlined, rod, solid
from tools.drawing.sports.grounds import net
from tools.drawing.sports.overprints import LILAC, TEAL
from tools.drawing.sports.sport_card import sport_card

STICK = (
    rod("M0-14V118C0 144 30 144 30 122", 8, CRUST)
    + line("M0-14V52", 8, BLUE)
    + line("M0 88v18", 8, RED, dash="6", cap="butt")
)
HEADSCARF = Hair(
    solid("M-42-6C-46-62 46-62 43-6C50 26 30 42 26 52Q0 62-26 50C-30 40-50 26-42-6Z", TEAL)
    + line("M-22 42Q0 54 22 44", 1.4),
    solid("M-37 4C-48-58 48-58 38 2Q30-24 4-26Q-26-24-37 4Z", TEAL)
    + line("M-32-12Q-22-30 4-31Q24-30 33-14", 2, WHITE, dash="0 6"),
)


def hockey() -> Picture:
    """A girl in a headscarf dribbling the ball with a hooked stick."""
    pose = Pose(
        neck=(152, 160),
        hip=(112, 222),
        arms=(Arm((108, 204), (160, 216), Fist(-28)), Arm((194, 210), (178, 250), Fist(-28))),
        legs=(Leg((88, 284), (48, 302), 60), Leg((150, 270), (132, 324))),
        head_tilt=10,
        head_scale=1.12,
    )
    outfit = Outfit(
        top=Cloth(GOLD),
        sleeve=LONG_SLEEVE,
        lower="trousers",
        lower_cloth=Cloth(TEAL),
        shoe=shoe(WHITE),
        collar="",
    )
    player = figure(
        pose, Head(skin=TAN, ears="", hair=HEADSCARF), outfit, under_hands=at(160, 216, STICK, turn=-28)
    )
    goal = (
        net(230, 216, 70, 56, WHITE)
        + outlined(box(230, 268, 70, 16), BLUE, 2)
        + rod("M230 286V216H300", 4, WHITE)
    )
    art = (
        sunburst(LILAC)
        + lawn()
        + goal
        + shadow(150, 340, 110)
        + player
        + solid(oval(268, 328, 11), WHITE, shade=3)
    )
    return sport_card(art, "Hockey", GREEN, at(6, -15, STICK, 0.24, 30) + outlined(oval(10, 7, 5), RED, 1.5))


PICTURES: Pictures = {"old-maid/hockey": hockey}
