"""Running."""

from tools.drawing import faces
from tools.drawing.clothes import Cloth, Outfit, shoe
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import box, oval
from tools.drawing.hands import Fist
from tools.drawing.heads import Head
from tools.drawing.inks import CRUST, GOLD, INK, LEAF, RED, ROSE, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import shadow, sunburst
from tools.drawing.shapes import at, dot, flat, line, outlined, rod, solid
from tools.drawing.sports.grounds import lanes, whoosh
from tools.drawing.sports.overprints import TEAL
from tools.drawing.sports.players import VEST_NECK, bib, ponytail
from tools.drawing.sports.sport_card import sport_card

STOPWATCH = (
    rod("M0-12v-5M-3-17h6", 1, GOLD)
    + outlined(oval(0, 3, 15), GOLD, 2)
    + outlined(oval(0, 3, 11), WHITE, 1.3)
    + line("M0-5v1M0 11v-1M-8 3h1M8 3h-1", 1.4)
    + line("M0 3l5-6", 2.2, RED)
)
TORTOISE = (
    rod("M-10-4l-4 7M10-4l3 7M14-8l9-6", 4, LEAF)
    + outlined(oval(26, -16, 8, 6.5), LEAF, 2.2)
    + dot(27, -18, 1.4)
    + line("M27-14q3 2 6 0", 1.2)
    + solid(
        "M-20-3C-20-32 18-32 18-3Z",
        CRUST,
        shade=3,
        inside=line("M-20-12H18M-7-26v14M6-26v14M0-12v9M-11-12v9M11-12v9", 1.3),
    )
)


def _winning_post() -> str:
    squares = "".join(
        box(column * 10, row * 10, 10, 10) for row in range(4) for column in range(row % 2, 4, 2)
    )
    flag = outlined(box(0, 0, 40, 40), WHITE) + flat(squares, INK)
    return at(234, 40, flag) + rod("M276 38V300", 4, WHITE) + outlined(oval(276, 33, 5), GOLD, 2)


def running() -> Picture:
    """A girl breaking the finishing tape, well ahead of a tortoise."""
    pose = Pose(
        neck=(174, 156),
        hip=(154, 226),
        arms=(Arm((100, 160), (102, 204), Fist(100)), Arm((226, 200), (246, 160), Fist(-65))),
        legs=(Leg((128, 282), (88, 310), 55), Leg((218, 240), (206, 296), 15)),
        head_tilt=-6,
    )
    outfit = Outfit(
        top=Cloth(TEAL),
        sleeve=0,
        lower_cloth=Cloth(WHITE),
        shoe=shoe(RED),
        collar=VEST_NECK,
        trimmings=bib("1", RED),
    )
    tape = outlined(
        "M274 200Q256 192 238 208T186 213Q160 218 132 208Q112 230 90 216T42 218l9 4l-5 8Q66 214 86 226T134 219Q160 229 188 224Q222 234 242 218T274 211Z",
        RED,
        1.8,
    )
    runner = figure(pose, Head(eyes=faces.MERRY_EYES, hair=ponytail(GOLD, TEAL)), outfit, under_arms=tape)
    track = lanes(LEAF, 280) + at(38, 296, TORTOISE, 0.9) + shadow(150, 338, 76)
    art = sunburst(ROSE) + track + _winning_post() + whoosh(86, 184) + whoosh(108, 256) + runner
    return sport_card(art, "Running", TEAL, STOPWATCH)


PICTURES: Pictures = {"old-maid/running": running}
