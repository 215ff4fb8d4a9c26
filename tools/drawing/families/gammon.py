"""The Gammons, who are grocers: egg-headed, bespectacled and very neat."""

from dataclasses import replace

from tools.drawing import faces, hair
from tools.drawing.clothes import LONG_SLEEVE, Cloth, Outfit, shoe
from tools.drawing.families import gammon_props as props
from tools.drawing.families.shop import Family, awning, family_pictures, shop
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import oval
from tools.drawing.hands import Fist, OpenHand
from tools.drawing.heads import Head
from tools.drawing.inks import BUTTER, GOLD, INK, RED, SKIN, SPOTS, STRIPES, WHITE
from tools.drawing.scenery import lawn, shadow, sunburst
from tools.drawing.shapes import at, line, mirrored, outlined, rod, solid

PLUM = "#6B3A78"
CHESTNUT = "#6E3D22"

FAMILY = Family(name="Gammon", trade="Grocer", colour=PLUM, wall=BUTTER, emblem=at(-1, 12, props.WEDGE, 0.72))

LENSES = faces.eye_pair(outlined(oval(0, 0, 12), WHITE, 2.8)) + line("M4-2q2-2 4 0M-20-2l-13-2", 2.4)
SHINE = line("M-9-46q-8 5-12 14M11-45q6 4 9 11", 2.2, BUTTER)
CENTRE_PARTING = (
    solid("M-35-2C-36-36-20-57 1-57S37-36 35-4C30-22 10-24 2-42C-6-24-28-22-35-2Z", CHESTNUT, shade=3)
    + line("M2-42V-56", 1.6)
    + SHINE
)
SIDE_PARTING = solid(
    "M-35-2C-36-36-20-57 1-57S37-36 35-6Q32-20 27-25Q0-24-18-36Q-24-16-35-2Z", CHESTNUT, shade=3
) + line("M-12-44Q6-34 22-34", 2.2, BUTTER)
LIKENESS = Head(
    outline="M1-54C22-54 37-20 37 8C37 30 22 42 1 42S-36 30-36 8C-36-20-20-54 1-54Z",
    cheeks=at(-2, 5, faces.ROSY_CHEEKS),
    eyes=LENSES + at(1, 2, faces.BRIGHT_EYES),
    brows=at(0, -4, faces.ARCHED_BROWS),
    nose=outlined(oval(6, 13, 3), SKIN, 1.8),
    mouth=at(0, 4, faces.GRIN, 0.95),
    hair=hair.Hair(over=CENTRE_PARTING),
)
SHOP_CLOTHES = Outfit(
    top=Cloth(WHITE),
    sleeve=LONG_SLEEVE,
    cuff=PLUM,
    lower_cloth=Cloth(PLUM),
    apron=Cloth(PLUM, STRIPES),
    shoe=shoe(INK),
    trimmings=at(0, 11, hair.bow(RED), 0.85),
)
FROCK = replace(
    SHOP_CLOTHES,
    top=Cloth(PLUM),
    cuff=WHITE,
    lower="skirt",
    lower_cloth=Cloth(PLUM, SPOTS),
    apron=Cloth(WHITE),
)


def father() -> str:
    """Weighs out cheese behind his counter, under a hanging ham."""
    pose = Pose(
        neck=(108, 186),
        hip=(100, 268),
        arms=(Arm((34, 232), (66, 262), Fist(20)), Arm((140, 264), (178, 254), OpenHand(12))),
        girth=38,
        head_tilt=-3,
        head_scale=1.22,
    )
    waxed = at(6, 18, mirrored(outlined("M0 0Q10-3 17 1Q23 2 23-4Q28 8 14 8Q4 8 0 3Z", CHESTNUT, 1.6)))
    head = replace(LIKENESS, mouth=at(0, 8, faces.GRIN, 0.95) + waxed)
    weighing = at(220, 272, props.scales(at(0, 0, props.WEDGE, 0.85), props.WEIGHT))
    ham = line("M226 30V56", 2.4) + at(226, 68, props.HAM, 0.95)
    grocer = figure(pose, head, SHOP_CLOTHES, under_arms=props.counter(PLUM), under_hands=weighing)
    return sunburst(FAMILY.wall) + ham + awning(PLUM) + grocer


def mother() -> str:
    """Cuts a great cheese, and holds up a wedge to taste."""
    pose = Pose(
        neck=(186, 172),
        hip=(194, 252),
        arms=(Arm((146, 216), (126, 198), Fist(-122)), Arm((248, 228), (258, 190), OpenHand(10))),
        legs=(Leg((180, 300), (174, 330), foot_flip=True), Leg((210, 300), (214, 330))),
        girth=32,
        head_tilt=-6,
        head_scale=1.15,
        looks_left=True,
    )
    head = replace(
        LIKENESS,
        mouth=at(0, 3, faces.LIPS),
        hair=hair.Hair(at(0, -18, hair.bun(CHESTNUT).behind), CENTRE_PARTING),
        hat=at(0, -55, hair.bow(PLUM), 1.1),
    )
    held = at(126, 198, props.KNIFE, 0.9, -122) + at(258, 177, props.WEDGE)
    return (
        shop(FAMILY)
        + shadow(140, 343, 116)
        + at(96, 100, props.shelf(), 0.75)
        + at(70, 342, props.BARREL)
        + at(70, 276, props.CHEESE)
        + figure(pose, head, replace(FROCK, lower="long skirt"), under_hands=held)
    )


def son() -> str:
    """Pedals off with an order in his basket."""
    pose = Pose(
        neck=(134, 174),
        hip=(110, 236),
        arms=(Arm((116, 222), (164, 221), Fist(80)), Arm((172, 204), (192, 218), Fist(90))),
        legs=(Leg((158, 256), (144, 304), 6),),
        girth=24,
        head_tilt=7,
        head_scale=1.15,
    )
    cowlick = line("M-4-56q-2-14-12-14M-2-56q2-12 10-14", 2.6)
    head = replace(LIKENESS, hair=hair.Hair(cowlick, SIDE_PARTING))
    outfit = replace(SHOP_CLOTHES, apron=None, top=Cloth(PLUM, STRIPES), cuff=WHITE, socks=GOLD)
    far_foot = rod("M140 256L118 280", 10, GOLD) + at(118, 282, outfit.shoe, turn=15)
    return (
        sunburst(FAMILY.wall)
        + lawn()
        + awning(PLUM)
        + line("M24 256h34M34 246h36", 3, WHITE)
        + shadow(148, 344, 116)
        + far_foot
        + props.bicycle(RED)
        + at(244, 264, props.basket())
        + figure(pose, head, outfit)
    )


def daughter() -> str:
    """Balances on a stool to top a tower of tins, hugging the sweet jar."""
    pose = Pose(
        neck=(138, 156),
        hip=(128, 220),
        arms=(Arm((66, 196), (88, 234), OpenHand(-50)), Arm((192, 182), (216, 152), OpenHand(20))),
        legs=(Leg((112, 270), (78, 272), 70), Leg((138, 256), (132, 282))),
        girth=24,
        head_tilt=6,
        head_scale=1.1,
    )
    head = replace(
        LIKENESS,
        hair=hair.Hair(hair.bob(CHESTNUT).behind, SIDE_PARTING),
        hat=at(-22, -42, hair.bow(GOLD), 1.2, -40),
    )
    held = at(96, 236, props.SWEET_JAR, 0.95, -8) + at(232, 158, props.tin(RED), turn=10)
    return (
        shop(FAMILY)
        + shadow(190, 344, 96)
        + at(136, 344, props.STOOL)
        + at(229, 342, props.tin_pyramid((4, 3, 2, 2, 1, 1)))
        + figure(pose, head, replace(FROCK, socks=GOLD), under_hands=held)
    )


PICTURES = family_pictures(FAMILY, father=father, mother=mother, son=son, daughter=daughter)
