"""Tobogganing."""

from tools.drawing import faces, hair, hats
from tools.drawing.clothes import LONG_SLEEVE, Cloth, Outfit
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.frame import Label, card
from tools.drawing.geometry import box
from tools.drawing.hands import Fist
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, BROWN, CRUST, GOLD, GREEN, HOOPS, RED, SKY, TAN, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import fir, sunburst
from tools.drawing.shapes import at, cloud, dot, line, outlined, rod, solid

TOBOGGAN = (
    rod("M-62 4V28M-8 4V28M46 4V28", 6, CRUST)
    + rod("M-88 30H68C112 30 114-22 88-22Q76-20 80-8", 6, RED)
    + solid(box(-86, -4, 170, 12, 4), CRUST, shade=3)
)


EMBLEM = (
    line("M-10-4V7M3-4V7", 3)
    + line("M-16 8H9C21 8 20-10 11-8", 3.6, RED)
    + outlined(box(-17, -7, 26, 5.5, 2), CRUST, 1.6)
)


def _hillside() -> str:
    snow = "".join(
        dot(20 + flake * 83 % 270, 20 + flake * 47 % 240, 2 + flake % 3, WHITE) for flake in range(34)
    )
    far_hill = (
        outlined("M120 290Q220 214 300 228V400H120Z", SKY, 1.8) + fir(246, 236, 0.7) + fir(274, 240, 0.95)
    )
    slope = outlined("M0 258L300 344V400H0Z", WHITE, 1.8) + line(
        "M20 300l70 20M16 322l44 13M110 336l40 12", 2.4, SKY
    )
    return sunburst(BLUE) + snow + far_hill + slope


def tobogganing() -> Picture:
    """A boy whizzing downhill, waving. He is drawn on the level, then tipped."""
    pose = Pose(
        neck=(-44, -88),
        hip=(-36, -20),
        arms=(Arm((-102, -80), (-116, -116)), Arm((4, -52), (30, -68), Fist(-20))),
        legs=(Leg((10, -46), (42, -16), -50), Leg((26, -46), (62, -22), -60)),
        girth=27,
        head_tilt=-16,
        head_scale=1.16,
    )
    head = Head(
        eyes=faces.MERRY_EYES, skin=TAN, hair=hair.curls(BROWN), hat=at(0, -3, hats.bobble_hat(GREEN))
    )
    outfit = Outfit(
        top=Cloth(GOLD, HOOPS),
        sleeve=LONG_SLEEVE,
        cuff=RED,
        lower="trousers",
        lower_cloth=Cloth(GREEN),
        collar="",
    )
    rope = rod("M26-82L34-58Q60-50 90-24", 1.5, WHITE)
    rider = figure(
        pose, head, outfit, behind=TOBOGGAN, under_chin=rod("M-62-90q18 14 36-2", 9, RED), under_hands=rope
    )
    spray = cloud([(46, 270, 11), (30, 260, 13), (16, 250, 14), (26, 274, 9)], WHITE, 3.6)
    art = _hillside() + at(160, 274, rider, turn=16) + spray
    return card(
        art,
        Label(
            title="TOBOGGANING",
            title_scale=11 / 12,
            index="Tobogganing",
            colour=RED,
            emblem=at(0, 0, EMBLEM, turn=16),
        ),
    )


PICTURES: Pictures = {"old-maid/tobogganing": tobogganing}
