"""The Blocks, who are butchers: square-jawed, snub-nosed and heavy-browed."""

from dataclasses import replace

from tools.drawing import faces, hair, hats
from tools.drawing.clothes import LONG_SLEEVE, Cloth, Outfit, shoe
from tools.drawing.families import block_props as props
from tools.drawing.families.block_props import CLARET, HAM, sausages
from tools.drawing.families.shop import Family, awning, family_pictures, shop
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.hair import Hair
from tools.drawing.hands import Fist, OpenHand
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, BROWN, GOLD, INK, ROSE, SILVER, SKIN, STRIPES, WHITE
from tools.drawing.scenery import ground, shadow, sunburst
from tools.drawing.shapes import at, cloud, dot, line, mirrored, outlined, rod

SQUARE_FACE = "M-33-12C-35-52 35-52 34-12L40 24Q42 42 25 42H-21Q-39 42-38 24Z"
SNUB_NOSE = outlined("M0 13C-3 1 16-1 15 12Q8 16 0 13Z", SKIN, 2) + dot(5, 10, 1.6) + dot(11, 9.5, 1.6)
HEAVY_BROWS = at(6, 0, mirrored(line("M8-16Q15-20 22-14", 6)))
SLICKED = outlined("M-34 2C-50-62 50-62 35-2Q34-20 28-27Q14-26 5-35Q-8-25-23-27Q-29-18-28 2Z", INK) + line(
    "M-2-39q-10 7-22 7M12-38q6 5 14 5", 1.5, SILVER
)

FAMILY = Family(name="Block", trade="Butcher", colour=CLARET, wall=ROSE, emblem=at(2, 1, HAM, 0.46, 35))
LIKENESS = Head(outline=SQUARE_FACE, nose=SNUB_NOSE, brows=HEAVY_BROWS, hair=Hair(over=SLICKED))
BOATER = at(0, -7, hats.boater(CLARET), 0.95)
WHITES = Outfit(top=Cloth(WHITE), apron=Cloth(CLARET, STRIPES), lower_cloth=Cloth(BLUE), shoe=shoe(INK))
FROCK = replace(WHITES, top=Cloth(BLUE), lower="skirt")


def father() -> str:
    """Raises his cleaver over a ham on the chopping block."""
    pose = Pose(
        neck=(128, 170),
        hip=(124, 250),
        arms=(Arm((48, 226), (88, 250), Fist(-20)), Arm((208, 202), (216, 152), Fist(12))),
        legs=(Leg((102, 296), (96, 326), foot_flip=True), Leg((146, 296), (150, 326))),
        girth=45,
        head_tilt=3,
        head_scale=1.12,
    )
    head = replace(LIKENESS, mouth=at(0, 2, faces.moustache(INK)), hat=BOATER)
    outfit = replace(WHITES, lower="trousers", trimmings=at(0, 12, hair.bow(CLARET), 0.9))
    return (
        shop(FAMILY)
        + shadow(126, 342, 66)
        + shadow(234, 340, 48)
        + at(234, 266, props.CHOPPING_BLOCK)
        + at(240, 243, HAM, 0.95, -8)
        + sausages((268, 264), (276, 288), (274, 313))
        + figure(pose, head, outfit, under_hands=at(216, 152, props.CLEAVER, 1.1, 12))
    )


def mother() -> str:
    """Lowers a string of sausages on to the scales."""
    pose = Pose(
        neck=(186, 172),
        hip=(188, 252),
        arms=(Arm((116, 180), (100, 126), Fist()), Arm((244, 216), (264, 182), Fist())),
        legs=(Leg((170, 300), (168, 330), foot_flip=True), Leg((204, 300), (206, 330))),
        girth=38,
        head_tilt=-7,
        looks_left=True,
    )
    knot = cloud([(0, -52, 17)], INK) + line("M-9-56q8-9 18-1", 1.5, SILVER)
    head = replace(LIKENESS, mouth=faces.LIPS, hair=Hair(knot, SLICKED + at(0, -45, hair.bow(GOLD))))
    weighed = sausages((100, 106), (100, 134), (98, 161), (90, 187), (72, 207))
    spare = sausages((264, 163), (264, 190), (268, 217), (272, 244), (272, 271))
    return (
        shop(FAMILY)
        + shadow(190, 344, 70)
        + at(10, 300, props.counter(116, 42))
        + sausages((46, 213), (73, 210), (101, 213))
        + weighed
        + at(73, 300, props.SCALES, 0.9)
        + figure(pose, head, replace(FROCK, lower="long skirt"), under_hands=spare)
    )


def son() -> str:
    """Pedals the deliveries round, with the dog guarding them a little too closely."""
    pose = Pose(
        neck=(136, 182),
        hip=(114, 246),
        arms=(Arm((84, 208), (74, 168), OpenHand()), Arm((168, 218), (188, 218), Fist(80))),
        legs=(Leg((128, 280), (118, 308), 10), Leg((168, 252), (160, 284))),
        girth=24,
        head_tilt=-3,
    )
    cobbles = "".join(f"M{x + y % 32} {y}q8-7 16 0" for y in (316, 332, 348) for x in range(-16, 300, 32))
    delivery = (
        at(240, 206, rod("M0 0V24", 20, WHITE) + at(0, -6, props.DOG_HEAD, 0.95, -14))
        + at(244, 230, props.basket())
        + sausages((226, 226), (246, 236), (268, 232), (276, 254), (274, 278))
    )
    return (
        sunburst(ROSE)
        + ground(SILVER, 304)
        + line(cobbles, 1.2)
        + awning(CLARET)
        + shadow(150, 345, 110)
        + line("M22 244h44M30 256h36M20 268h20", 3, WHITE)
        + props.bicycle()
        + delivery
        + figure(pose, replace(LIKENESS, hat=BOATER), replace(WHITES, socks=GOLD, shoe=shoe(BROWN)))
    )


def daughter() -> str:
    """Cranks out sausages while the dog begs for the end one."""
    pose = Pose(
        neck=(112, 186),
        hip=(96, 254),
        arms=(Arm((48, 226), (72, 250), Fist(-20)), Arm((142, 232), (164, 226), Fist(90))),
        legs=(Leg((72, 296), (62, 326), foot_flip=True), Leg((114, 294), (112, 326))),
        girth=25,
        head_tilt=2,
    )
    bunch = cloud([(44, 0, 9), (51, 12, 11)], INK) + at(40, -8, hair.bow(GOLD), 0.8, 50)
    head = replace(LIKENESS, hair=Hair(mirrored(at(-6, -28, bunch)), SLICKED))
    table = rod("M188 244L178 338M228 244V330M184 300h44", 6, CLARET) + rod("M184 242H238", 6, WHITE)
    return (
        shop(FAMILY)
        + rod("M190 30v26M246 30v22", 1.5, SILVER)
        + at(190, 88, HAM, 0.7, 90)
        + at(246, 90, HAM, 0.8, 90)
        + shadow(90, 342, 52)
        + table
        + rod("M192 204h-13V226H152", 4, SILVER)
        + sausages((244, 204), (266, 212), (274, 235), (270, 259))
        + at(212, 238, props.MINCER, 0.95)
        + at(236, 346, props.BEGGING_DOG, 0.85)
        + figure(pose, head, replace(FROCK, socks=CLARET, sleeve=LONG_SLEEVE))
    )


PICTURES = family_pictures(FAMILY, father=father, mother=mother, son=son, daughter=daughter)
