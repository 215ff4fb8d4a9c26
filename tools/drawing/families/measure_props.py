"""The Measures' dairy things and animals. Whatever stands has its origin in the middle of its base."""

from tools.drawing.geometry import box, oval
from tools.drawing.inks import BLUE, BUTTER, CRUST, GINGER, GOLD, HOOPS, INK, RED, ROSE, SILVER, WHITE
from tools.drawing.lettering import text
from tools.drawing.shapes import at, cloud, dot, flat, line, mirrored, outlined, rod, solid

OPEN_BOTTLE = solid(
    "M-7-52H7V-42Q14-34 14-26V-4Q14 0 10 0H-10Q-14 0-14-4V-26Q-14-34-7-42Z",
    WHITE,
    shade=3,
    inside=flat(box(-14, -52, 28, 13), BUTTER),
)
BOTTLE = OPEN_BOTTLE + outlined(box(-9, -57, 18, 7, 2.5), RED, 2)
CHURN = (
    mirrored(line("M18-80q18-6 13 14", 4))
    + solid(
        "M-32 0V-58L-18-78V-90H18V-78L32-58V0Z",
        SILVER,
        inside=line("M-32-58h64M-18-78h36M-32-8h64", 2) + flat(box(-32, -46, 64, 26), BLUE),
    )
    + text(0, -27, "MILK", 17, WHITE)
    + solid("M-18-88L-24-98H24L18-88Z", SILVER, shade=2)
    + outlined(oval(0, -98, 24, 5), WHITE, 2.2)
)
JUG = rod("M14-34q20 0 14 14q-3 8-12 8", 3, WHITE) + solid(
    "M-14 0Q-24-16-14-32L-22-44H15Q12-36 14-32Q24-16 14 0Z", BLUE, HOOPS, 3
)
SAUCER = solid("M-26-10H26Q20 2 0 2T-26-10Z", RED, shade=2) + outlined(oval(0, -10, 26, 6), WHITE, 2.2)
CAT = (
    rod("M18-6C44-8 24-40 36-54", 6, GINGER)
    + solid(
        "M-16-50C-24-30-20-10-18 0H20C32-20 16-44 6-52Z",
        GINGER,
        inside=flat(oval(-12, -32, 9, 16), WHITE) + line("M12-36l10-3M14-27l12-2M16-18l12 0", 2.4),
    )
    + line("M-6-20V-4", 1.8)
    + outlined(oval(-15, -2, 7, 4.5) + oval(0, -2, 7, 4.5), WHITE, 2)
    + at(
        -8,
        -62,
        solid(
            "M-19-6L-20-28L-7-17H7L20-28L19-6C28 22-28 22-19-6Z",
            GINGER,
            shade=2,
            inside=flat(oval(0, 10, 11, 8), WHITE),
        )
        + outlined("M-3 9v5q3 5 6 0V9Z", RED, 1.2)
        + mirrored(
            line("M5-3q4-6 8 0M0 5q2 7 7 3", 1.8)
            + line("M13 5l16-3M13 9l15 3", 1.2)
            + flat("M11-16l6-6v10Z", ROSE)
        )
        + line("M-4-16v5M4-16v5M0-16v7", 1.8)
        + flat("M-3.5 2h7L0 6Z", INK),
        turn=-10,
    )
)
COW_HEAD = (
    mirrored(
        outlined("M10-30Q30-30 28-52Q20-40 8-40Z", BUTTER)
        + outlined("M22-22Q42-36 52-18Q38-6 22-14Z", INK)
        + flat(oval(37, -20, 8, 4), ROSE)
    )
    + solid("M-24-22C-24-46 24-46 24-22L22 20H-22Z", WHITE, inside=flat(oval(20, -20, 17, 22), INK))
    + mirrored(outlined(oval(11, -12, 6.5, 7.5), WHITE, 1.6))
    + dot(-13, -10, 3.6)
    + dot(9, -10, 3.6)
    + solid(oval(0, 20, 28, 19), ROSE, shade=3)
    + mirrored(flat(oval(10, 13, 3, 4), INK))
    + line("M-14 25Q0 35 14 25", 2)
)
COW = (
    solid("M-16 10Q-24 110 10 114H110V20Q50 24 20-10Z", WHITE, inside=flat(oval(50, 50, 22, 26), INK))
    + rod("M-16 40Q8 52 30 24", 4, RED)
    + outlined("M-5 66Q-5 48 4 48T13 66Z", GOLD, 2)
    + COW_HEAD
)
STABLE_DOOR = solid(box(-44, -92, 88, 92), BLUE, inside=line("M-22 0v-92M0 0v-92M22 0v-92", 1.5)) + outlined(
    box(-47, -97, 94, 10, 2), CRUST
)
# The rest are drawn about the point that they are carried by.
DIPPER = rod("M0-56V16q0 9-8 6", 3.5, GOLD) + at(
    0,
    -56,
    solid(
        "M0 20V-4Q0-12 8-12H20Q28-12 28-4V20Z", SILVER, shade=3, inside=line("M28-3h-9M28 3h-6M28 9h-9", 1.4)
    )
    + outlined(oval(14, 20, 14, 5), WHITE, 2.2),
)
PAIL = (
    line("M-24 34C-24-8 24-8 24 34", 3)
    + cloud([(-14, 32, 7), (0, 30, 9), (14, 32, 7)], WHITE, 4)
    + solid("M-26 34H26L20 78H-20Z", SILVER, inside=flat(box(-26, 50, 52, 12), BLUE))
    + outlined("M-18 33v11q4 6 7 0q2-6 6-5q4 0 4-6", WHITE, 1.8)
)
CRATE = (
    rod("M-38 56V12Q-38 0-26 0H26Q38 0 38 12V56", 2, SILVER)
    + "".join(at(x, 68, BOTTLE, 0.86) for x in (-24, 0, 24))
    + solid(box(-41, 52, 82, 22, 3), RED, shade=3)
    + text(0, 69, "MILK", 16, WHITE)
)
YOKE = solid("M-98 2Q-50-4-26-12H26Q50-4 98 2V11Q50 12 26 14H-26Q-50 12-98 11Z", CRUST, shade=3)


def pour(path: str, x: float, y: float) -> str:
    """A stream of milk along the path, splashing at (x, y)."""
    return rod(path, 4, WHITE) + at(x, y, mirrored(outlined("M8-6q2-10 8-9q3 6-8 9Z", WHITE, 1.5)))
