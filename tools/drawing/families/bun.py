"""The Buns, who bake: plump, freckled and ginger."""

from dataclasses import replace

from tools.drawing import faces, hair, hats
from tools.drawing.clothes import LONG_SLEEVE, Cloth, Outfit
from tools.drawing.families.shop import Family, family_pictures, shop
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import box
from tools.drawing.hands import Fist, OpenHand
from tools.drawing.heads import Head
from tools.drawing.inks import (
    BLUE,
    BROWN,
    BUTTER,
    CRUST,
    GINGER,
    GOLD,
    HOOPS,
    INK,
    RED,
    SKY,
    SPOTS,
    STRIPES,
    WHITE,
)
from tools.drawing.lettering import text
from tools.drawing.scenery import shadow
from tools.drawing.shapes import at, cloud, flat, line, outlined, rod, solid

LOAF = (
    solid("M-26 18C-38-8-14-10 0-10S38-8 26 18Z", CRUST)
    + solid("M-15-7C-24-30 24-30 15-7Q0-2-15-7Z", CRUST, shade=3)
    + line("M-17 2l-2 9M-6 4v9M6 4v9M17 2l2 9M-2-20h4", 1.7)
)
BUN = solid("M-14 8C-20-16 20-16 14 8Z", CRUST, shade=3) + line("M-12-1Q0-7 12-1M0-8V6", 2.2, WHITE)
FRENCH_STICK = solid(box(-10, -58, 20, 116, 10), CRUST, shade=4) + line(
    "".join(f"M-4 {y}l8-8" for y in range(-36, 50, 19)), 3, BUTTER
)
ROLLING_PIN = rod("M0 14V-98", 5, BROWN) + solid(box(-10, -84, 20, 68, 5), BUTTER, shade=4)
PEEL = rod("M-30 0H136", 5, CRUST) + solid(
    "M124-3Q134-9 146-9H200Q214 0 200 9H146Q134 9 124 3Z", BUTTER, shade=3
)
STEAM = line("M-8 0q-7-7 0-14t0-14M6 0q-7-7 0-14t0-14", 2.4, CRUST)
PIE = (
    solid("M-32-4C-24-32 24-32 32-4Z", CRUST)
    + solid("M-33 0H33L26 16H-26Z", BLUE, STRIPES)
    + cloud([(x, -2, 4) for x in range(-32, 33, 8)], CRUST, 4)
    + line("M-10-18l-3 6M0-20v7M10-18l3 6", 1.7)
)
BOWL = cloud([(-16, -4, 9), (0, -8, 11), (17, -4, 9)], BUTTER) + solid(
    "M-34-3H34Q32 30 12 32H-12Q-32 30-34-3Z", BLUE, HOOPS
)
SACK = (
    solid("M-14-24L-20-38Q0-32 20-38L14-24C36-10 34 22 30 30H-30C-34 22-36-10-14-24Z", WHITE)
    + rod("M-14-24h28", 2, RED)
    + text(-1, 10, "FLOUR", 12, BLUE)
)
TRAY_OF_BUNS = at(-14, 0, BUN) + at(14, 0, BUN) + at(0, -16, BUN) + rod("M-32 10H32", 2.5, WHITE)

FAMILY = Family(name="Bun", trade="Baker", colour=RED, wall=BUTTER, emblem=at(0, 2, LOAF, 0.62))
LIKENESS = Head(
    outline=faces.PLUMP_FACE, nose=faces.BULB_NOSE, details=faces.FRECKLES, hair=hair.curls(GINGER)
)
WHITES = Outfit(top=Cloth(WHITE), sleeve=LONG_SLEEVE, apron=Cloth(WHITE))
FROCK = replace(WHITES, top=Cloth(RED, SPOTS), lower="skirt", lower_cloth=Cloth(RED, SPOTS))


def _oven() -> str:
    courses = "".join(
        f"M-44 {y}h88" + "".join(f"M{x + y % 24} {y}v12" for x in range(-60, 44, 24))
        for y in range(-60, 60, 12)
    )
    bricks = solid("M-44 60V-20C-44-76 44-76 44-20V60Z", GINGER, inside=line(courses, 1.1, BUTTER))
    fire = flat("M-18 11Q-22-6-11-13Q-9-4-5-4Q-6-18 3-25Q4-10 10-7L15-14Q22 0 17 11Z", GOLD)
    return bricks + outlined("M-27 14V-16C-27-52 27-52 27-16V14Z", INK) + at(0, -4, fire, 1.25)


def _cake_shelf() -> str:
    icing = "M8-34H62V-22q-4 8-9 0t-9 0t-9 0t-9 0t-9 0t-9 0Z"
    return (
        solid(box(8, -32, 54, 32), CRUST, inside=line("M8-10H62", 4, RED))
        + outlined(icing, WHITE)
        + cloud([(x, -39, 4) for x in (18, 35, 52)], RED, 4)
        + outlined("M10 6v14l12-14ZM60 6v14l-12-14Z" + box(0, 0, 70, 6), BROWN, 2.2)
    )


def father() -> str:
    """Draws a cottage loaf from the oven on his peel."""
    pose = Pose(
        neck=(122, 170),
        hip=(118, 252),
        arms=(Arm((52, 218), (70, 254), Fist(80)), Arm((186, 206), (172, 236), Fist(80))),
        legs=(Leg((98, 300), (92, 326), foot_flip=True), Leg((142, 300), (148, 326))),
        girth=46,
        head_tilt=4,
        head_scale=1.12,
    )
    head = replace(LIKENESS, mouth=faces.moustache(GINGER), hat=hats.toque())
    outfit = replace(WHITES, lower="trousers", trimmings=at(0, 10, hair.bow(RED), 0.9))
    peel = at(70, 254, PEEL + at(172, -14, LOAF, 0.85), turn=-10)
    baker = figure(pose, head, outfit, under_hands=peel)
    return shop(FAMILY) + at(244, 218, _oven(), 1.45) + shadow(122, 342, 68) + baker


def mother() -> str:
    """Admires a hot pie, rolling pin at the ready."""
    pose = Pose(
        neck=(168, 168),
        hip=(162, 252),
        arms=(Arm((108, 222), (86, 192), OpenHand(-35)), Arm((224, 232), (246, 212), Fist(10))),
        legs=(Leg((146, 300), (142, 330), foot_flip=True), Leg((182, 300), (186, 330))),
        girth=44,
        head_tilt=-6,
        head_scale=1.12,
        looks_left=True,
    )
    head = replace(LIKENESS, mouth=faces.LIPS, hair=hair.topknot(GINGER))
    held = at(246, 212, ROLLING_PIN, turn=10) + at(86, 138, STEAM) + at(86, 168, PIE, 0.92)
    return (
        shop(FAMILY)
        + at(52, 306, SACK)
        + shadow(164, 344, 72)
        + figure(pose, head, replace(FROCK, lower="long skirt"), under_hands=held)
    )


def son() -> str:
    """Runs an errand with a tray of buns held high."""
    pose = Pose(
        neck=(160, 190),
        hip=(146, 254),
        arms=(Arm((108, 212), (92, 236), Fist(-24)), Arm((220, 222), (242, 186), OpenHand(30))),
        legs=(Leg((122, 306), (86, 304), 75), Leg((188, 282), (194, 324), -8)),
        girth=25,
        head_tilt=5,
        head_scale=1.12,
    )
    outfit = replace(WHITES, top=Cloth(SKY), socks=RED)
    held = at(82, 214, FRENCH_STICK, 0.85, -24) + at(246, 134, STEAM) + at(246, 164, TRAY_OF_BUNS)
    return (
        shop(FAMILY)
        + shadow(160, 342, 68)
        + figure(pose, replace(LIKENESS, hat=hats.toque()), outfit, under_hands=held)
    )


def daughter() -> str:
    """Stirs the batter, tapping her foot."""
    pose = Pose(
        neck=(146, 186),
        hip=(150, 256),
        arms=(Arm((106, 244), (166, 226), Fist(-28)), Arm((230, 226), (226, 272), OpenHand(25))),
        legs=(Leg((136, 298), (136, 326), foot_flip=True), Leg((176, 300), (196, 322), -28)),
        girth=25,
        head_tilt=-9,
        head_scale=1.15,
    )
    head = replace(
        LIKENESS,
        eyes=faces.MERRY_EYES,
        hair=hair.ringlets(GINGER),
        hat=at(-20, -42, hair.bow(BLUE), 1.2, -22),
    )
    mixing = at(166, 226, rod("M0-22V40", 6, CRUST), turn=-28) + at(194, 258, BOWL, 1.02)
    girl = figure(pose, head, replace(FROCK, socks=RED), under_hands=mixing)
    return shop(FAMILY) + at(212, 112, _cake_shelf()) + at(56, 306, SACK) + shadow(152, 342, 54) + girl


PICTURES = family_pictures(FAMILY, father=father, mother=mother, son=son, daughter=daughter)
