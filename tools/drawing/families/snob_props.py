"""The Snobs' boots, benches and tools."""

from tools.drawing.geometry import box, oval
from tools.drawing.inks import BLUE, BROWN, BUTTER, CRUST, GOLD, GREEN, INK, RED, SILVER, TAN, WHITE
from tools.drawing.lettering import text
from tools.drawing.shapes import at, dot, line, outlined, rod, solid

SLATE = "#3B3F4A"

HAMMER = rod("M0 16V-48", 6, CRUST) + solid(
    "M-26-42Q-22-62 0-62H12L16-65H26V-42H16L12-46H-6Q-18-50-26-42Z", SILVER, shade=3
)
AWL = outlined("M-2-14L0-46L2-14Z", SILVER, 2) + outlined("M-4-17H4L8 12Q0 26-8 12Z", CRUST)
NEEDLE = outlined("M0-34Q2 0 3.5 26Q0 36-3.5 26Q-2 0 0-34Z", SILVER, 1.8) + line("M0 22v5", 1.6)
LAST = solid("M-7 0V62Q-8 76-26 78V86H26V78Q8 76 7 62V0Z", SLATE, shade=3) + line("M-2 20V60", 1.6, SILVER)
STOOL = rod("M-22 6L-30 52M22 6L30 52M-26 32H26", 6, CRUST) + solid(box(-36, -4, 72, 12, 5), CRUST, shade=3)
SHOE_BRUSH = (
    outlined("M-22 4L-25 19H25L22 4Z", INK)
    + line("M-16 9l-1 8M-8 9v8M0 9v8M8 9v8M16 9l1 8", 1.2, WHITE)
    + solid(box(-26, -6, 52, 12, 6), CRUST, shade=3)
)
POLISH = (
    solid("M-26-18V0Q0 9 26 0V-18Z", GOLD, shade=3)
    + outlined(oval(0, -18, 26, 7), SILVER)
    + outlined(oval(0, -18, 20, 4), RED, 1.5)
    + text(0, 0, "POLISH", 9.5)
)
GLEAM = outlined("M0-13Q2-2 11 0Q2 2 0 13Q-2 2-11 0Q-2-2 0-13Z", WHITE, 1.6)
SLIPPER = (
    outlined("M-28-22L-22 0H-16L-14-18Z", INK)
    + solid("M-27-40Q-12-20 2-17L11-22Q20-12 33-8Q38-1 30 0H4Q-6-2-14-16Q-34-18-27-40Z", RED, shade=3)
    + outlined(oval(13, -17, 5), GOLD, 2)
)


def boot(colour: str) -> str:
    """A laced boot pointing right, about the middle of its sole. It is 66 tall."""
    seams = line("M20-24Q12-16 14-6M-28-26Q-12-24-10-6", 1.3, BUTTER, dash="2.5 3") + line(
        "M-28-59H6", 5, GOLD
    )
    laces = "".join(f"M{x} {y}l9 5m0-5l-9 5" for x, y in ((-7, -52), (-7, -44), (-5, -36)))
    return (
        solid(
            "M-27-66Q-12-62 4-66Q0-30 18-26C40-26 40-12 37-7H-27Q-32-20-25-36Z", colour, shade=4, inside=seams
        )
        + line(laces, 1.6, WHITE)
        + line("M23-21q7 0 9 5", 2, WHITE)
        + outlined("M-28-8H39Q40 0 30 0H4L-8-4V0H-27Z", BROWN, 2.2)
    )


def floorboards() -> str:
    """Nailed planks."""
    joints = "M0 311H300M0 327H300M0 346H300M70 298v13M206 298v13M130 311v16M262 311v16M44 327v19M196 327v19"
    nails = "".join(
        dot(x, y, 1.1, BROWN)
        for x, y in ((65, 304), (211, 304), (125, 319), (267, 319), (39, 336), (201, 336))
    )
    return outlined(box(0, 298, 300, 100), TAN, 1.8) + line(joints, 1.3, BROWN) + nails


def shelf(*colours: str) -> str:
    """A row of small boots on a plank that starts at the origin."""
    width = len(colours) * 38
    boots = "".join(at(17 + index * 38, 0, boot(colour), 0.5) for index, colour in enumerate(colours))
    brackets = outlined(f"M8 6v14l12-14ZM{width - 8} 6v14l-12-14Z", CRUST, 2)
    return boots + brackets + outlined(box(0, 0, width, 7), CRUST, 2.2)


def bench() -> str:
    """A workbench about the middle of its top. Its feet are 74 below."""
    return (
        rod("M-44 12V72M44 12V72M-44 54H44", 8, CRUST)
        + solid(box(-50, 8, 100, 22), CRUST, shade=3)
        + outlined(box(-22, 14, 44, 11), BUTTER, 1.8)
        + dot(0, 19.5, 2.4)
        + solid(box(-58, 0, 116, 10, 2), BROWN, shade=2)
    )


def shoeboxes() -> str:
    """A wobbling pile standing on the origin, with a slipper on top."""
    pile = "".join(
        at(
            x,
            -index * 27,
            solid(box(-28, -24, 56, 24), colour, shade=3)
            + outlined(box(-31, -27, 62, 8), WHITE, 2.2)
            + at(-1, -3, boot(WHITE), 0.22),
            turn=turn,
        )
        for index, (x, turn, colour) in enumerate(((0, 0, BLUE), (6, 3, GOLD), (-1, -3, GREEN), (7, 4, BLUE)))
    )
    return pile + at(7, -109, SLIPPER, turn=4)
