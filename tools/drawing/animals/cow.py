"""The cow."""

from tools.drawing.animals.animal_card import animal_card
from tools.drawing.animals.features import cheek, grin, hoofed_limb, merry_eye, wide_eye
from tools.drawing.animals.outdoors import star
from tools.drawing.geometry import oval
from tools.drawing.inks import CRUST, GOLD, GREEN, INK, RED, ROSE, SILVER, SKY, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import fir, ground, sunburst
from tools.drawing.shapes import at, cloud, dot, flat, line, mirrored, outlined, rod, solid

FACE = "M0-44C30-44 36-20 36 16H-36C-36-20-30-44 0-44Z"
HEAD = (
    mirrored(
        outlined("M14-40Q30-44 30-64Q48-42 28-28Z", GOLD)
        + outlined("M30-24Q50-38 68-22Q52-2 32-10Z", INK)
        + flat("M39-19Q50-28 60-21Q50-11 39-19Z", ROSE)
    )
    + solid(FACE, WHITE, inside=flat("M6-46Q0-20 8-4Q20 8 40 2V-46Z", INK))
    + wide_eye(-16, -13, 9, (1, 0))
    + wide_eye(18, -13, 9, (-1, 0))
    + cloud([(-9, -43, 6), (0, -46, 7), (8, -42, 6)], CRUST, 4)
    + solid("M0 2C30 0 44 10 44 26C44 44 24 52 0 52S-44 44-44 26C-44 10-30 0 0 2Z", ROSE, shade=4)
    + mirrored(flat(oval(16, 16, 4, 5.5), INK))
    + grin(0, 29, 1.05)
)
BELL = dot(0, 24, 4.5) + outlined("M-7 0H7Q11 4 14 22H-14Q-11 4-7 0Z", GOLD)


def _village() -> str:
    barn = outlined("M-20 0V-24L0-40L20-24V0Z", RED, 2) + line("M-8-2V-18H8V-2L-8-18M8-18L-8-2", 1.6, WHITE)
    return ground(GREEN, 338) + at(250, 340, barn) + fir(36, 342, 0.6, GREEN) + fir(62, 340, 0.45, GREEN)


def cow() -> Picture:
    """The cow that jumped over the moon."""
    stars = "".join(
        star(*place)
        for place in ((84, 44, 10), (128, 66, 6), (268, 34, 7), (40, 272, 9), (232, 274, 7), (72, 298, 6))
    )
    crescent = (
        solid("M-8-48A49 49 0 1 0 46 16C16 32-14 22-14 4L-6-2L-17-9Q-20-30-8-48Z", GOLD, shade=3)
        + merry_eye(-30, -10)
        + cheek(-33, 8, 7)
        + line("M-25 15q6 7 14 3")
    )
    hide = (
        "M84 124C110 106 160 116 200 122C236 140 226 196 192 204C160 216 120 212 92 198C60 184 60 140 84 124Z"
    )
    patches = flat(
        "M100 108C90 150 130 160 140 138Q156 130 150 108ZM138 186C130 160 172 156 174 178Q186 200 160 214Q136 210 138 186Z",
        INK,
    )
    tail = rod("M78 134Q58 116 74 96", 4, WHITE) + outlined("M72 100Q66 78 92 74Q92 96 72 100Z", INK)
    udder = rod("M112 218l-4 10M124 221v10", 3.5, ROSE) + outlined(oval(120, 207, 19, 15), ROSE)
    far = hoofed_limb(((96, 184), (84, 220), (62, 236)), SILVER, 30, 15) + hoofed_limb(
        ((200, 180), (246, 176), (264, 194)), SILVER, 26, 15
    )
    near = hoofed_limb(((92, 168), (66, 198), (36, 208)), WHITE, 40, 16) + hoofed_limb(
        ((196, 186), (230, 204), (248, 226)), WHITE, 28, 16
    )
    neck = rod("M176 150Q196 176 226 160", 6, RED) + at(200, 168, BELL, 0.95, 18)
    art = (
        sunburst(SKY)
        + stars
        + _village()
        + at(166, 276, crescent, 0.92, 8)
        + tail
        + far
        + udder
        + solid(hide, WHITE, inside=patches)
        + near
        + neck
        + at(208, 104, HEAD, 1.06, 8)
    )
    return animal_card(art, "Cow", RED, at(0, 1, HEAD, 0.33))


PICTURES: Pictures = {"black-peter/cow": cow}
