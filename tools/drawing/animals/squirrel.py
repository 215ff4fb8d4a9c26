"""The squirrel."""

from tools.drawing.animals.animal_card import animal_card
from tools.drawing.animals.features import cheek, furry_limb, grin, long_foot, wide_eye
from tools.drawing.animals.outdoors import leaf
from tools.drawing.geometry import box, oval
from tools.drawing.hands import OPEN_HAND
from tools.drawing.inks import BROWN, BUTTER, CRUST, GINGER, GOLD, GREEN, INK, LEAF, RED, ROSE, TAN, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import ground, sunburst
from tools.drawing.shapes import at, flat, line, mirrored, outlined, solid, with_skin

RUSSET = "#B9552B"
ACORN = (
    outlined("M-11-2C-13 12-4 18 0 20C4 18 13 12 11-2Z", GOLD, 2.2)
    + line("M0-12l2-6", 3)
    + outlined("M-14 0C-15-17 15-17 14 0Z", BROWN, 2.2)
    + line("M-7-4h0M0-7h0M7-4h0", 2.2, TAN)
)
HEAD = (
    mirrored(
        outlined("M12-30Q14-50 24-56L24-70L30-61L37-68L35-54Q42-38 32-18Z", RUSSET)
        + flat("M20-30Q22-44 29-49Q34-38 30-26Z", ROSE)
    )
    + solid(
        "M0-36C26-36 36-20 38-2C52 22 26 38 0 38S-52 22-38-2C-36-20-26-36 0-36Z",
        RUSSET,
        shade=3,
        inside=flat("M-50 18Q-22 2 3 8Q24 2 50 18V44H-50Z", BUTTER),
    )
    + wide_eye(-13, -8, 9.5, (2, -3))
    + wide_eye(19, -8, 9.5, (1, -3))
    + cheek(-25, 20, 7)
    + cheek(30, 19, 6.5)
    + grin(3, 17, 0.9)
    + outlined(box(-1.5, 19, 9, 7), WHITE, 1.2)
    + outlined("M-3 6H9L3 13Z", INK, 2)
)
TAIL = "M156 296C80 312 44 262 70 208C78 190 72 182 62 186Q40 192 36 166C34 120 70 84 106 98C150 116 138 172 126 206C118 236 128 250 156 250Z"


def squirrel() -> Picture:
    """A squirrel juggling acorns on a tree stump."""
    leaves = "".join(
        leaf(*place)
        for place in (
            (24, 326, -20, RED),
            (70, 338, -160, GOLD),
            (246, 334, -30, GINGER),
            (256, 276, -70, RED),
            (24, 240, 60, GOLD),
            (76, 40, 30, RED),
        )
    )
    stump = (
        solid(
            "M126 306V330Q122 344 106 352H250Q234 344 230 330V306Z",
            BROWN,
            inside=line("M144 322v24M170 326v26M208 324v22", 1.6),
        )
        + outlined(oval(178, 306, 52, 12), TAN)
        + line(oval(178, 306, 36, 7), 1.2, BROWN)
    )
    tail = solid(
        TAIL,
        RUSSET,
        shade=7,
        inside=line("M130 278C70 270 96 220 104 180S84 112 60 150", 15, CRUST)
        + line("M70 250l8 6M76 222l6 8M122 150l-6 8M112 116l-2 9", 1.6),
    )
    haunch = outlined(oval(27, 276, 21, 24), RUSSET, 3) + at(22, 297, long_foot(RUSSET), 0.85)
    body = solid(
        "M-22 186C-42 230-42 298 0 298S42 230 22 186Z", RUSSET, inside=flat(oval(0, 256, 19, 36), BUTTER)
    )
    arm = furry_limb(((22, 214), (54, 234), (72, 208)), RUSSET, 18, 13) + with_skin(
        RUSSET, at(75, 204, OPEN_HAND, 1.15, -45)
    )
    acorns = line("M262 170C276 20 130 10 128 76", 1.6, dash="2 7") + "".join(
        at(x, y, ACORN, 1.2, turn)
        for x, y, turn in ((260, 170, 10), (254, 96, 35), (206, 44, -10), (146, 52, -40))
    )
    art = (
        sunburst(LEAF)
        + ground(GREEN, 304)
        + leaves
        + stump
        + at(16, 2, tail)
        + at(178, 0, mirrored(haunch) + body + mirrored(arm))
        + at(182, 158, HEAD, 1.14, 4)
        + acorns
    )
    return animal_card(art, "Squirrel", RED, at(0, 5, HEAD, 0.33))


PICTURES: Pictures = {"black-peter/squirrel": squirrel}
