"""The Fins, who sell fish: long-faced and round-eyed."""

from dataclasses import replace

from tools.drawing import faces, hair, hats
from tools.drawing.clothes import LONG_SLEEVE, Cloth, Outfit
from tools.drawing.families.shop import Family, family_pictures, shop
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import oval
from tools.drawing.hands import Fist
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, CRUST, INK, RED, SKY, SPOTS, STRIPES, WHITE
from tools.drawing.scenery import shadow
from tools.drawing.shapes import at, dot, flat, line, mirrored, outlined, rod, solid

SCALES = "".join(
    f"M{x} {y}q-6 4 0 9" for x, y in ((16, -9), (16, 2), (4, -4), (4, 7), (-8, -9), (-8, 1), (-20, -4))
)
FISH = (
    outlined("M-36 0L-62-19Q-53 0-62 19ZM-12-15Q0-36 20-18ZM-8 15Q0 30 12 17Z", BLUE)
    + solid(
        "M-42 0C-10-26 36-28 58-3L48 2L57 7C34 26-10 24-42 0Z",
        SKY,
        inside=flat("M-44-4Q10-6 60-14V-30H-44Z", BLUE, 0.7),
    )
    + line("M30-16Q20 0 30 17" + SCALES, 1.4)
    + outlined(oval(40, -5, 5), WHITE, 1.6)
    + dot(41, -5, 2.2)
)
CRAB_SIDE = (
    rod("M14-4q14-2 13-16M16 3l14 2M14 7l12 8", 2, RED)
    + outlined("M27-16C14-20 18-36 24-36l3 10l5-9C39-30 36-18 27-16Z", RED, 2)
    + line("M6-10v-7")
    + outlined(oval(6, -19, 4), WHITE, 1.6)
    + dot(6, -19, 1.7)
)
CRAB = mirrored(CRAB_SIDE) + solid(oval(0, 0, 20, 13), RED, shade=3) + line("M-6 1q6 6 12 0", 1.8, WHITE)
PLATE = outlined("M-38 12H38Q0 28-38 12Z", WHITE)
BARREL = solid(
    "M-24-28H24Q34 0 24 28H-24Q-34 0-24-28Z",
    CRUST,
    inside=line("M-10-28q-5 28 0 56M10-28q5 28 0 56", 1.3) + line("M-32-15h64M-32 15h64", 4),
)

FAMILY = Family(name="Fin", trade="Fishmonger", colour=BLUE, wall=SKY, emblem=at(1, 0, FISH, 0.34, -25))
LIKENESS = Head(
    outline=faces.LONG_FACE,
    nose=faces.SHARP_NOSE,
    eyes=faces.WIDE_EYES,
    mouth=faces.SMILE,
    hair=hair.parted(INK),
)
OVERALLS = Outfit(top=Cloth(WHITE), sleeve=LONG_SLEEVE, apron=Cloth(BLUE, STRIPES))
FROCK = replace(OVERALLS, top=Cloth(BLUE, SPOTS), lower="skirt", lower_cloth=Cloth(BLUE, SPOTS))


def _showing_the_catch(head: Head, outfit: Outfit, neck_y: float, girth: float) -> str:
    pose = Pose(
        neck=(156, neck_y),
        hip=(156, 256),
        arms=(Arm((88, 232), (100, 256)), Arm((226, neck_y + 46), (246, neck_y), Fist())),
        legs=(Leg((138, 300), (134, 326), foot_flip=True), Leg((176, 300), (180, 326))),
        girth=girth,
        head_tilt=-4,
    )
    held = at(246, neck_y + 42, FISH, 1.1, 90) + at(102, 234, CRAB + PLATE, 0.95)
    barrel = at(52, 306, at(-6, -34, FISH, 0.5, -105) + at(10, -30, FISH, 0.5, -70) + BARREL)
    return shop(FAMILY) + barrel + shadow(158, 342, 68) + figure(pose, head, outfit, under_hands=held)


def father() -> str:
    """Shows the catch in his boater."""
    head = replace(LIKENESS, mouth=faces.moustache(INK, faces.SMILE), hat=hats.boater(BLUE))
    outfit = replace(
        OVERALLS, lower="trousers", lower_cloth=Cloth(INK), trimmings=at(0, 10, hair.bow(RED), 0.9)
    )
    return _showing_the_catch(head, outfit, 170, 31)


def mother() -> str:
    """Shows the catch in a long dress."""
    return _showing_the_catch(
        replace(LIKENESS, hair=hair.bun(INK)), replace(FROCK, lower="long skirt"), 170, 31
    )


def son() -> str:
    """Shows the catch in shorts."""
    return _showing_the_catch(
        replace(LIKENESS, hat=hats.boater(BLUE)), replace(OVERALLS, socks=BLUE), 194, 25
    )


def daughter() -> str:
    """Shows the catch in plaits."""
    return _showing_the_catch(replace(LIKENESS, hair=hair.plaits(INK)), replace(FROCK, socks=BLUE), 194, 25)


PICTURES = family_pictures(FAMILY, father=father, mother=mother, son=son, daughter=daughter)
