"""The Potts family, who paint: fair-haired and merry."""

from dataclasses import replace

from tools.drawing import faces, hair, hats
from tools.drawing.clothes import LONG_SLEEVE, Cloth, Outfit
from tools.drawing.families.shop import Family, family_pictures, shop
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import box
from tools.drawing.hands import Fist
from tools.drawing.heads import Head
from tools.drawing.inks import CRUST, GOLD, GREEN, INK, RED, ROSE, SILVER, SKY, SPOTS, WHITE
from tools.drawing.scenery import shadow
from tools.drawing.shapes import at, line, outlined, rod, solid

PAIL = (
    line("M-20-14C-20-44 20-44 20-14")
    + solid("M-22-14H22L18 24H-18Z", SILVER)
    + outlined("M-22-14H22V-6Q14-10 12 2T4-3T-6 6T-13-5L-21-4Z", RED, 2)
)
BRUSH = (
    rod("M0-16V22", 6, CRUST)
    + outlined("M-12-24L-15-50Q0-56 15-50L12-24Z", RED)
    + outlined(box(-13, -26, 26, 11, 2), SILVER)
)

FAMILY = Family(name="Potts", trade="Painter", colour=GREEN, wall=ROSE, emblem=at(-4, 7, BRUSH, 0.46, 30))
LIKENESS = Head(eyes=faces.MERRY_EYES, hair=hair.parted(GOLD))
OVERALLS = Outfit(top=Cloth(WHITE), sleeve=LONG_SLEEVE, apron=Cloth(WHITE))
FROCK = replace(OVERALLS, top=Cloth(GREEN, SPOTS), lower="skirt", lower_cloth=Cloth(GREEN, SPOTS))


def _ready_to_paint(head: Head, outfit: Outfit, neck_y: float, girth: float) -> str:
    pose = Pose(
        neck=(156, neck_y),
        hip=(156, 256),
        arms=(Arm((94, 226), (86, 256), Fist(90)), Arm((226, neck_y + 46), (246, neck_y), Fist(10))),
        legs=(Leg((138, 300), (134, 326), foot_flip=True), Leg((176, 300), (180, 326))),
        girth=girth,
        head_tilt=5,
    )
    held = at(246, neck_y, at(0, -4, BRUSH), turn=10) + at(86, 290, PAIL, 0.9)
    return shop(FAMILY) + shadow(158, 342, 68) + figure(pose, head, outfit, under_hands=held)


def father() -> str:
    """Ready to paint in his cap."""
    head = replace(LIKENESS, mouth=faces.moustache(GOLD), hat=hats.cap(GREEN))
    return _ready_to_paint(head, replace(OVERALLS, lower="trousers", lower_cloth=Cloth(INK)), 170, 36)


def mother() -> str:
    """Ready to paint in a long dress."""
    return _ready_to_paint(
        replace(LIKENESS, mouth=faces.LIPS, hair=hair.bob(GOLD)), replace(FROCK, lower="long skirt"), 170, 36
    )


def son() -> str:
    """Ready to paint in shorts."""
    return _ready_to_paint(
        replace(LIKENESS, hat=hats.cap(GREEN)), replace(OVERALLS, top=Cloth(SKY), socks=GREEN), 194, 25
    )


def daughter() -> str:
    """Ready to paint in plaits."""
    return _ready_to_paint(replace(LIKENESS, hair=hair.plaits(GOLD)), replace(FROCK, socks=GREEN), 194, 25)


PICTURES = family_pictures(FAMILY, father=father, mother=mother, son=son, daughter=daughter)
