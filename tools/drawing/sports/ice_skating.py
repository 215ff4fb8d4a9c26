"""Ice skating."""

from tools.drawing import faces, hair, hats
from tools.drawing.clothes import Cloth, Outfit, shoe
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import oval
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, BROWN, GOLD, RED, SKY, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import fir, ground, sunburst
from tools.drawing.shapes import at, dot, line, outlined, rod
from tools.drawing.sports.sport_card import sport_card

SKATE = line("M-4 14v7M16 14v7") + rod("M-12 22H25q8-1 6-8", 1.5, WHITE) + shoe(WHITE)


def _frozen_pond() -> str:
    snow = "".join(
        dot(20 + flake * 67 % 270, 24 + flake * 41 % 230, 2 + flake % 3, WHITE) for flake in range(30)
    )
    bank = ground(WHITE, 272) + fir(236, 274, 0.8) + fir(268, 282, 1.1)
    ice = outlined(oval(150, 338, 175, 48), SKY, 1.8) + line(
        "M160 341C60 352 20 326 62 314S120 326 46 342", 2.2, WHITE
    )
    return sunburst(SKY, 180, 160) + snow + bank + ice


def ice_skating() -> Picture:
    """A girl gliding on one leg, her scarf flying."""
    trail = "M176 160Q146 150 136 126T92 108"
    scarf = (
        rod(trail, 11, GOLD)
        + line(trail, 11, RED, dash="6 11", cap="butt")
        + line("M86 104l-8-4M84 109l-9-1M85 114l-8 3", 2.6, RED)
    )
    pose = Pose(
        neck=(186, 166),
        hip=(148, 220),
        arms=(Arm((130, 166), (92, 160)), Arm((232, 210), (262, 190))),
        legs=(Leg((98, 238), (58, 226), 100), Leg((174, 268), (164, 316))),
        head_tilt=6,
    )
    head = Head(eyes=faces.MERRY_EYES, hair=hair.bob(BROWN), hat=hats.bobble_hat(RED))
    outfit = Outfit(top=Cloth(RED), sleeve=0.86, lower="skirt", lower_cloth=Cloth(BLUE), shoe=SKATE)
    skater = figure(pose, head, outfit, behind=scarf, under_chin=rod("M170 160q12 18 32 12", 10, GOLD))
    emblem = at(-6.5, -3.5, outlined("M-8-2v-16H7v16", WHITE) + SKATE, 0.72)
    return sport_card(_frozen_pond() + skater, "Ice Skating", BLUE, emblem)


PICTURES: Pictures = {"old-maid/ice-skating": ice_skating}
