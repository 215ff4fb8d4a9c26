"""The mouse."""

from tools.drawing.animals.animal_card import animal_card
from tools.drawing.animals.features import cheek, eye, furry_limb, grin, long_foot
from tools.drawing.geometry import box, limb, oval
from tools.drawing.hands import OPEN_HAND
from tools.drawing.inks import BLUE, BROWN, BUTTER, CRUST, GOLD, HOOPS, INK, LEAF, RED, ROSE, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import shadow, sunburst
from tools.drawing.shapes import at, dot, line, outlined, rod, solid, with_skin

FUR = "#C4B8AE"
HEAD = (
    outlined(oval(22, -44, 25), FUR, 3)
    + dot(23, -43, 17, ROSE)
    + outlined(oval(-36, -32, 31), FUR, 3)
    + dot(-35, -31, 22, ROSE)
    + solid("M-34 0C-34-38 16-42 32-12Q42 2 58 6C52 28 22 36 0 36C-22 36-34 20-34 0Z", FUR, shade=3)
    + eye(2, -4, 1.05)
    + eye(23, -6, 0.85)
    + cheek(-12, 15)
    + grin(18, 17, 0.8)
    + outlined(box(15, 19, 8, 6), WHITE, 1)
    + line("M42 12l20 12M39 15l13 17M44 4l14-16", 1.2)
    + outlined(oval(58, 6, 6), RED, 2)
)


def _cheese() -> str:
    holes = "".join(
        outlined(oval(x, y, size), CRUST, 1.8)
        for x, y, size in (
            (-52, -18, 9),
            (-16, -30, 7),
            (14, -12, 8),
            (52, -32, 11),
            (74, -4, 8),
            (-24, 0, 6),
        )
    )
    return outlined("M-84-34L44-84Q76-76 84-54Z", BUTTER, 3) + solid(
        "M-84-34L84-54V0H-84Z", GOLD, inside=holes
    )


def mouse() -> Picture:
    """A mouse running home with a huge wedge of cheese."""
    hole = outlined("M232 318V300a23 23 0 0 1 46 0V318Z", INK)
    boards = outlined(box(0, 318, 300, 90), CRUST, 1.8) + line(
        "M0 334H300M50 318l-6 16M240 334l6 20", 1.2, BROWN
    )
    room = outlined(box(0, 294, 300, 24), WHITE, 1.8) + line("M0 300H300", 1.2) + hole + boards
    tail = rod("M100 270C50 290 20 250 32 212C40 188 70 198 58 220", 4.5, ROSE)
    legs = (
        furry_limb(((112, 280), (98, 314), (72, 304)), FUR, 24, 12)
        + at(68, 303, long_foot(ROSE), 0.9, 85)
        + furry_limb(((138, 280), (166, 296), (160, 326)), FUR, 24, 12)
        + at(160, 329, long_foot(ROSE))
    )
    body = solid(
        "M112 164C78 210 78 296 126 296S174 210 160 164Z",
        RED,
        HOOPS,
        inside=outlined("M70 258Q126 272 180 258V310H70Z", BLUE),
    )
    joints = (116, 200), (108, 256), (160, 258)
    far_arm = furry_limb(((156, 214), (186, 268), (226, 258)), FUR, 18, 13)
    far_paw = with_skin(ROSE, at(232, 254, OPEN_HAND, 1.3, -30))
    arm = (
        furry_limb(joints, FUR, 20, 14)
        + outlined(limb(joints, 26, 22, 0, 0.14), RED)
        + with_skin(ROSE, at(165, 257, OPEN_HAND, 1.35, -10))
    )
    art = (
        sunburst(LEAF)
        + room
        + shadow(134, 341, 60)
        + tail
        + legs
        + far_arm
        + body
        + at(204, 254, _cheese(), 0.86, -6)
        + far_paw
        + arm
        + at(152, 130, HEAD, 1.38, -8)
    )
    return animal_card(art, "Mouse", RED, at(1, 6, HEAD, 0.29))


PICTURES: Pictures = {"black-peter/mouse": mouse}
