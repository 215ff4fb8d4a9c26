"""The Potts family, who paint houses: fair-haired, merry and never without paint on their noses."""

from dataclasses import replace

from tools.drawing import faces, hair, hats
from tools.drawing.clothes import LONG_SLEEVE, Cloth, Outfit
from tools.drawing.families import potts_props as props
from tools.drawing.families.shop import Family, awning, family_pictures
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import Point
from tools.drawing.hands import Fist, OpenHand
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, CRUST, GOLD, GREEN, RED, ROSE, SKIN, SPOTS, WHITE
from tools.drawing.scenery import shadow, sunburst
from tools.drawing.shapes import at, clip, dot, flat, line, rod, solid

FAMILY = Family(
    name="Potts", trade="Painter", colour=GREEN, wall=ROSE, emblem=at(-5, 7, props.brush(RED), 0.45, 35)
)

NOSE = "M4 0Q7 5 14 4C25 4 24 17 12 17Q7 17 4 15"
DABBED_NOSE = (
    flat(NOSE, SKIN) + clip(NOSE, flat("M10 0L13 6L9 8L14 10L11 13L17 14L16 20H26V0Z", BLUE)) + line(NOSE, 2)
)
LIKENESS = Head(eyes=faces.MERRY_EYES, nose=DABBED_NOSE, hair=hair.parted(GOLD))
HEADSCARF = solid("M-38-12C-44-62 44-62 38-16Q10-44-38-12Z", GREEN, SPOTS, 3) + at(
    -12, -49, hair.bow(GREEN), 1.4, -14
)
SPATTERS = "".join(
    dot(x, y, radius, colour) + dot(x + radius + 2, y - radius, radius / 2.5, colour)
    for x, y, radius, colour in (
        (-7, 34, 4, RED),
        (7, 46, 3, BLUE),
        (-15, 68, 4, GOLD),
        (13, 80, 4.5, RED),
        (-12, 88, 3.5, BLUE),
    )
)
OVERALLS = Outfit(top=Cloth(GREEN), sleeve=LONG_SLEEVE, apron=Cloth(WHITE), trimmings=SPATTERS)
FROCK = replace(OVERALLS, lower="skirt", lower_cloth=Cloth(GREEN, SPOTS), socks=RED)


def _room(work: str = "") -> str:
    return sunburst(FAMILY.wall) + work + props.dust_sheet() + awning(FAMILY.colour)


def _drips(colour: str, *places: Point) -> str:
    return "".join(at(*place, props.drip(colour), 1.3) for place in places)


def father() -> str:
    """Paints a door red, and has not noticed where he has put his foot."""
    pose = Pose(
        neck=(132, 160),
        hip=(126, 240),
        arms=(Arm((72, 196), (62, 232), Fist(90)), Arm((184, 216), (212, 200), Fist(42))),
        legs=(Leg((106, 286), (104, 326), foot_flip=True), Leg((172, 268), (180, 314), 90)),
        girth=33,
        head_tilt=-7,
    )
    head = replace(LIKENESS, mouth=faces.moustache(GOLD), hat=hats.cap(GREEN))
    outfit = replace(OVERALLS, lower="trousers", lower_cloth=Cloth(BLUE))
    held = at(62, 232, props.pail(RED), 0.9) + at(212, 200, props.brush(RED), 1.1, 42)
    above_the_paint = "M0 0H300V298H196Q180 306 164 298H150V400H0Z"
    return (
        _room(at(196, 68, props.door()))
        + shadow(130, 342, 62)
        + at(214, 340, props.splash(GOLD), 1.3)
        + at(44, 336, props.splash(RED), 0.8)
        + at(180, 298, props.pot(GOLD), 1.2)
        + clip(above_the_paint, figure(pose, head, outfit, under_hands=held))
        + _drips(GOLD, (212, 286), (222, 310))
    )


def mother() -> str:
    """Strides to the next job with the ladder, slopping paint as she goes."""
    pose = Pose(
        neck=(160, 160),
        hip=(152, 238),
        arms=(Arm((104, 190), (78, 214), Fist(100)), Arm((214, 218), (234, 188), Fist(4))),
        legs=(Leg((126, 296), (104, 322), 28), Leg((176, 284), (186, 330), -10)),
        girth=36,
        head_tilt=-8,
    )
    head = replace(
        LIKENESS,
        mouth=faces.LIPS,
        hair=hair.bob(GOLD),
        hat=at(25, -43, props.brush(RED), 0.55, 42) + HEADSCARF,
    )
    held = at(251, 190, props.ladder(260), turn=4) + at(78, 214, props.pail(GOLD), turn=16)
    return (
        _room()
        + shadow(158, 342, 68)
        + at(46, 332, props.splash(GOLD), 1.05)
        + _drips(GOLD, (32, 256), (28, 284), (40, 308))
        + figure(pose, head, replace(FROCK, lower="long skirt", socks=None), under_hands=held)
    )


def son() -> str:
    """Paints the fence blue, and half the cat with it."""
    pose = Pose(
        neck=(138, 196),
        hip=(112, 258),
        arms=(Arm((122, 256), (178, 246), Fist(52)), Arm((184, 216), (196, 231), Fist(52))),
        legs=(Leg((92, 304), (66, 318), 38), Leg((156, 280), (148, 326))),
        girth=25,
        head_tilt=-8,
        head_scale=1.15,
    )
    head = replace(LIKENESS, hat=at(0, -2, hats.cap(GREEN), flip=True))
    outfit = replace(OVERALLS, top=Cloth(RED), socks=GREEN)
    held = at(196, 231, rod("M0 0V38", 6, CRUST) + props.brush(BLUE), turn=52)
    return (
        _room(at(14, 300, props.fence(10, 3)))
        + shadow(118, 342, 58)
        + at(214, 342, props.splash(BLUE), 0.9)
        + at(240, 338, props.CAT, 1.2)
        + figure(pose, head, outfit, under_hands=held)
    )


def daughter() -> str:
    """Balances on the steps to finish a rainbow."""
    pose = Pose(
        neck=(152, 152),
        hip=(146, 212),
        arms=(Arm((106, 186), (80, 176), OpenHand(10)), Arm((200, 194), (232, 186), Fist(18))),
        legs=(Leg((122, 256), (92, 250), 70), Leg((158, 246), (154, 272))),
        girth=23,
        head_tilt=8,
    )
    head = replace(LIKENESS, hair=hair.plaits(GOLD))
    return (
        _room(props.rainbow())
        + shadow(160, 344, 56)
        + at(160, 287, props.steps())
        + at(56, 306, props.pot(GOLD), 0.9)
        + at(254, 304, props.pot(RED), 0.95)
        + _drips(RED, (270, 176), (264, 220), (257, 266))
        + figure(pose, head, FROCK, under_hands=at(232, 186, props.brush(RED), turn=18))
    )


PICTURES = family_pictures(FAMILY, father=father, mother=mother, son=son, daughter=daughter)
