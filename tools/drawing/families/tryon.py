"""The Tryons, who make clothes: heart-shaped faces, long lashes and a glossy kiss curl apiece."""

from dataclasses import replace

from tools.drawing import faces, hair
from tools.drawing.clothes import LONG_SLEEVE, Cloth, Outfit, shoe
from tools.drawing.families import tryon_props as props
from tools.drawing.families.shop import Family, awning, family_pictures
from tools.drawing.families.tryon_props import MAGENTA
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import oval
from tools.drawing.hair import Hair
from tools.drawing.hands import Fist, OpenHand
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, GOLD, INK, RED, SKY, SPOTS, TAN, WHITE
from tools.drawing.scenery import shadow, sunburst
from tools.drawing.shapes import at, dot, flat, line, mirrored, outlined, rod, solid

FAMILY = Family(
    name="Tryon", trade="Tailor", colour=MAGENTA, wall=SKY, emblem=at(-7, 12, props.SHEARS, 0.35, 30)
)

LASHED_EYE = (
    outlined(oval(0, 0, 6.5, 6.8), WHITE, 1.4)
    + dot(0, 0.3, 4.6)
    + dot(-1.4, -1.8, 1.5, WHITE)
    + line("M-6.5-1C-5-9 5-9 6.5-1", 2.4)
    + line("M6-2q4 0 6-3M4.5-5q4-1 5-5M1.5-7q2-1 3-4", 1.5)
)
GLOSSY_HAIR = (
    outlined("M-35 2C-52-40-20-54 2-49C26-56 52-38 36 0C34-26 20-40 4-29C-12-42-32-26-31 2Z", INK)
    + line("M-31-28Q-25-42-11-43M14-44Q27-44 33-32", 2.6, SKY)
    + line("M5-31C-5-24-2-14 5-15C10-16 9-23 4-21", 3)
)
LIKENESS = Head(
    skin=TAN,
    outline="M-35-10C-38-48 38-48 36-10C39 16 20 35 5 43C-12 37-37 17-35-10Z",
    eyes=at(-10, 0, LASHED_EYE, flip=True) + at(20, 0, LASHED_EYE),
    brows=line("M-18-15q5-4 11-2M16-17q6-2 11 2", 1.6),
    nose=at(-3, 2, faces.FINE_NOSE),
    mouth=at(0, 2, faces.GRIN, 0.92),
    hair=Hair(over=GLOSSY_HAIR),
)
TUFT = outlined("M-4-46Q-18-56-14-64Q-4-60 0-52Q2-64 14-66Q12-54 6-46Z", INK, 2)
LIPS = at(0, 2, faces.LIPS, 0.92)
NECK_TAPE = props.tape("M-11 2Q-19 24-15 58M11 2Q19 20 15 44")
SMART = Outfit(top=Cloth(MAGENTA), sleeve=LONG_SLEEVE, shoe=shoe(INK), trimmings=NECK_TAPE)


def _fitting_room() -> str:
    return sunburst(FAMILY.wall) + props.carpet() + awning(FAMILY.colour)


def father() -> str:
    """Sits cross-legged on his table and takes the big shears to a length of cloth."""
    pose = Pose(
        neck=(122, 166),
        hip=(120, 246),
        arms=(Arm((56, 214), (66, 250), OpenHand(20)), Arm((170, 228), (208, 222), Fist(20))),
        girth=30,
        head_tilt=6,
        head_scale=1.18,
    )
    whiskers = at(5, 19, mirrored(outlined("M1-1Q9-1 17 1q4-1 4-5Q24 6 12 4Q5 4 1 2Z", INK, 1)))
    head = replace(LIKENESS, mouth=at(0, 5, faces.GRIN, 0.92) + whiskers)
    shin = rod("M0-10L52-4L-4 10", 21, BLUE)
    foot = at(-21, 9, shoe(GOLD), 1.05, 4, flip=True)
    crossed_legs = at(120, 258, at(0, 0, foot + shin, flip=True) + foot + shin)
    shears = at(208, 222, props.SHEARS, 1.2, 20)
    return (
        _fitting_room()
        + at(234, 60, props.HANGING_CLOTH)
        + shadow(122, 342, 96)
        + at(122, 282, props.table(96, 60))
        + at(100, 344, props.reel(RED), 0.85)
        + at(142, 344, props.reel(BLUE), 0.85)
        + figure(pose, head, SMART, behind=crossed_legs, under_hands=shears)
    )


def mother() -> str:
    """Turns the wheel of her sewing machine, and spotted cloth pours off the table."""
    pose = Pose(
        neck=(172, 150),
        hip=(180, 246),
        arms=(Arm((104, 196), (84, 252), OpenHand(-30)), Arm((250, 186), (236, 216), Fist(90))),
        legs=(Leg((166, 300), (162, 330), foot_flip=True), Leg((196, 300), (200, 330))),
        girth=30,
        head_tilt=-10,
        head_scale=1.15,
        looks_left=True,
    )
    knot = (
        rod("M-34-66L18-52", 1.5, GOLD)
        + outlined(oval(-8, -55, 19, 14), INK)
        + line("M-18-60q6-6 14-4", 2.4, SKY)
    )
    earrings = line(oval(-36, 17, 5) + oval(37, 16, 4.5), 2.4, GOLD)
    head = replace(LIKENESS, mouth=LIPS, hair=Hair(knot, GLOSSY_HAIR + earrings))
    outfit = replace(SMART, top=Cloth(WHITE), cuff=MAGENTA, lower="long skirt", lower_cloth=Cloth(MAGENTA))
    cloth = solid(
        "M150 256Q110 250 70 254C34 256 44 300 20 326Q8 346 40 344Q62 336 78 346Q110 350 104 334C92 310 108 282 150 274Z",
        RED,
        SPOTS,
    ) + line("M128 263C80 262 72 290 62 332", 2, dash="5 4")
    machine = at(166, 268, props.table(106, 74)) + cloth + at(170, 266, props.MACHINE, 1.1)
    return _fitting_room() + shadow(166, 342, 104) + figure(pose, head, outfit, under_arms=machine)


def son() -> str:
    """Tries on the first coat he has made. He may have measured wrongly."""
    head = replace(
        LIKENESS, mouth=outlined(oval(6, 27, 4.5, 5.5), INK) + flat(oval(6, 30, 3, 2), RED), hat=TUFT
    )
    shoes = at(158, 333, mirrored(at(12, 0, shoe(GOLD))))
    measure = props.tape("M140 196Q128 230 132 262C136 300 92 296 80 318S40 346 30 326M178 196q12 20 8 44")
    return (
        _fitting_room()
        + shadow(156, 344, 96)
        + shoes
        + at(158, 196, props.huge_coat(), 0.98)
        + measure
        + at(259, 338, props.PINCUSHION, 1.15)
        + at(158, 156, head.draw(), 1.2, -7)
    )


def daughter() -> str:
    """Stands on a cotton reel to stitch the dummy's jacket with a giant needle."""
    pose = Pose(
        neck=(122, 160),
        hip=(116, 222),
        arms=(Arm((54, 200), (92, 218), Fist(20)), Arm((168, 198), (192, 176), Fist(-8))),
        legs=(Leg((106, 256), (104, 282), foot_flip=True), Leg((128, 256), (130, 282))),
        girth=23,
        head_tilt=-6,
        head_scale=1.12,
    )
    bunch = outlined("M32-22C58-26 58 10 48 26Q34 14 34-4Z", INK) + line("M46-12q4 8 2 18", 2.2, SKY)
    bows = mirrored(at(35, -24, hair.bow(GOLD), 0.85, 55))
    head = replace(LIKENESS, hair=Hair(mirrored(bunch), GLOSSY_HAIR + bows))
    outfit = replace(SMART, lower="skirt", lower_cloth=Cloth(MAGENTA, SPOTS), socks=WHITE)
    thread = rod("M198 94C230 40 292 70 262 108S280 150 262 186", 2.4, RED)
    return (
        _fitting_room()
        + shadow(176, 342, 100)
        + at(244, 166, props.dummy())
        + at(117, 346, props.reel(RED, 34), 1.25)
        + figure(pose, head, outfit, under_hands=at(194, 164, props.GIANT_NEEDLE, turn=3) + thread)
    )


PICTURES = family_pictures(FAMILY, father=father, mother=mother, son=son, daughter=daughter)
