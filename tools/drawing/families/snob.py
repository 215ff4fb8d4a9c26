"""The Snobs, who make shoes: auburn, heavy-lidded and with their noses in the air."""

from dataclasses import replace

from tools.drawing import faces, hair
from tools.drawing.clothes import LONG_SLEEVE, Cloth, Outfit, shoe
from tools.drawing.families import snob_props as props
from tools.drawing.families.shop import Family, awning, family_pictures
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import oval
from tools.drawing.hair import Hair
from tools.drawing.hands import Fist, OpenHand
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, BROWN, BUTTER, GOLD, GREEN, INK, RED, SKIN, SKY, STRIPES, WHITE
from tools.drawing.scenery import shadow, sunburst
from tools.drawing.shapes import at, cloud, dot, flat, line, mirrored, outlined, rod, solid

AUBURN = "#9C3D22"

FAMILY = Family(
    name="Snob", trade="Shoemaker", colour=props.SLATE, wall=BUTTER, emblem=at(-1, 14, props.boot(RED), 0.44)
)

LIDDED_EYE = (
    outlined(oval(0, 0, 7.5, 6.5), WHITE, 1.6)
    + dot(2, 1.8, 3.6)
    + outlined("M-8 0C-7-9 7-9 8 0Z", SKIN, 1.6)
    + line("M-9 0H8.5", 2.5)
)
HIGH_BROW = line("M-7-12Q-1-22 7-13", 2.2)
UPTURNED_NOSE = (
    outlined("M3 3Q22 8 32-5C38-13 48-8 44 2Q37 18 12 16", SKIN, 2.4)
    + flat(oval(38, -2, 5, 6), RED, 0.35)
    + line("M21 12q4-4 8-2", 1.8)
)
SMIRK = line("M-5 25Q6 32 17 26M-7 27l3-4M5 34h5", 2)
POUT = outlined("M0 27Q5 21 9 25Q13 21 17 26Q9 37 0 27Z", RED, 1.3) + line("M-3 25Q8 31 18 26", 1.4)
SWEPT_BACK = solid(
    "M-33 4C-48-22-36-52-6-52C10-64 40-58 36-38Q36-24 32-20Q28-34 16-34Q-4-36-20-30Q-28-16-27 2Z",
    AUBURN,
    shade=3,
) + line("M-26-36Q-14-48 2-44M4-40Q14-54 28-48", 1.4)
LIKENESS = Head(
    outline=faces.LONG_FACE,
    ears=outlined(oval(-33, 4, 7, 8.5), SKIN) + line("M-35 1q3 1 2 6", 1.4),
    cheeks=flat(oval(-15, 14, 9, 7.5), RED, 0.32),
    eyes=at(-11, -7, LIDDED_EYE) + at(14, -8, LIDDED_EYE),
    brows=at(-11, -7, HIGH_BROW) + at(14, -9, HIGH_BROW),
    nose=UPTURNED_NOSE,
    mouth=SMIRK,
    hair=Hair(over=SWEPT_BACK),
)
YOUNG = replace(LIKENESS, outline=faces.ROUND_FACE, nose=at(3, 0, UPTURNED_NOSE))
LEATHER = Outfit(
    top=Cloth(WHITE),
    sleeve=LONG_SLEEVE,
    apron=Cloth(BROWN),
    lower_cloth=Cloth(props.SLATE),
    shoe=shoe(INK),
    trimmings=line("M-11 28H11", 1.4, BUTTER, dash="3 3") + at(0, 9, hair.bow(RED), 0.8),
)


def _workshop() -> str:
    return sunburst(FAMILY.wall) + props.floorboards() + awning(FAMILY.colour)


def father() -> str:
    """Hammers a sole on the last without deigning to look at it."""
    pose = Pose(
        neck=(116, 178),
        hip=(112, 260),
        arms=(Arm((50, 226), (72, 266), OpenHand(20)), Arm((170, 226), (196, 200), Fist(42))),
        legs=(Leg((58, 268), (72, 328), foot_flip=True), Leg((166, 268), (152, 328))),
        girth=30,
        head_tilt=-14,
        head_scale=1.2,
    )
    whiskers = at(9, 20, mirrored(outlined("M0-1Q10-3 18 2Q24 3 25-3Q28 9 16 8Q6 8 0 4Z", AUBURN, 1.8)))
    head = replace(LIKENESS, mouth=at(0, 4, SMIRK) + whiskers)
    tacks = line("M208 224v-8m-4 0h8M244 222v-12m-4 0h8M262 222v-15m-4 0h8", 2.4)
    work = at(218, 258, props.LAST) + tacks + at(231, 222, props.boot(RED), 1.15, 180, flip=True)
    return (
        _workshop()
        + at(202, 86, props.shelf(GREEN, BLUE))
        + shadow(160, 342, 92)
        + at(112, 284, props.STOOL)
        + work
        + figure(
            pose, head, replace(LEATHER, lower="trousers"), under_hands=at(196, 200, props.HAMMER, 1.1, 42)
        )
    )


def mother() -> str:
    """Draws a long thread through a green boot, awl in hand."""
    pose = Pose(
        neck=(190, 166),
        hip=(196, 250),
        arms=(Arm((148, 222), (122, 200), Fist(-130)), Arm((250, 200), (262, 160), Fist(6))),
        legs=(Leg((182, 300), (180, 330), foot_flip=True), Leg((212, 300), (216, 330))),
        girth=30,
        head_tilt=14,
        head_scale=1.15,
        looks_left=True,
    )
    coils = cloud([(-14, -54, 19), (-20, -72, 13)], AUBURN) + line("M-28-58q12-10 26-4M-27-74q6-6 13-2", 1.4)
    head = replace(
        LIKENESS, mouth=POUT, hair=Hair(coils, SWEPT_BACK + outlined(oval(-33, 17, 4), WHITE, 1.6))
    )
    outfit = replace(LEATHER, top=Cloth(SKY), lower="long skirt", lower_cloth=Cloth(props.SLATE, STRIPES))
    thread = rod("M260 180C290 250 180 280 104 252", 1.2, GOLD)
    held = thread + at(122, 200, props.AWL, turn=-130) + at(263, 150, props.NEEDLE, 1.1, 6)
    return (
        _workshop()
        + shadow(150, 342, 110)
        + at(74, 266, props.bench())
        + at(74, 266, props.boot(GREEN), 1.3, flip=True)
        + figure(pose, head, outfit, under_hands=held)
    )


def son() -> str:
    """Polishes an enormous boot."""
    pose = Pose(
        neck=(114, 192),
        hip=(100, 258),
        arms=(Arm((38, 236), (76, 256), Fist(20)), Arm((160, 228), (186, 216), OpenHand(-20))),
        legs=(Leg((78, 296), (68, 326), foot_flip=True), Leg((126, 290), (122, 326))),
        girth=24,
        head_tilt=-16,
        head_scale=1.15,
    )
    head = replace(YOUNG, mouth=at(0, -2, SMIRK))
    gleams = at(268, 258, props.GLEAM, 1.3) + at(262, 190, props.GLEAM) + at(236, 160, props.GLEAM, 0.8)
    return (
        _workshop()
        + at(204, 96, props.shelf(BLUE, GREEN))
        + shadow(160, 340, 116)
        + at(208, 334, props.boot(RED), 1.85)
        + gleams
        + at(186, 345, props.POLISH, 0.9)
        + figure(
            pose, head, replace(LEATHER, socks=RED), under_hands=at(194, 218, props.SHOE_BRUSH, turn=-50)
        )
    )


def daughter() -> str:
    """Marches off with the orders: boxes on one hand, boots dangling from the other."""
    pose = Pose(
        neck=(146, 186),
        hip=(150, 252),
        arms=(Arm((100, 220), (68, 212), Fist(0)), Arm((206, 228), (238, 212), OpenHand(20))),
        legs=(Leg((138, 296), (132, 326)), Leg((190, 284), (216, 310), -35)),
        girth=24,
        head_tilt=-16,
        head_scale=1.15,
    )
    ponytail = solid("M-28-40C-62-62-76-26-64-4Q-60 10-70 18C-40 22-38-10-34-20Z", AUBURN, shade=3)
    head = replace(
        YOUNG, mouth=at(0, -2, POUT), hair=Hair(ponytail, SWEPT_BACK + at(-33, -38, hair.bow(BLUE), 1.2, -50))
    )
    outfit = replace(LEATHER, top=Cloth(GREEN), lower="skirt", socks=WHITE, shoe=shoe(RED))
    pair = (
        line("M68 214L54 254M68 214L82 260", 2)
        + at(46, 294, props.boot(BLUE), 0.75, -4, flip=True)
        + at(78, 306, props.boot(BLUE), 0.8, -6, flip=True)
    )
    held = pair + at(238, 200, props.shoeboxes())
    return _workshop() + shadow(164, 342, 60) + figure(pose, head, outfit, under_hands=held)


PICTURES = family_pictures(FAMILY, father=father, mother=mother, son=son, daughter=daughter)
