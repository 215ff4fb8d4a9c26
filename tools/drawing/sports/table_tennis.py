"""Table tennis."""

from tools.drawing import faces
from tools.drawing.clothes import Cloth, Outfit
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import box, oval
from tools.drawing.hands import Fist
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, BROWN, CRUST, GOLD, GREEN, INK, RED, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import sunburst
from tools.drawing.shapes import at, flat, line, outlined, rod, solid
from tools.drawing.sports.grounds import floorboards, net, whoosh
from tools.drawing.sports.overprints import TEAL
from tools.drawing.sports.players import fringe
from tools.drawing.sports.sport_card import sport_card

BAT = rod("M0 14V-16", 7, CRUST) + solid(
    oval(0, -40, 25, 27), RED, inside=outlined("M-26-19H26V0H-26Z", CRUST, 1.6)
)


def _table() -> str:
    legs = rod("M52 326V360M248 326V360", 8, BROWN)
    top = outlined("M72 246H228L282 322v9H18v-9Z", GREEN) + line("M18 322H282", 2)
    markings = line("M75 251H225L272 317H28ZM150 251V317", 2.2, WHITE)
    mesh = flat(box(38, 264, 224, 21), INK, 0.55) + net(38, 264, 224, 21, WHITE)
    return (
        legs + top + markings + mesh + rod("M38 263H262", 2.5, WHITE) + rod("M38 260v30M262 260v30", 3, BLUE)
    )


def table_tennis() -> Picture:
    """A boy in spectacles returning the ball across a green table."""
    pose = Pose(
        neck=(134, 164),
        hip=(146, 240),
        arms=(Arm((76, 192), (84, 226)), Arm((204, 206), (230, 170), Fist(18))),
        legs=(Leg((124, 280), (124, 300)), Leg((170, 280), (166, 300))),
        girth=27,
        head_tilt=-8,
        head_scale=1.28,
    )
    head = Head(details=faces.spectacles(BLUE), brows="", hair=fringe(INK))
    player = figure(
        pose, head, Outfit(top=Cloth(BLUE), lower_cloth=Cloth(WHITE)), under_hands=at(230, 170, BAT, 1.1, 18)
    )
    ball = whoosh(222, 66, 50) + outlined(oval(233, 79, 9), WHITE, 2)
    art = sunburst(GOLD) + floorboards(276) + player + _table() + ball
    return sport_card(
        art, "Table Tennis", TEAL, at(-8, 10, BAT, 0.45, 30) + outlined(oval(12, 11, 4), WHITE, 1.5)
    )


PICTURES: Pictures = {"old-maid/table-tennis": table_tennis}
