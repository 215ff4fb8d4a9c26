"""Canoeing."""

from tools.drawing import hair
from tools.drawing.clothes import Cloth, Outfit
from tools.drawing.figure import Arm, Pose, figure
from tools.drawing.geometry import box, oval
from tools.drawing.hands import Fist
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, CRUST, DEEP, GOLD, GREEN, HOOPS, INK, LEAF, RED, ROSE, SKY, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import fir, sunburst, waves
from tools.drawing.shapes import at, flat, line, mirrored, outlined, rod, solid
from tools.drawing.sports.grounds import ripples
from tools.drawing.sports.sport_card import sport_card

PADDLE = (
    rod("M0-96V40", 5, CRUST)
    + rod("M-7-98H7", 5, CRUST)
    + solid("M0 26C20 44 18 96 0 96S-20 44 0 26Z", GOLD, shade=4, inside=flat("M-20 70h40v9h-40z", RED))
)


def _lake() -> str:
    hills = outlined("M0 226Q60 176 130 232Q220 170 300 214V300H0Z", LEAF, 1.8)
    firs = fir(250, 212, 0.7, GREEN) + fir(274, 222, 0.9, GREEN)
    return sunburst(ROSE, 160, 150) + hills + firs + outlined(box(0, 244, 300, 150), SKY, 1.8)


def _near_water() -> str:

    spray = "".join(outlined(oval(x, y, 3.5), WHITE, 1.5) for x, y in ((66, 318), (56, 308), (122, 326)))
    return waves(314, BLUE, 8) + ripples(336) + spray


def canoeing() -> Picture:
    """A boy paddling a red canoe."""
    paintwork = line("M20 262Q40 286 150 286T280 262", 4, GOLD) + line(
        "M70 304" + "l8-8l8 8" * 10, 2.2, WHITE
    )
    hull = solid(
        "M18 244Q30 232 42 258Q56 274 150 274T258 258Q270 232 282 244C292 310 250 324 150 324S8 310 18 244Z",
        RED,
        shade=8,
        inside=paintwork,
    )
    pose = Pose(
        neck=(150, 184),
        hip=(140, 272),
        arms=(Arm((104, 236), (150, 259), Fist(40)), Arm((214, 232), (214, 183), Fist(40))),
        girth=27,
        head_tilt=-7,
        head_scale=1.25,
    )
    head = Head(skin=DEEP, hair=hair.curls(INK))
    paddler = figure(
        pose, head, Outfit(top=Cloth(GOLD, HOOPS)), under_hands=hull + at(146, 264, PADDLE, 1.22, 40)
    )
    return sport_card(
        _lake() + paddler + _near_water(), "Canoeing", GREEN, mirrored(at(0, 0, PADDLE, 0.21, 40))
    )


PICTURES: Pictures = {"old-maid/canoeing": canoeing}
