"""The Furrows, who farm: apple-cheeked and turnip-nosed, with hair like straw."""

from dataclasses import replace

from tools.drawing import faces, hair
from tools.drawing.clothes import LONG_SLEEVE, Cloth, Outfit, shoe
from tools.drawing.families import furrow_props as props
from tools.drawing.families.shop import Family, awning, family_pictures
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import box, oval
from tools.drawing.hands import Fist
from tools.drawing.heads import Head
from tools.drawing.inks import (
    BLUE,
    BROWN,
    BUTTER,
    CRUST,
    GINGER,
    GOLD,
    GREEN,
    INK,
    LEAF,
    RED,
    SKIN,
    SPOTS,
    TAN,
    WHITE,
)
from tools.drawing.scenery import shadow, sunburst
from tools.drawing.shapes import at, clip, cloud, dot, flat, line, outlined, rod, solid

OLIVE = "#55701F"
STRAW = "#F2CB5A"
TURNIP_TOP = "#C9608A"

FAMILY = Family(
    name="Furrow", trade="Farmer", colour=OLIVE, wall=BUTTER, emblem=at(-1, 18, props.hen(GINGER), 0.58)
)

TURNIP = "M6 0C21 0 21 16 10 18Q7 19 6 22Q5 19 2 18C-9 16-9 0 6 0Z"
THATCH = solid(
    "M-32 2l-12-2l7-9l-13-6l13-6l-9-13l15 1l-3-15l15 7l4-16l12 12l11-14l4 15l16-9l-2 14l17-1l-8 12l13 7l-12 6l6 11l-10 1l-5-20l-6 4l-6-9l-7 8l-8-9l-9 9l-4-8l-10 7Z",
    STRAW,
    shade=3,
) + line("M-22-28l-5-5M-8-33l-3-8M6-34l1-8M20-31l5-6", 1.4)
UNDER_A_HAT = clip(box(-60, -33, 120, 50), THATCH)
BUNCH = solid("M4-4L-12-14l2 7l-16-1l8 8l-11 7l13 2l-6 11l13-4l2 10L4 4Z", STRAW, shade=2) + at(
    -2, 0, hair.bow(RED), 0.8, 80
)
LIKENESS = Head(
    outline="M-32-10C-33-46 33-46 33-10C54 4 46 43 3 43C-40 43-52 6-32-10Z",
    cheeks="".join(
        flat(oval(x, 15, 11.5), RED, 0.88) + line(f"M{x - 7} 13q1-4 5-5", 2, WHITE) for x in (-21, 32)
    ),
    eyes=at(0, -2, faces.BRIGHT_EYES),
    brows=at(0, -1, faces.ARCHED_BROWS),
    mouth=at(-1, 4, faces.GRIN, 1.05),
    nose=flat(TURNIP, SKIN)
    + clip(TURNIP, flat(oval(6, 2, 16, 10), TURNIP_TOP, 0.7) + flat(oval(6, 1, 16, 14), TURNIP_TOP, 0.35))
    + line(TURNIP, 2)
    + dot(2, 4.5, 1.8, WHITE),
    hair=hair.Hair(over=THATCH),
)
STRAW_HAT = solid("M-26-38C-28-76 28-76 28-38Z", CRUST, inside=line("M-28-46Q0-54 30-46", 8, OLIVE)) + solid(
    "M-58-24Q-40-46 0-46T60-28Q30-30 0-32T-58-24Z", CRUST, shade=2
)
HEADSCARF = at(-42, -24, hair.bow(RED), 1.3, -60) + solid(
    "M-42-14C-54-72 46-74 40-30Q-6-48-42-14Z", RED, SPOTS
)
NECKERCHIEF = outlined("M-16-1Q0 6 16-1L14 8L3 13L12 26L0 20L-10 27L-3 13L-14 8Z", RED, 2)
DUNGAREES = (
    rod("M-12 30L-16 3M12 30L16 3", 4, BLUE)
    + solid("M-16 26H16V46L26 52V70Q0 80-26 70V52L-16 46Z", BLUE)
    + line("M-8 42h16v8q-8 7-16 0Z", 1.4, WHITE)
    + dot(-11, 31, 2.6, GOLD)
    + dot(11, 31, 2.6, GOLD)
)
SMOCK = solid("M-24 4Q0-6 24 4Q46 50 52 108Q0 122-52 108Q-46 50-24 4Z", WHITE, shade=7) + line(
    "".join(f"M-18 {y}" + "l4.5 5l4.5-5" * 4 for y in (30, 38, 46)) + "M-14 58l-6 44M0 58v46M14 58l6 44",
    1.6,
    OLIVE,
)
WORK_CLOTHES = Outfit(top=Cloth(OLIVE), lower="trousers", shoe=shoe(GREEN), collar=NECKERCHIEF)


def _fields() -> str:
    hills = outlined("M0 244Q70 214 150 250Q230 220 300 236V300H0Z", LEAF, 1.8)
    hedge = cloud([(x, 266 - x % 5, 9) for x in range(0, 310, 14)], GREEN, 3.6)
    furrows = "".join(f"M{150 + row * 22} 266h6L{168 + row * 64} 384h-26Z" for row in range(-7, 8))
    seedling = outlined("M0 0Q-9-1-9-9Q0-9 0 0Q0-11 9-10Q9-1 0 0Z", LEAF, 1.4)
    crop = "".join(
        at(150 + (row + 0.6) * (22 + (y - 266) * 0.356), y, seedling, (y - 230) / 90)
        for row in range(-5, 5)
        for y in (281, 300)
    )
    return (
        sunburst(FAMILY.wall)
        + hills
        + hedge
        + outlined("M0 266H300V400H0Z", TAN, 1.8)
        + flat(furrows, BROWN, 0.55)
        + crop
        + awning(OLIVE)
    )


def father() -> str:
    """Pitches a forkful of hay, with the hen who was sitting on it."""
    pose = Pose(
        neck=(122, 176),
        hip=(120, 254),
        arms=(Arm((74, 250), (150, 262), Fist(35)), Arm((180, 238), (196, 196), Fist(35))),
        legs=(Leg((96, 296), (84, 326), foot_flip=True), Leg((160, 288), (162, 326))),
        girth=38,
        head_tilt=-6,
    )
    whiskers = solid(
        "M-40 10l-8 14l9 1l-4 14l11-2l1 13l11-5l6 11l9-7l9 9l8-9l10 6l4-11l12 3v-12l11 1l-4-12l8-4l-10-12Z",
        STRAW,
        shade=3,
    )
    head = replace(LIKENESS, hair=hair.Hair(whiskers, UNDER_A_HAT), hat=STRAW_HAT)
    outfit = replace(
        WORK_CLOTHES,
        top=Cloth(WHITE),
        sleeve=LONG_SLEEVE,
        cuff=OLIVE,
        lower_cloth=Cloth(OLIVE),
        collar=SMOCK + at(0, 8, NECKERCHIEF),
    )
    load = (
        at(196, 196, props.PITCHFORK, turn=35)
        + at(246, 112, props.hen(GINGER), flip=True)
        + at(242, 118, props.HAY, 0.92, 8)
    )
    return (
        _fields()
        + shadow(126, 342, 70)
        + at(250, 338, props.SHEAF)
        + figure(pose, head, outfit, under_hands=load)
    )


def mother() -> str:
    """Drives the tractor, with a hen on the bonnet."""
    pose = Pose(
        neck=(126, 162),
        hip=(110, 236),
        arms=(Arm((108, 226), (168, 228), Fist(35)), Arm((166, 196), (192, 194), Fist(35))),
        legs=(Leg((156, 246), (152, 278)),),
        girth=32,
        head_tilt=4,
        head_scale=1.14,
    )
    plait = at(-56, 38, BUNCH, 0.8, -75) + cloud([(-42, -2, 9), (-49, 12, 8), (-53, 25, 7)], STRAW)
    head = replace(
        LIKENESS,
        details=line("M-11-7l-4-3M23-7l4-3", 1.6),
        mouth=at(-1, 5, faces.LIPS),
        hair=hair.Hair(plait, UNDER_A_HAT),
        hat=HEADSCARF,
    )
    outfit = replace(WORK_CLOTHES, trimmings=DUNGAREES)
    mudguard = rod("M26 272A60 60 0 0 1 134 270", 9, RED)
    return (
        _fields()
        + shadow(160, 344, 120)
        + props.tractor_front()
        + at(230, 235, props.hen(WHITE), 0.75, flip=True)
        + figure(pose, head, outfit, under_arms=at(80, 296, props.wheel(48)) + mudguard)
    )


def son() -> str:
    """Gives the piglet a ride in the wheelbarrow."""
    pose = Pose(
        neck=(116, 184),
        hip=(96, 252),
        arms=(Arm((84, 240), (128, 237), Fist(124)), Arm((156, 220), (154, 254), Fist(124))),
        legs=(Leg((76, 302), (44, 304), 70), Leg((130, 286), (122, 326))),
        girth=25,
        head_tilt=6,
        head_scale=1.14,
    )
    outfit = replace(WORK_CLOTHES, trimmings=DUNGAREES)
    barrow = props.wheelbarrow(at(218, 262, props.PIGLET, 1.25))
    return _fields() + shadow(170, 342, 100) + figure(pose, LIKENESS, outfit, under_hands=barrow)


def daughter() -> str:
    """Bottle-feeds the lamb, with a chick nesting in her hair."""
    pose = Pose(
        neck=(124, 188),
        hip=(104, 256),
        arms=(Arm((56, 220), (80, 246), Fist(20)), Arm((150, 226), (166, 232), Fist(122))),
        legs=(Leg((90, 298), (84, 326), foot_flip=True), Leg((124, 298), (124, 326))),
        girth=25,
        head_tilt=9,
        head_scale=1.14,
    )
    head = replace(
        LIKENESS,
        eyes=at(0, -2, faces.MERRY_EYES),
        hair=hair.Hair(
            at(-42, 2, BUNCH) + at(44, 0, BUNCH, flip=True), at(0, -47, props.CHICK, 1.15) + THATCH
        ),
    )
    frock = Cloth(OLIVE, SPOTS)
    outfit = replace(
        WORK_CLOTHES,
        top=frock,
        lower="skirt",
        lower_cloth=frock,
        apron=Cloth(WHITE),
        socks=RED,
        shoe=shoe(INK),
    )
    feeding = at(166, 232, props.FEEDING_BOTTLE, turn=122) + at(236, 338, props.LAMB, 1.02)
    return (
        _fields()
        + shadow(170, 342, 106)
        + at(180, 342, props.CHICK)
        + figure(pose, head, outfit, under_hands=feeding)
    )


PICTURES = family_pictures(FAMILY, father=father, mother=mother, son=son, daughter=daughter)
