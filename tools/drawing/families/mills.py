"""The Millses, who grind flour: pear-faced, droopy-nosed, white-haired and half asleep."""

from dataclasses import replace

from tools.drawing import faces, hair, hats
from tools.drawing.clothes import LONG_SLEEVE, Cloth, Outfit
from tools.drawing.families import mills_props as props
from tools.drawing.families.shop import Family, awning, family_pictures
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import oval
from tools.drawing.hands import Fist, OpenHand
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, BUTTER, INK, LEAF, RED, ROSE, SKIN, SKY, SPOTS, WHITE
from tools.drawing.scenery import ground, shadow, sunburst
from tools.drawing.shapes import at, dot, flat, line, mirrored, outlined, solid

OCHRE = "#8A6414"

FAMILY = Family(
    name="Mills",
    trade="Miller",
    colour=OCHRE,
    wall=SKY,
    emblem=outlined("M-8 19L-4-4H4L8 19Z", RED, 1.6) + at(0, -3, props.sails(45), 0.29),
)

SLEEPY_EYE = (
    outlined(oval(0, -4, 7.5), WHITE, 1.6)
    + dot(1, -1.5, 3.8)
    + outlined("M-7.5-3a7.5 8.5 0 0 1 15 0Z", ROSE, 1.8)
)
DROOPY_NOSE = "M3-6C4 6 0 14 3 22C6 30 19 29 18 19C17 11 11 4 9-6"
LIKENESS = Head(
    ears=at(0, 0, faces.EARS, 0.9),
    outline="M0-44C20-44 26-28 28-12C30 2 43 10 42 26C41 42 20 46 1 46S-40 42-41 26C-42 10-30 2-28-12C-26-28-20-44 0-44Z",
    cheeks=at(-2, 8, faces.ROSY_CHEEKS, 1.1),
    eyes=at(-8, 0, SLEEPY_EYE) + at(18, 0, SLEEPY_EYE),
    brows=line("M-16-15q5-5 11-5M15-20q6 0 10 5", 1.8),
    mouth=line("M-12 29Q3 43 22 31M-14 31l4-4"),
    nose=flat(DROOPY_NOSE, SKIN) + flat(oval(10.5, 21, 6.5), RED, 0.25) + line(DROOPY_NOSE),
    hair=hair.Hair(
        over=solid(
            "M-31 2C-46-26-28-52 0-51C28-52 44-26 31-4Q28-18 22-27Q14-20 8-29Q-2-20-10-28Q-22-22-24-14Z",
            WHITE,
            shade=3,
        )
        + line("M8-29q0-10-6-15M-10-28q-1-8 2-14", 1.4)
    ),
)
PARTED = at(0, -7, hair.parted(WHITE).over, 0.92)
TUFT = outlined("M-8 3Q-16-6-14-13Q-5-10-2-4Q-2-16 6-19Q9-10 6-3Q12-9 19-7Q16 1 10 3", WHITE)
CHILD = replace(
    LIKENESS,
    nose=at(1, -1, LIKENESS.nose, 0.82),
    eyes=at(-0.5, 2, LIKENESS.eyes, 1.1),
    mouth=at(-2, 5, faces.GRIN),
)
DUSTY_CLOTHES = Outfit(top=Cloth(OCHRE), sleeve=LONG_SLEEVE, apron=Cloth(WHITE))
FROCK = replace(DUSTY_CLOTHES, lower="skirt", lower_cloth=Cloth(OCHRE, SPOTS))


def _mill_yard(x: float, y: float, scale: float, turn: float) -> str:
    """The sky, the yard, and the mill standing on a hilltop at (x, y)."""
    hill = outlined(
        f"M{x - 260} 310C{x - 110} 310 {x - 110} {y - 6} {x} {y - 6}S{x + 110} 310 {x + 260} 310Z", LEAF, 1.8
    )
    return (
        sunburst(FAMILY.wall)
        + hill
        + at(x, y, props.windmill(turn), scale)
        + ground(BUTTER, 304)
        + awning(OCHRE)
    )


def father() -> str:
    """Heaves up a sack of flour, with the mouse riding on his cap."""
    pose = Pose(
        neck=(114, 180),
        hip=(124, 256),
        arms=(Arm((62, 226), (36, 240)), Arm((176, 192), (212, 226), Fist(-6))),
        legs=(Leg((96, 294), (94, 326), foot_flip=True), Leg((144, 296), (146, 326))),
        girth=34,
        head_tilt=-5,
    )
    whiskers = at(9, 25, mirrored(outlined("M0-2Q20-6 27 14Q10 16 0 6Z", WHITE, 2)))
    head = replace(LIKENESS, mouth=line("M1 38q7 5 15 0") + whiskers, hat=at(-1, -6, hats.cap(OCHRE), 0.95))
    load = at(222, 328, props.SACK, 1.2, -6) + at(104, 77, props.MOUSE, 0.8, -6, flip=True)
    miller = figure(pose, head, replace(DUSTY_CLOTHES, lower="trousers"), under_hands=load)
    return _mill_yard(234, 186, 0.7, 45) + shadow(166, 342, 104) + miller


def mother() -> str:
    """Shakes her sieve, while the mouse sniffs at the heap."""
    pose = Pose(
        neck=(202, 170),
        hip=(214, 252),
        arms=(Arm((150, 196), (90, 220), Fist(-100)), Arm((226, 240), (166, 240), Fist())),
        legs=(Leg((200, 300), (194, 330), foot_flip=True), Leg((230, 300), (234, 330))),
        girth=32,
        head_tilt=-8,
        looks_left=True,
    )
    head = replace(
        LIKENESS,
        mouth=at(-3, 9, faces.LIPS),
        hair=hair.Hair(at(0, -8, hair.bun(WHITE).behind), PARTED),
        hat=at(0, -46, hair.bow(BLUE), 1.1),
    )
    heap = solid("M60 342Q90 334 114 312Q138 334 166 342Q114 350 60 342Z", WHITE)
    sifting = (
        at(118, 250, props.falling_flour(52, 84))
        + heap
        + at(62, 342, props.MOUSE, 1.1, flip=True)
        + at(120, 234, props.SIEVE)
    )
    return (
        _mill_yard(100, 190, 0.7, 45)
        + shadow(200, 344, 76)
        + figure(pose, head, replace(FROCK, lower="long skirt"), under_hands=sifting)
    )


def son() -> str:
    """Rolls a millstone along, with the mouse keeping its balance on top."""
    pose = Pose(
        neck=(124, 196),
        hip=(92, 256),
        arms=(Arm((114, 258), (164, 266), OpenHand(-50)), Arm((160, 232), (182, 236), OpenHand(-30))),
        legs=(Leg((70, 298), (40, 318), 40), Leg((124, 288), (110, 326))),
        girth=25,
        head_tilt=8,
    )
    stone = at(224, 284, props.millstone(10)) + at(228, 226, props.MOUSE, flip=True)
    boy = figure(
        pose, replace(CHILD, hat=at(-4, -50, TUFT)), replace(DUSTY_CLOTHES, socks=RED), under_arms=stone
    )
    return _mill_yard(238, 172, 0.62, 20) + shadow(160, 342, 116) + boy


def daughter() -> str:
    """Scoops flour into a sack, yawning."""
    pose = Pose(
        neck=(200, 188),
        hip=(208, 256),
        arms=(Arm((166, 230), (140, 214), Fist(-108)), Arm((256, 212), (270, 176), Fist(15))),
        legs=(Leg((198, 298), (194, 326), foot_flip=True), Leg((226, 298), (232, 326))),
        girth=25,
        head_tilt=5,
        looks_left=True,
    )
    head = replace(
        CHILD,
        mouth=outlined(oval(3, 33, 9, 9), INK, 1.6) + flat(oval(3, 38, 5.5, 3.4), RED),
        eyes=at(-1, 0, faces.eye_pair(line("M-7-3q7 8 14 0M-5 0l-2 3M0 1v4M5 0l2 3", 2))),
        hair=hair.Hair(at(0, -24, hair.plaits(WHITE).behind, 0.95), PARTED),
        hat=at(-16, -44, hair.bow(RED), 1.1, -25),
    )
    scoop = at(140, 214, props.SCOOP, turn=-108, flip=True)
    return (
        _mill_yard(100, 184, 0.66, 60)
        + shadow(160, 343, 110)
        + at(82, 238, props.falling_flour(16, 38))
        + at(74, 342, props.OPEN_SACK)
        + at(142, 342, props.MOUSE, 0.95)
        + figure(pose, head, replace(FROCK, socks=BLUE), under_hands=scoop)
    )


PICTURES = family_pictures(FAMILY, father=father, mother=mother, son=son, daughter=daughter)
