"""The bear."""

from tools.drawing.animals.animal_card import animal_card
from tools.drawing.animals.features import furry_limb, grin, wide_eye
from tools.drawing.animals.outdoors import drop
from tools.drawing.geometry import box, oval, polar
from tools.drawing.inks import BLUE, BROWN, BUTTER, GINGER, GOLD, GREEN, INK, LEAF, RED, SKY, TAN, WHITE
from tools.drawing.lettering import text
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import fir, ground, shadow, sunburst
from tools.drawing.shapes import at, dot, flat, line, mirrored, outlined, solid

HEAD = (
    mirrored(outlined(oval(40, -38, 18), BROWN, 3) + dot(40, -38, 10, TAN))
    + solid("M0-48C34-48 52-26 54 0C62 30 34 50 0 50S-62 30-54 0C-52-26-34-48 0-48Z", BROWN)
    + mirrored(
        wide_eye(20, -12, 9, (-1, 0)) + line("M13-28q8-6 16 0", 2.4) + flat(oval(39, 14, 9, 7), GINGER, 0.8)
    )
    + outlined(oval(0, 20, 28, 24), TAN, 2.2)
    + grin(0, 21, 1.1)
    + line("M0 12V23", 2.4)
    + outlined("M-11 3Q0-2 11 3Q10 14 0 14T-11 3Z", INK)
    + line("M-5 4h5", 2, WHITE)
)
BEE = (
    outlined(oval(-4, -11, 5, 8), WHITE, 1.5)
    + outlined(oval(4, -10, 4.5, 7), WHITE, 1.5)
    + outlined(oval(0, 0, 12, 8), GOLD, 2)
    + line("M0-7V7M6-6V6", 3)
    + dot(-6.5, -1, 1.5)
)
POT = (
    solid("M-30-34C-58-10-48 40-26 44H26C48 40 58-10 30-34Z", BLUE)
    + outlined(box(-36, -44, 72, 13, 6), SKY)
    + outlined("M-28-44Q0-56 28-44V-26q-5 8-10 0q-4-6-8 0v6q-6 9-11 0v-8q-5-6-10 0q-8 5-9-4Z", GOLD, 2)
    + outlined(box(-31, 8, 62, 22, 5), WHITE, 2)
    + text(0, 24, "HONEY", 12.5, RED)
)


def bear() -> Picture:
    """A bear with a paw fresh from the honey pot."""
    wood = fir(34, 284, 1.4, GREEN) + fir(270, 284, 1.2, GREEN) + ground(LEAF, 286) + shadow(156, 334, 108)
    body = solid("M112 160C76 210 68 300 102 330H210C244 300 236 210 200 160Z", BROWN, shade=8) + flat(
        oval(158, 256, 40, 56), TAN
    )
    sole = (
        outlined(oval(0, 0, 23, 30), BROWN, 3)
        + flat(oval(0, 9, 13, 14), TAN)
        + "".join(dot(*polar(0, 2, 20, angle), 4.8, TAN) for angle in (-125, -90, -55))
    )
    legs = at(
        156,
        0,
        mirrored(furry_limb(((40, 300), (60, 312), (78, 314)), BROWN, 54, 42) + at(84, 308, sole, turn=18)),
    )
    honey = outlined(
        "M-19 0C-22-28 22-28 19 0V16q-4 7-8 0V6q-4-5-7 0v4q-5 7-9 0V4q-7 5-14-4Z", GOLD, 2.2
    ) + line("M-9-10q3-5 8-5", 2.4, WHITE)
    raised = (
        furry_limb(((200, 198), (250, 208), (250, 150)), BROWN, 40, 32)
        + at(250, 146, honey)
        + drop(274, 184, 0, GOLD)
    )
    hugging = furry_limb(((108, 198), (72, 250), (122, 264)), BROWN, 38, 28) + line(
        "M128 259h7M127 268h7", 1.8
    )
    bees = (
        line("M262 66q26 20 4 34t-12 18", 1.4, dash="3 5")
        + at(248, 58, BEE, 1.25, -15)
        + at(92, 42, BEE, 1, 15, True)
    )
    art = (
        sunburst(BUTTER)
        + wood
        + body
        + raised
        + legs
        + at(158, 290, POT)
        + hugging
        + at(154, 126, HEAD, 1.18, -7)
        + bees
    )
    return animal_card(art, "Bear", GREEN, at(0, 1, HEAD, 0.32))


PICTURES: Pictures = {"black-peter/bear": bear}
