"""The Chipses, who work wood: big ears, long noses, buck teeth and hair like shavings."""

from dataclasses import replace

from tools.drawing import faces, hair, hats
from tools.drawing.clothes import Cloth, Outfit
from tools.drawing.families import chips_props as props
from tools.drawing.families.chips_props import SHAVING
from tools.drawing.families.shop import Family, awning, family_pictures
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import Point, oval, polar
from tools.drawing.hair import Hair
from tools.drawing.hands import Fist, OpenHand
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, BROWN, BUTTER, CRUST, GOLD, LEAF, RED, SKIN, WHITE
from tools.drawing.scenery import shadow, sunburst
from tools.drawing.shapes import at, flat, line, mirrored, outlined, rod, solid

TAPERED_FACE = "M-32-8C-34-48 34-48 33-8C36 16 24 41 5 41C-16 41-35 18-32-8Z"
BIG_EARS = mirrored(
    outlined(oval(41, 1, 13, 16), SKIN) + flat(oval(42, 2, 7, 10), RED, 0.25) + line("M38-6q10-4 9 8", 1.5)
)
LONG_NOSE = outlined("M7 4Q30 10 54 22Q28 21 6 15", SKIN, 2.2)
BUCK_TEETH = (
    outlined("M-1 25v9h13v-9", WHITE, 1.7) + line("M5.5 26v8", 1.3) + line("M-11 20Q5 31 21 21M-13 22l4-4")
)
CURL = outlined(oval(0, 0, 10), GOLD, 2.2) + line("M-9 4C-2 9 7 5 5-2C3-7-4-5-3 0q2 3 4 0", 1.5)


def _curls(*centres: Point) -> str:
    """A lock of hair, rolled like a shaving, at each point."""
    return "".join(at(x, y, CURL, turn=x * 4) for x, y in centres)


MOP = _curls(
    (-14, -45), (14, -45), (0, -47), *(polar(1, -4, 35, angle) for angle in (208, 332, 238, 302, 270))
)

FAMILY = Family(
    name="Chips", trade="Carpenter", colour=BROWN, wall=LEAF, emblem=at(-12, -10, props.SAW, 0.33, 38)
)
LIKENESS = Head(ears=BIG_EARS, outline=TAPERED_FACE, nose=LONG_NOSE, mouth=BUCK_TEETH, hair=Hair(over=MOP))
WORK_CLOTHES = Outfit(top=Cloth(RED), apron=Cloth(BROWN))
FROCK = replace(WORK_CLOTHES, top=Cloth(BLUE), lower="skirt")


def _workshop(*shavings: Point) -> str:
    """Wall, awning and a boarded floor, with a shaving dropped at each point."""
    return sunburst(LEAF) + props.floorboards() + awning(BROWN) + _shavings(*shavings, scale=0.7)


def _shavings(*places: Point, scale: float) -> str:
    """Shavings, each lying its own way."""
    return "".join(at(x, y, SHAVING, scale, x * 7) for x, y in places)


def father() -> str:
    """Saws a plank, holding it down on the trestle with one boot."""
    pose = Pose(
        neck=(132, 168),
        hip=(100, 240),
        arms=(Arm((52, 196), (80, 224), Fist(0)), Arm((196, 178), (204, 210), Fist(58))),
        legs=(Leg((78, 288), (68, 326), foot_flip=True), Leg((158, 228), (154, 262))),
        girth=28,
        head_tilt=10,
    )
    pencil = at(-38, -14, outlined("M-16-3H12L21 0L12 3H-16Z", RED, 1.8), turn=50)
    moustache = mirrored(outlined("M0 0Q10-5 17 2Q25 3 24-5C34 6 14 14 0 6Z", GOLD, 2))
    head = replace(LIKENESS, mouth=BUCK_TEETH + at(5, 18, moustache), hat=at(0, -11, hats.cap(BLUE)) + pencil)
    sawdust = line("M246 298l-4 30M254 300l4 28M236 302l-8 22", 2.6, BUTTER, dash="0 7")
    return (
        _workshop((30, 316), (108, 324))
        + at(246, 66, props.tool_rack(), 0.75)
        + shadow(150, 342, 100)
        + at(172, 288, props.TRESTLE)
        + solid("M222 344Q248 314 274 344Z", BUTTER, shade=3)
        + sawdust
        + figure(
            pose,
            head,
            replace(WORK_CLOTHES, lower="trousers"),
            under_hands=at(204, 210, props.SAW, 0.95, 58)
            + at(122, 277, props.plank(160))
            + line("M232 277l4 7", 2.6),
        )
    )


def mother() -> str:
    """Leans into her plane and sends the shavings flying."""
    pose = Pose(
        neck=(128, 170),
        hip=(96, 246),
        arms=(Arm((112, 228), (163, 222), Fist(13)), Arm((196, 194), (222, 222), Fist())),
        legs=(Leg((68, 296), (54, 328), foot_flip=True), Leg((116, 296), (118, 328))),
        girth=29,
        head_tilt=7,
    )
    pile = _curls((-10, -60), (10, -60), (0, -73))
    head = replace(LIKENESS, eyes=faces.MERRY_EYES, hair=Hair(pile, MOP + at(0, -52, hair.bow(RED))))
    return (
        _workshop((184, 338), (214, 334), (244, 340))
        + shadow(92, 343, 62)
        + figure(
            pose,
            head,
            FROCK,
            under_arms=at(138, 266, props.bench(150, 72)) + at(132, 253, props.plank(150)),
            under_hands=at(190, 253, props.PLANE),
        )
        + _shavings((254, 214), (264, 174), (226, 164), (252, 128), (266, 84), (222, 88), scale=1.1)
    )


def son() -> str:
    """Swings a big mallet at the last peg of a bird box whose tenant has moved in early."""
    pose = Pose(
        neck=(172, 190),
        hip=(184, 256),
        arms=(Arm((142, 240), (112, 256), OpenHand(20)), Arm((238, 208), (248, 164), Fist(-2))),
        legs=(Leg((160, 294), (162, 326), foot_flip=True), Leg((212, 292), (228, 326))),
        girth=23,
        head_tilt=-8,
        looks_left=True,
    )
    peg = at(100, 216, rod("M0 0V-20", 7, CRUST), turn=42)
    return (
        _workshop((124, 320), (270, 314))
        + shadow(200, 342, 60)
        + at(78, 286, props.TRESTLE)
        + peg
        + at(78, 286, props.BIRD_HOUSE, 1.15)
        + figure(
            pose, LIKENESS, replace(WORK_CLOTHES, socks=RED), under_hands=at(248, 164, props.MALLET, 1.05, -2)
        )
    )


def daughter() -> str:
    """Tries out the rocking horse she has just made, screwdriver held high."""
    pose = Pose(
        neck=(138, 156),
        hip=(144, 222),
        arms=(Arm((80, 190), (66, 156), Fist(-2)), Arm((170, 204), (194, 212), Fist(10))),
        legs=(Leg((168, 258), (156, 292), 8),),
        girth=23,
        head_tilt=-6,
    )
    ringlets = _curls((-36, 28), (34, 30))
    head = replace(LIKENESS, hair=Hair(ringlets, MOP), hat=at(-22, -46, hair.bow(RED), 1.2, -24))
    held = line("M194 212Q208 246 234 226", 3, RED) + at(66, 156, props.SCREWDRIVER, 1.1, -2)
    return (
        _workshop((40, 340), (262, 340))
        + at(240, 66, props.tool_rack(), 0.8)
        + shadow(156, 344, 74)
        + at(156, 343, props.rocking_horse(), 1.08, -3)
        + figure(pose, head, replace(FROCK, socks=RED), under_hands=held)
    )


PICTURES = family_pictures(FAMILY, father=father, mother=mother, son=son, daughter=daughter)
