"""The carpenter's tools, and things made with them."""

from tools.drawing.geometry import box, oval
from tools.drawing.inks import BLUE, BROWN, BUTTER, CRUST, GOLD, GREEN, INK, RED, SILVER, TAN, WHITE
from tools.drawing.shapes import at, cloud, dot, flat, line, mirrored, outlined, rod, solid

_CURL = "M-13 9C2 14 12 4 9-4C6-13-8-11-8-2C-8 5 2 5 2-1"
SHAVING = line(_CURL, 7.4) + line(_CURL, 3.8, BUTTER)

SAW = (
    solid("M14-17L116-7V9" + "l-4 6l-4.5-5.2" * 12 + "Z", SILVER, shade=0)
    + line("M30-9L106-2", 2.4, WHITE)
    + rod("M0-14L20-15Q30 0 20 15L0 14Z", 6, RED)
)
MALLET = rod("M0 16V-52", 7, BUTTER) + solid(
    "M-29-72Q0-78 29-72L25-40H-25Z", CRUST, inside=line("M-20-64q12-4 24 0t18 0M-18-52q14 4 30-1", 1.2)
)
PLANE = (
    at(4, -20, outlined(box(-4, -24, 8, 28), SILVER, 2), turn=-28)
    + rod("M-30-16L-24-42M32-16V-36", 6, BROWN)
    + solid("M-44 0V-14Q0-28 44-14V0Z", RED, shade=3)
    + outlined(oval(2, -11, 3.5), GOLD, 1.6)
)
TRESTLE = (
    rod("M-18 4L-12 44M18 4L12 44", 5, BROWN)
    + rod("M-24 4L-36 54M24 4L36 54M-30 32H30", 6, CRUST)
    + solid(box(-36, 0, 72, 10, 2), CRUST, shade=2)
)
HAMMER = rod("M0 0V52", 5, CRUST) + outlined("M-15-7H4Q16-6 20 6Q12 0 5 4H-15Z", SILVER, 2.2)
SET_SQUARE = (
    outlined(box(0, 0, 10, 56), SILVER, 2.2)
    + line("M0 20h4M0 28h4M0 36h4M0 44h4", 1.2)
    + outlined(box(-2, -2, 32, 12, 2), RED, 2.2)
)
CHISEL = outlined("M-3 18H3L5 50H-5Z", SILVER, 2) + rod("M0 0V18", 7, BLUE)
SCREWDRIVER = (
    rod("M0-14V-50", 3, SILVER)
    + outlined("M-2-46L-5-54L-3-62H3L5-54L2-46", SILVER, 2)
    + rod("M0 16V-16", 10, RED)
)
BIRD_HOUSE = (
    solid("M-28 0V-44L0-70L28-44V0Z", BUTTER, inside=line("M-14 0v-70M0 0v-70M14 0v-70", 1.1, BROWN))
    + rod("M-36-40L0-73L36-40", 7, RED)
    + dot(0, -34, 12)
    + outlined(oval(0, -31, 9), GOLD, 1.4)
    + dot(-4, -34, 1.6)
    + dot(3, -34, 1.6)
    + outlined("M-4-30h7l-4 6Z", RED, 1.2)
    + rod("M-9-16H9", 2.5, BROWN)
)


def plank(length: float) -> str:
    """A grained board, from its top left."""
    grain = line("M8 6" + "q14-4 28 0t28 0" * 4, 1.1, BROWN, dash="34 12")
    return solid(box(0, 0, length, 13, 1), BUTTER, shade=2, inside=grain)


def bench(width: float, height: float) -> str:
    """A workbench with a vice, from its top left."""
    frame = rod(f"M16 10V{height}M{width - 16} 10V{height}M16 {height - 20}H{width - 16}", 9, BROWN)
    vice = outlined(box(width - 58, 4, 30, 22, 3), BLUE) + rod(f"M{width - 46} 6l6 30", 2.5, SILVER)
    return frame + solid(box(0, 0, width, 17, 2), CRUST, shade=3) + vice


def tool_rack() -> str:
    """Three tools hanging on a batten, about its middle."""
    batten = outlined(box(-46, -5, 92, 12, 2), BROWN)
    return batten + at(-28, -8, HAMMER) + at(2, -10, CHISEL) + at(18, -8, SET_SQUARE, 0.85)


def floorboards() -> str:
    """A boarded floor from y 298, in card coordinates."""
    joints = "".join(f"M{150 + board * 26} 298L{150 + board * 44} 384" for board in range(-6, 7))
    return outlined(box(0, 298, 300, 100), TAN, 1.8) + line(joints, 1.2, BROWN)


def rocking_horse() -> str:
    """A dappled wooden horse facing right, about the lowest point of its rockers."""
    dapples = "".join(
        dot(x, y, 4, BLUE) for x, y in ((-46, -72), (-36, -60), (-52, -58), (36, -66), (48, -78), (46, -58))
    )
    outline = "M-44-88H22Q34-96 38-124Q44-146 64-140L96-112Q100-98 86-98L66-106Q66-76 58-60Q52-46 36-46H-44C-70-48-70-86-44-88Z"
    return (
        outlined("M-58-78C-84-102-104-70-96-44Q-86-50-84-60Q-78-52-76-48Q-76-70-60-68Z", BROWN)
        + mirrored(rod("M40-54L62-18", 11, WHITE))
        + cloud([(48, -141, 8), (37, -132, 8), (32, -119, 8), (28, -106, 8), (22, -95, 7)], BROWN)
        + outlined("M50-138L54-158L64-138Z", WHITE)
        + solid(
            outline,
            WHITE,
            inside=dapples + line("M84-126L72-102", 4, RED) + flat(box(-30, -92, 52, 30, 12), RED),
        )
        + dot(64, -125, 3.2)
        + dot(90, -109, 1.6, INK)
        + rod("M-98-32Q0 24 98-32", 8, GREEN)
        + mirrored(outlined(oval(62, -15, 2.6), GOLD, 1.2))
    )
