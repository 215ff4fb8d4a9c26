"""The frog."""

from tools.drawing.animals.animal_card import animal_card
from tools.drawing.animals.features import furry_limb, grip, wide_eye
from tools.drawing.geometry import box, oval
from tools.drawing.hands import OPEN_HAND
from tools.drawing.inks import BLUE, BROWN, BUTTER, CRUST, GREEN, INK, RED, ROSE, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import sunburst, waves
from tools.drawing.shapes import at, clip, dot, flat, line, mirrored, outlined, solid, with_skin

SKIN_GREEN = "#74AB4F"
MOUTH = "M-42 4Q0 18 42 4Q32 36 0 36T-42 4Z"
HEAD = (
    mirrored(outlined(oval(31, -32, 22), SKIN_GREEN, 3))
    + solid("M0-32C44-32 66-14 66 8C66 34 34 46 0 46S-66 34-66 8C-66-14-44-32 0-32Z", SKIN_GREEN)
    + mirrored(
        dot(31, -32, 20.5, SKIN_GREEN)
        + wide_eye(31, -33, 14.5, (-2, 0))
        + dot(7, -5, 1.8)
        + flat(oval(52, 8, 8, 7), ROSE)
    )
    + flat(MOUTH, INK)
    + clip(MOUTH, flat(oval(0, 36, 22, 13), RED))
    + line(MOUTH, 2.4)
)
BANJO = (
    outlined(box(-6, -118, 12, 96), BROWN)
    + line("M-13-130H13M-13-121H13", 3.4)
    + outlined(box(-9, -138, 18, 24, 5), CRUST)
    + outlined(oval(0, 0, 35), RED, 3)
    + outlined(oval(0, 0, 27), WHITE, 2)
    + line("M-3-28V14M3-28V14", 1)
    + line("M-3-114V-30M3-114V-30", 0.9, BUTTER)
    + line("M-8 15H8", 4)
)
NOTE = flat(oval(0, 0, 6.5, 5), INK) + line("M5.5 0V-22q2 7 9 9", 2.4)


def frog() -> Picture:
    """A frog singing to his banjo on a lily pad."""
    rush = (
        line("M0 0V-112", 3, GREEN)
        + outlined(box(-5.5, -102, 11, 34, 5.5), BROWN, 2)
        + outlined("M0 0Q2-44 20-66Q14-30 4 0Z", GREEN, 1.5)
    )
    pond = (
        at(30, 280, rush, 1, -2)
        + at(50, 280, rush, 0.75, 4)
        + at(274, 280, rush, 0.7, 0, True)
        + waves(264, BLUE)
        + line("M20 346q10 6 20 0M256 346q10 6 20 0M18 288q10 6 20 0", 2, WHITE)
    )
    pad = solid("M156 288C300 288 300 340 190 345L166 330L160 346C10 346 10 288 156 288Z", GREEN)
    webbed = outlined("M-6-8L36-14Q28-6 42 0Q28 2 32 13L-6 8Z", SKIN_GREEN) + line(
        "M12-4L30-10M12 0H34M12 4L26 9", 1.3
    )
    leg = (
        furry_limb(((22, 290), (52, 268), (74, 250)), SKIN_GREEN, 36, 26)
        + furry_limb(((74, 250), (70, 280), (52, 314)), SKIN_GREEN, 26, 14)
        + at(54, 316, webbed, 1.1, 4)
    )
    body = solid(
        "M-34 160C-56 210-60 308 0 308S56 210 34 160Z", SKIN_GREEN, inside=flat(oval(0, 250, 34, 60), BUTTER)
    )
    bow = mirrored(outlined("M0 0L20-9V13Z", RED, 2.2)) + outlined(oval(0, 1, 4.5), RED, 2)
    fretting = furry_limb(((188, 196), (226, 236), (228, 202)), SKIN_GREEN, 17, 13)
    strumming = furry_limb(((118, 194), (80, 226), (122, 248)), SKIN_GREEN, 17, 13) + with_skin(
        SKIN_GREEN, at(126, 249, OPEN_HAND, 1.25, 15)
    )
    music = at(254, 96, NOTE, 1.2, 10) + at(232, 50, NOTE, 1, -8) + at(84, 52, NOTE, 1, -14)
    art = (
        sunburst(ROSE)
        + pond
        + pad
        + at(154, 0, mirrored(leg) + body)
        + fretting
        + at(144, 254, BANJO, 1, 58)
        + strumming
        + grip(226, 203, SKIN_GREEN, 58, flip=True)
        + at(152, 126, HEAD + at(0, 51, bow), 1.12, -7)
        + music
    )
    return animal_card(art, "Frog", GREEN, at(0, 1, HEAD, 0.31))


PICTURES: Pictures = {"black-peter/frog": frog}
