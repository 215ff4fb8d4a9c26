"""The Measures, who bring the milk: moon-faced, dimpled and gap-toothed."""

from dataclasses import replace

from tools.drawing import faces, hair
from tools.drawing.clothes import LONG_SLEEVE, Cloth, Outfit, shoe
from tools.drawing.families import measure_props as props
from tools.drawing.families.shop import Family, awning, family_pictures
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import box, oval, polar
from tools.drawing.hands import Fist, OpenHand
from tools.drawing.heads import Head
from tools.drawing.inks import BUTTER, GOLD, HOOPS, INK, RED, SILVER, SPOTS, WHITE
from tools.drawing.scenery import shadow, sunburst
from tools.drawing.shapes import at, clip, cloud, dot, flat, line, outlined, solid

TEAL = "#1F7479"
DAWN = "#F8CDB8"
DEEP_BROWN = "#9C6540"
BLACK_HAIR = "#352A2A"

FAMILY = Family(
    name="Measure",
    trade="Milkman",
    colour=TEAL,
    wall=DAWN,
    emblem=dot(0, 0, 21, TEAL) + at(0, 18, props.BOTTLE, 0.64),
)

MOUTH = "M-11 17Q5 21 21 16Q18 32 5 32T-11 17Z"
GAP_TOOTHED_GRIN = (
    flat(MOUTH, INK)
    + clip(
        MOUTH,
        flat(oval(5, 32, 7, 4), RED) + flat("M-12 14H3.6V25Q-5 25-12 21ZM6.6 14H22V20Q15 25 6.6 25Z", WHITE),
    )
    + line(MOUTH, 1.8)
)
CROP = cloud([(*polar(1, -3, 39, angle), 8) for angle in range(198, 350, 16)], BLACK_HAIR)
LIKENESS = Head(
    skin=DEEP_BROWN,
    ears=at(0, 0, faces.EARS, 1.1),
    outline=oval(0, 1, 40),
    cheeks=flat(oval(-23, 13, 9, 7.5) + oval(30, 11, 7.5, 7), RED, 0.3),
    eyes=at(-1, -1, faces.BRIGHT_EYES, 1.12),
    brows=faces.eye_pair(line("M-5-14q5-5 10 0", 1.8)),
    details=line("M-15 17q-3 3-1 6M25 16q3 3 1 6", 1.8),
    mouth=at(0.5, 3, GAP_TOOTHED_GRIN, 0.92),
    nose=line("M0 9q5 6 11 0", 2),
    hair=hair.Hair(over=CROP),
)
PEAKED_CAP = (
    solid("M-33-38L-46-52Q0-78 48-56L35-38Z", WHITE)
    + outlined("M-35-40Q0-49 36-41V-28Q0-36-35-27Z", TEAL)
    + outlined("M-24-29Q14-40 50-26Q20-17-24-29Z", INK)
    + line("M10-30q12-1 22 2", 1.6, WHITE)
    + outlined(oval(6, -48, 6), GOLD, 2)
)
UNIFORM = Outfit(
    top=Cloth(WHITE),
    sleeve=LONG_SLEEVE,
    cuff=TEAL,
    lower_cloth=Cloth(TEAL),
    apron=Cloth(TEAL, HOOPS),
    shoe=shoe(INK),
    trimmings=at(0, 11, hair.bow(RED), 0.8),
)
FROCK = replace(
    UNIFORM, top=Cloth(TEAL), cuff=WHITE, lower="skirt", lower_cloth=Cloth(TEAL, SPOTS), apron=Cloth(WHITE)
)


def _puff(radius: float) -> str:
    balls = [(*polar(0, 0, radius, angle), 7) for angle in range(0, 360, 36)]
    return cloud([*balls, (0, 0, radius)], BLACK_HAIR)


def _street() -> str:
    house = flat("M0 298V244L22 220L30 229V218H38V238L44 244V298Z", TEAL, 0.38) + flat(
        box(9, 252, 9, 13) + box(26, 252, 9, 13), BUTTER
    )
    terrace = "".join(at(x, 0, house) for x in range(-4, 300, 44))
    cobbles = "".join(
        box(x + row % 2 * 15, 301 + row * 14, 26, 11, 5) for row in range(6) for x in range(-15, 300, 30)
    )
    return (
        sunburst(FAMILY.wall)
        + terrace
        + outlined(box(0, 298, 300, 100), SILVER, 1.8)
        + flat(cobbles, TEAL, 0.3)
        + awning(TEAL)
    )


def father() -> str:
    """Strides up the street with a crate, and a bottle held high."""
    pose = Pose(
        neck=(158, 170),
        hip=(156, 250),
        arms=(Arm((92, 196), (68, 222), Fist(90)), Arm((228, 212), (248, 168), Fist(10))),
        legs=(Leg((140, 296), (124, 324), 18), Leg((192, 286), (212, 322), -22)),
        girth=36,
        head_tilt=-5,
    )
    moustache = outlined("M5 13Q-6 11-12 18Q-2 20 5 17Q12 20 22 17Q16 11 5 13Z", BLACK_HAIR, 1.4)
    head = replace(LIKENESS, mouth=at(0, 3, GAP_TOOTHED_GRIN) + moustache, hat=PEAKED_CAP)
    held = at(68, 222, props.CRATE, 1.1) + at(246, 178, props.BOTTLE, 1.35, 10)
    return (
        _street()
        + shadow(166, 342, 76)
        + figure(pose, head, replace(UNIFORM, lower="trousers"), under_hands=held)
    )


def mother() -> str:
    """Carries two brimming pails on a yoke."""
    pose = Pose(
        neck=(158, 174),
        hip=(158, 252),
        arms=(Arm((104, 234), (68, 222), Fist()), Arm((214, 226), (248, 212), Fist())),
        legs=(Leg((144, 300), (140, 330), foot_flip=True), Leg((174, 300), (178, 330))),
        girth=31,
        head_tilt=6,
    )
    earrings = line(oval(-42, 18, 5) + oval(42, 17, 5), 2.4, GOLD)
    head = replace(
        LIKENESS, hair=hair.Hair(at(0, -54, _puff(15)), CROP), hat=earrings + at(0, -44, hair.bow(GOLD), 1.4)
    )
    pails = "".join(
        line(f"M{x} {y}v62", 5) + line(f"M{x} {y}v62", 2, SILVER, dash="3 5") + at(x, y + 58, props.PAIL)
        for x, y in ((68, 184), (248, 174))
    )
    return (
        _street()
        + shadow(158, 344, 72)
        + figure(
            pose,
            head,
            replace(FROCK, lower="long skirt"),
            behind=at(158, 176, props.YOKE, turn=-3),
            under_hands=pails,
        )
    )


def son() -> str:
    """Tops up the churn from his dipper, pouring from a height."""
    pose = Pose(
        neck=(126, 188),
        hip=(122, 256),
        arms=(Arm((66, 226), (96, 250), Fist(20)), Arm((176, 204), (196, 166), Fist(50))),
        legs=(Leg((112, 302), (82, 314), 62), Leg((138, 296), (140, 326))),
        girth=25,
        head_tilt=-7,
    )
    held = at(196, 166, props.DIPPER, turn=50)
    return (
        _street()
        + shadow(170, 342, 106)
        + at(236, 342, props.CHURN, 1.15)
        + at(36, 344, props.JUG, 0.8)
        + props.pour("M240 162Q236 180 236 226", 236, 228)
        + figure(
            pose,
            replace(LIKENESS, hat=at(0, 0, PEAKED_CAP, turn=-8)),
            replace(UNIFORM, socks=RED),
            under_hands=held,
        )
    )


def daughter() -> str:
    """Pours the cat's breakfast, while the cow looks on."""
    pose = Pose(
        neck=(118, 192),
        hip=(96, 258),
        arms=(Arm((62, 216), (42, 240), OpenHand()), Arm((148, 226), (162, 236), Fist(125))),
        legs=(Leg((82, 298), (72, 326), foot_flip=True), Leg((118, 296), (112, 326))),
        girth=25,
        head_tilt=10,
    )
    head = replace(
        LIKENESS,
        hair=hair.Hair(at(-34, -44, _puff(11)) + at(34, -44, _puff(11)), CROP),
        hat=at(-27, -35, hair.bow(RED), 0.9, -40) + at(27, -35, hair.bow(RED), 0.9, 40),
    )
    return (
        _street()
        + at(244, 128, props.COW, 0.9)
        + at(254, 300, props.STABLE_DOOR)
        + shadow(160, 343, 112)
        + at(188, 342, props.SAUCER)
        + props.pour("M196 258Q198 280 191 329", 191, 330)
        + at(242, 343, props.CAT, 0.95)
        + figure(
            pose, head, replace(FROCK, socks=GOLD), under_hands=at(154, 229, props.OPEN_BOTTLE, turn=125)
        )
    )


PICTURES = family_pictures(FAMILY, father=father, mother=mother, son=son, daughter=daughter)
