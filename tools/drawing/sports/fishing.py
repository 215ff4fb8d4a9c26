"""Fishing."""

from tools.drawing import faces, hair
from tools.drawing.clothes import LONG_SLEEVE, Cloth, Outfit, shoe
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import box, oval
from tools.drawing.hands import Fist
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, BROWN, CRUST, GINGER, GOLD, GREEN, LEAF, RED, SILVER, SKY, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import sunburst, waves
from tools.drawing.shapes import at, dot, flat, line, outlined, rod, solid
from tools.drawing.sports.overprints import TEAL
from tools.drawing.sports.sport_card import sport_card

FISH = (
    outlined("M22 0L48-16Q41 0 48 16ZM-8-14Q6-30 16-10ZM-2 14Q8 26 14 10Z", RED, 2.2)
    + solid(
        "M-36 0C-22-24 14-22 30 0C14 22-22 24-36 0Z",
        GOLD,
        shade=4,
        inside=line("M-15-16Q-7 0-15 16M-2-9q5 4 0 8q5 4 0 8M9-7q5 4 0 7q5 4 0 7", 1.4),
    )
    + outlined(oval(-23, -4, 4.5), WHITE, 1.4)
    + dot(-24, -4, 2.2)
)
SOU_WESTER = solid("M-32-28C-34-66 32-66 32-30Z", GOLD) + solid(
    "M-52-6Q-46-34 0-36Q36-38 50-24Q0-30-52-6Z", GOLD, shade=2
)


def _jetty() -> str:
    piles = rod("M36 272V340M126 272V340", 11, BROWN)
    deck = solid(
        box(0, 256, 152, 16, 2), CRUST, inside=line("M28 256v16M56 256v16M84 256v16M112 256v16", 1.4)
    )
    pail = line("M26 228C24 204 60 204 58 228", 2) + solid("M24 226H60L56 256H28Z", SILVER, shade=4)
    return piles + deck + pail


def fishing() -> Picture:
    """A girl on a jetty landing a big fish."""
    pose = Pose(
        neck=(104, 172),
        hip=(106, 242),
        arms=(Arm((92, 230), (144, 220), Fist(35)), Arm((146, 210), (162, 194), Fist(35))),
        legs=(Leg((150, 244), (146, 294), 10), Leg((174, 238), (180, 284), -12)),
        head_tilt=-8,
    )
    head = Head(details=faces.FRECKLES, hair=hair.plaits(GINGER, BLUE), hat=SOU_WESTER)
    outfit = Outfit(top=Cloth(RED), sleeve=LONG_SLEEVE, socks=GREEN, shoe=shoe(GREEN))
    tackle = (
        line("M242 56V170", 1.6)
        + rod("M134 234L176 174Q212 36 242 56", 3, BROWN)
        + outlined(oval(160, 214, 7), SILVER, 2)
        + dot(160, 214, 2)
    )
    bobber = solid(oval(254, 124, 7), WHITE, shade=0, inside=flat(box(246, 115, 16, 9), RED))
    drips = "".join(
        at(x, y, outlined("M0-7Q8 5 0 5T0-7Z", WHITE, 1.5)) for x, y in ((222, 232), (226, 256), (278, 240))
    )
    river = outlined("M0 270Q150 250 300 262V300H0Z", LEAF, 1.8) + waves(288, SKY, 12)
    art = (
        sunburst(SKY)
        + river
        + _jetty()
        + waves(324, BLUE)
        + at(12, 0, figure(pose, head, outfit, under_hands=tackle))
    )
    art += bobber + at(251, 208, FISH, 1.25, 95) + drips
    return sport_card(art, "Fishing", TEAL, at(-2.5, 0, FISH, 0.46, 15))


PICTURES: Pictures = {"old-maid/fishing": fishing}
