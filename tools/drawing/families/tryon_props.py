"""The Tryons' needles, shears, machine and cloth."""

from tools.drawing.geometry import box, oval, polar
from tools.drawing.inks import BLUE, BROWN, BUTTER, CRUST, GOLD, GREEN, INK, LATTICE, RED, SILVER, SKY, WHITE
from tools.drawing.shapes import at, dot, flat, line, mirrored, outlined, rod, solid

MAGENTA = "#A8326A"

SHEARS = mirrored(
    at(
        0,
        -26,
        rod("M0 0L0 14" + oval(3, 26, 8, 12), 4, GOLD) + solid("M-6 6Q-11-36 4-72L6 6Z", SILVER, shade=2),
        turn=-19,
    )
) + outlined(oval(0, -26, 3.5), GOLD, 1.8)
GIANT_NEEDLE = solid("M0 84Q-7 20-9-72C-9-94 9-94 9-72Q7 20 0 84Z", SILVER, shade=3) + outlined(
    oval(0, -70, 3.2, 11), SKY, 2
)
BUTTON = outlined(oval(0, 0, 8), GOLD, 2) + "".join(dot(x, y, 1.1) for x in (-2.3, 2.3) for y in (-2.3, 2.3))
PINCUSHION = (
    "".join(
        line("M0-8L{:.1f} {:.1f}".format(*polar(0, -8, 25, angle)), 1.5)
        + outlined(oval(*polar(0, -8, 25, angle), 3), colour, 1.4)
        for angle, colour in ((-145, GOLD), (-110, WHITE), (-75, BLUE), (-38, GOLD))
    )
    + solid(oval(0, -9, 17, 12), RED, shade=3)
    + line("M-4-20q-8 10-2 22M5-20q8 10 2 22", 1.3)
)
HANGING_CLOTH = (
    line("M-44 0V-30M44 0V-30", 2)
    + solid(
        "M-38 0H40V190Q24 198 6 190L4 92L-12 140Q-28 138-42 126Z",
        GREEN,
        inside=line("M4 14V92", 2.2, WHITE, dash="6 5"),
    )
    + rod("M-46 0H46", 4, CRUST)
    + solid(box(-40, -10, 82, 22, 7), GREEN, shade=3)
)
MACHINE = (
    line("M-38-26V-2M-44-3h12", 2.6)
    + at(18, -66, outlined(box(-6, -16, 12, 16), RED, 2) + line("M-8-16h16", 3))
    + line("M12-74L-40-68V-60", 1.4, RED)
    + solid("M-50-62Q-38-70-26-63H22Q42-66 42-44V-6H14Q24-38 4-40H-26V-24H-50Z", INK)
    + line("M-20-53q8-7 16 0t16 0M-43-56v24M28-30v16", 2, GOLD)
    + outlined(box(-56, -6, 108, 7, 2), INK)
    + outlined(oval(46, -48, 11, 19), SILVER)
    + outlined(oval(47, -48, 4, 9), GOLD, 1.8)
)


def tape(path: str) -> str:
    """A tape measure that follows the path."""
    return (
        line(path, 11.5, cap="square")
        + line(path, 8, GOLD, cap="square")
        + line(path, 4, dash="1.1 4.5", cap="butt")
    )


def reel(colour: str, radius: int = 14) -> str:
    """A cotton reel standing on the origin, 40 tall."""
    turns = line("".join(f"M{-radius} {y}l{2 * radius}-3" for y in range(-28, -4, 5)), 1, WHITE)
    ends = "".join(box(-radius - 5, y, 2 * radius + 10, 7, 3) for y in (-40, -7))
    return solid(box(-radius, -35, 2 * radius, 30), colour, shade=3, inside=turns) + outlined(
        ends, CRUST, 2.2
    )


def carpet() -> str:
    """The fitting room's patterned floor."""
    floor = box(0, 298, 300, 100)
    return outlined(floor, BUTTER, 1.8) + flat(floor, MAGENTA, 0.3) + flat(floor, LATTICE, 0.7)


def table(half_width: int, height: int) -> str:
    """A table about the middle of its top."""
    leg = solid(f"M{half_width - 24} 8h15l-4 {height - 8}h-7Z", BROWN, shade=2)
    return (
        mirrored(leg)
        + outlined(box(8 - half_width, 8, half_width * 2 - 16, 11), BROWN)
        + solid(box(-half_width, 0, half_width * 2, 10, 3), CRUST, shade=2)
    )


def dummy() -> str:
    """A dummy wearing a tacked jacket, about its neck. Its feet are 176 below."""
    jacket = "M-8 0Q-36 4-37 18Q-36 40-24 62L-36 104Q-14 112 0 98Q14 112 36 104L24 62Q36 40 37 18Q34 4 8 0Z"
    tacking = line("M-27 16Q-26 40-15 62L-25 98M27 16Q26 40 15 62L25 98", 1.6, WHITE, dash="5 4")
    return (
        rod("M0 90V158M-24 174Q-18 158 0 156Q18 158 24 174", 5, BROWN)
        + outlined(oval(0, -17, 6), BROWN)
        + outlined(box(-8, -12, 16, 16), BUTTER)
        + solid(jacket, BLUE, inside=tacking + line("M0 36V100", 2))
        + mirrored(outlined("M0 40L8 0L20 12L14 17L18 22Z", WHITE, 2))
        + at(0, 52, BUTTON, 0.8)
        + at(0, 76, BUTTON, 0.8)
    )


def huge_coat() -> str:
    """An overcoat about its neck, with sleeves that flop and a hem that pools on the floor."""
    sleeve = solid("M30-2Q62 2 92-14Q112-20 118 4L124 62Q106 72 88 64L84 30Q64 44 40 44Z", GREEN) + outlined(
        "M86 56Q106 63 125 54L127 70Q106 80 86 72Z", MAGENTA
    )
    body = "M0-4Q-44-8-48 14Q-50 80-64 124Q-88 134-74 143Q-40 150-22 140Q0 132 22 140Q40 150 74 143Q88 134 64 124Q50 80 48 14Q44-8 0-4Z"
    tacking = line("M37 20Q40 80 54 130M50 20Q76 18 98 2L106 48", 1.8, WHITE, dash="6 5")
    pocket = outlined("M20 84h26l2 24H22Z", MAGENTA, 2.2)
    lapel = outlined("M0 46L12-8L40 0L28 16L36 24Z", MAGENTA)
    return (
        mirrored(sleeve)
        + solid(body, GREEN, shade=8, inside=line("M0 40V140", 2.2))
        + outlined("M-12-6H12L0 44Z", WHITE)
        + mirrored(tacking + pocket + lapel)
        + "".join(at(6, y, BUTTON) for y in (62, 88, 114))
    )
