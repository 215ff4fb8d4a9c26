"""The Gammons' stock and fittings. Whatever stands has its origin in the middle of its base."""

from tools.drawing.geometry import box, oval, polar, polyline
from tools.drawing.inks import (
    BLUE,
    BROWN,
    BUTTER,
    CRUST,
    GINGER,
    GOLD,
    GREEN,
    INK,
    LEAF,
    RED,
    ROSE,
    SILVER,
    SKY,
    WHITE,
)
from tools.drawing.lettering import text
from tools.drawing.shapes import at, cloud, dot, flat, line, mirrored, outlined, rod, solid

LABELS = (RED, GREEN, BLUE)

WEDGE = (
    solid("M-24 0V-18L24-24V0Z", GOLD, shade=3)
    + outlined("M-24-18L10-36Q22-34 24-24Z", BUTTER)
    + flat(oval(-12, -8, 3.5) + oval(2, -13, 3) + oval(14, -8, 4.5) + oval(8, -28, 4, 2), GINGER)
)
CHEESE = (
    solid("M-48-44V-10C-48 4 48 4 48-10V-44Z", RED)
    + outlined(oval(0, -44, 48, 14), BUTTER)
    + outlined("M0-45L-22-31V0L0-10L30-2V-33Z", GOLD, 2.2)
    + line("M0-45V-10", 1.8)
    + flat(
        oval(-11, -26, 4, 5) + oval(-13, -12, 3) + oval(11, -30, 4) + oval(20, -15, 5) + oval(7, -17, 2.5),
        GINGER,
    )
)
KNIFE = solid("M-5-14V-84Q16-66 14-14Z", SILVER, shade=3) + rod("M0-12V16", 7, BROWN)
BARREL = solid(
    "M-36 0Q-46-34-36-68H36Q46-34 36 0Z",
    CRUST,
    inside=line("M-20 0q-6-34 0-68M0 0v-68M20 0q6-34 0-68", 1.5) + rod("M-44-54H44M-44-14H44", 3, SILVER),
)
# Hangs from its origin.
HAM = (
    rod("M0-14V16", 5, WHITE)
    + cloud([(-4, -15, 4), (4, -15, 4)], WHITE, 4)
    + solid(
        "M-6 12H6C12 28 27 38 26 62H-26C-27 38-12 28-6 12Z",
        GINGER,
        inside=line("M-18 34l22 22M-8 24l30 30M18 34L-4 56M8 24l-30 30", 1.2, BUTTER),
    )
    + outlined(oval(0, 62, 26, 14), WHITE)
    + flat(oval(0, 62, 21, 10), ROSE)
    + outlined(oval(0, 62, 5, 3.5), WHITE, 1.6)
)
WEIGHT = line(oval(0, -23, 5), 3) + outlined("M-12 0L-8-19H8L12 0Z", INK) + text(0, -4, "1", 13, WHITE)
SWEET_JAR = (
    solid(
        "M-14-54H14Q24-50 24-40V-6Q24 0 18 0H-18Q-24 0-24-6V-40Q-24-50-14-54Z",
        SKY,
        shade=2,
        inside="".join(
            outlined(
                oval(-16 + column * 11 + row % 2 * 5, -7 - row * 10, 5.5),
                (RED, GOLD, WHITE, GREEN)[(column + row * 2) % 4],
                1.4,
            )
            for row in range(4)
            for column in range(4)
        ),
    )
    + outlined(oval(0, -65, 5), RED, 2)
    + outlined(box(-17, -62, 34, 9, 3), RED)
)
STOOL = rod("M-22-40L-30-2M22-40L30-2M-26-18H26", 5, CRUST) + solid(box(-36, -48, 72, 10, 4), CRUST, shade=2)


def tin(colour: str) -> str:
    """A tin 26 wide and 30 tall, with a fruit on its label."""
    label = (
        flat(box(-13, -26, 26, 22), colour)
        + dot(0, -15, 7.5, WHITE)
        + dot(0, -14, 4.2, GINGER)
        + line("M0-18l2-2", 1.8, GREEN)
    )
    return solid(box(-13, -30, 26, 30, 2), SILVER, inside=label + line("M-13-26h26M-13-4h26", 1.2))


def tin_pyramid(rows: tuple[int, ...]) -> str:
    """A stack with this many tins in each row, from the bottom up."""
    return "".join(
        at((place - (count - 1) / 2) * 27, -30 * row, tin(LABELS[row % 3]))
        for row, count in enumerate(rows)
        for place in range(count)
    )


def shelf() -> str:
    """A short shelf of tins and sweets."""
    return (
        rod("M-36 6v10M36 6v10", 2, BROWN)
        + at(-26, 0, SWEET_JAR, 0.7)
        + at(24, 0, tin_pyramid((2, 1)), 0.8)
        + outlined(box(-50, 0, 100, 7), CRUST, 2.2)
    )


def scales(left: str, right: str) -> str:
    """A brass balance with something in each pan."""
    chains = line("M38-98L16-40M38-98L60-40", 1.8)
    pan = solid("M14-40H62Q58-26 38-26T14-40Z", GOLD, shade=3)
    return (
        mirrored(chains)
        + at(-38, -40, left)
        + at(38, -40, right)
        + mirrored(pan + rod("M0-104Q22-108 39-98", 4, GOLD))
        + rod("M0-10V-116", 5, GOLD)
        + solid("M-22 0Q-20-14 0-15Q20-14 22 0Z", GOLD, shade=3)
        + outlined(oval(0, -104, 6), RED, 2)
    )


def counter(colour: str) -> str:
    """A panelled counter right across the card, with its top at y 272."""
    panels = "".join(line(box(x, 294, 76, 46, 4), 2, GOLD) for x in (24, 112, 200))
    return (
        solid(box(0, 280, 300, 110), colour)
        + panels
        + text(150, 325, "TEA", 22, BUTTER)
        + at(62, 331, WEDGE, 0.8)
        + at(238, 332, tin(RED))
        + outlined(box(0, 272, 300, 11), CRUST)
    )


def bicycle(colour: str) -> str:
    """A delivery bicycle in card coordinates: saddle at (108, 244), handlebar at (186, 218)."""
    spokes = "".join(polyline([(0, 0), polar(0, 0, 33, turn)]) for turn in range(0, 360, 30))
    wheel = line(spokes, 1.1) + rod(oval(0, 0, 33), 2.5, WHITE) + line(oval(0, 0, 36), 4)
    return (
        at(66, 306, wheel)
        + at(230, 306, wheel)
        + rod("M66 306L112 262H204L134 308ZM134 308L106 246M230 306L204 262L196 220", 4, colour)
        + outlined(oval(134, 308, 10), SILVER, 2)
        + rod("M134 308l12 14h10", 2, SILVER)
        + rod("M198 222Q192 216 158 222", 3.5, SILVER)
        + solid(box(88, 240, 38, 11, 5), BROWN, shade=2)
    )


def basket() -> str:
    """A wicker basket heaped with an order."""
    weave = "".join(
        f"M-40 {y}h80" + "".join(f"M{x + y % 16} {y}v8" for x in range(-48, 40, 16)) for y in range(-40, 0, 8)
    )
    return (
        cloud([(-22, -88, 7), (-13, -92, 7), (-27, -78, 6)], GREEN, 4)
        + rod("M-14-44L-20-80M-8-44L-13-82", 4, LEAF)
        + at(16, -66, WEDGE, 0.85, 6)
        + at(16, -38, tin(RED), turn=6)
        + at(-14, -36, tin(BLUE), turn=-12)
        + solid("M-36-42H36L28 0H-28Z", CRUST, inside=line(weave, 1.3, BROWN))
        + rod("M-36-42H36", 4, CRUST)
    )
