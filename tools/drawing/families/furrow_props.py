"""The Furrows' tools and animals. Whatever stands has its origin on the ground."""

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
    RED,
    ROSE,
    SILVER,
    SKY,
    WHITE,
)
from tools.drawing.shapes import at, cloud, dot, flat, line, mirrored, outlined, rod, solid

PITCHFORK = rod("M0 116V-36", 5, BROWN) + rod("M-17-98V-54Q-17-38 0-38T17-54V-98M0-32V-102", 3, SILVER)
HAY = solid(
    "M-44 14l8-12l-11-2l13-7l-6-9l14 1l1-10l12 6l9-8l7 7l13-6l1 10l15-1l-6 10l12 7l-11 2l7 13l-14-6l-2 12l-10-11l-7 8l-7-9l-11 10l-2-10l-11 11v-11Z",
    GOLD,
) + line("M-26-3l9-7M-10 1l4-10M8 0L5-9M23 0l-7-9", 1.5, BROWN)
EAR_OF_WHEAT = (
    line("M0-34V-50M-3-30l-5-16M3-30l5-16", 1.2)
    + outlined("M0-24Q-7-32 0-41Q7-32 0-24Z", GOLD, 1.6)
    + "".join(at(0, y, mirrored(outlined("M0 0Q-10-2-9-13Q0-10 0 0Z", GOLD, 1.6))) for y in (-18, -9, 0))
)
SHEAF = (
    "".join(
        at(0, -34, rod("M0 0V-28", 2, GOLD) + at(0, -28, EAR_OF_WHEAT, 0.85), turn=lean)
        for lean in (-30, 30, -15, 15, 0)
    )
    + solid("M-8-36H8L22 0H-22Z", GOLD, inside=line("M-4-34l-8 34M0-34V0M4-34l8 34", 1.4))
    + rod("M-9-36H9", 4, RED)
)
CHICK = (
    line("M-3-6V0h3M3-6V0h4", 1.6)
    + outlined("M10-24l8 3l-8 3Z", GINGER, 1.4)
    + cloud([(-1, -12, 8), (5, -22, 6), (-9, -15, 3)], BUTTER, 3.6)
    + dot(7, -23, 1.4)
    + line("M-5-13q3 5 7 0", 1.3)
)
PIGLET = (
    line("M-30-30q-14 2-12-8q4-7 7-1q0 7-13 1", 2.4)
    + solid(oval(-4, -22, 30, 23), ROSE)
    + rod("M10-12l12 8M28-16l12 6", 7, ROSE)
    + at(
        20,
        -42,
        mirrored(solid("M6-18Q18-36 30-28Q30-14 20-8Z", ROSE, shade=2))
        + solid(oval(0, 0, 24, 22), ROSE, shade=3),
    )
    + flat(oval(6, -35, 5, 4), RED, 0.35)
    + outlined(oval(27, -39, 11, 8), ROSE, 2.2)
    + flat(oval(27, -39, 10, 7), RED, 0.35)
    + line("M23-40v3M31-40v3", 3)
    + line("M11-49q4-6 8 0M29-51q3-5 7 0M12-31q6 8 15 4", 2)
)
LAMB = (
    rod("M-14-26l-3 24M-4-24l1 22M16-24l-1 22M25-26l4 24", 4, WHITE)
    + line("M-17 0h1M-3 0h1M15 0h1M29 0h1", 8)
    + cloud(
        [
            *((x + 5, y * 0.65 - 40, 10) for x, y in (polar(0, 0, 23, turn) for turn in range(0, 360, 36))),
            (5, -40, 20),
            (38, -54, 6),
        ],
        WHITE,
    )
    + line("M2-38a4 4 0 1 0 6-4M18-46a4 4 0 1 1 4 6M-12-34a4 4 0 0 0 6 3", 1.4)
    + rod("M-24-54Q-12-50-3-60", 3.5, BLUE)
    + solid("M-38-78C-34-88-8-92-2-76C2-58-18-54-30-62Q-42-68-38-78Z", WHITE, shade=3)
    + outlined("M-6-75Q14-80 18-64Q2-60-6-75Z", ROSE, 2.2)
    + cloud([(-17, -88, 5), (-9, -87, 6), (-3, -82, 4)], WHITE, 4)
    + line("M-24-77q4 5 9 0M-37-70q8 6 14 2", 1.8)
    + flat(oval(-13, -67, 4.5, 3.5), RED, 0.32)
    + dot(-36, -79, 2.6)
)
FEEDING_BOTTLE = (
    rod("M0-36v-9", 3, GINGER)
    + solid("M-10 16V-22L-6-32H6L10-22V16Z", SKY, shade=2, inside=flat(box(-10, -32, 20, 40), WHITE))
    + outlined(box(-8, -37, 16, 7, 2), GINGER, 2)
)


def hen(colour: str) -> str:
    """A hen facing right."""
    return (
        line("M-4-12V0h6M6-12V0h7", 2.4)
        + cloud([(11, -54, 3.5), (17, -57, 4), (23, -54, 3.5), (25, -36, 3.5)], RED, 3.6)
        + outlined("M24-49l11 5l-11 4Z", GOLD, 1.8)
        + solid(
            "M8-42C8-57 27-56 26-42C32-20 18-9 0-9C-18-9-26-20-31-36l8 1l-4-13l10 6l2-9Q-8-26 8-42Z",
            colour,
            shade=3,
        )
        + line("M10-26Q6-12-12-22l5-2l-7-5", 1.8)
        + dot(20, -46, 2)
    )


def wheel(radius: float) -> str:
    """A knobbly tyre on a yellow hub, about its axle."""
    tread = line(oval(0, 0, radius - 2), 7, dash="8 5.5", cap="butt")
    bolts = "".join(dot(*polar(0, 0, radius * 0.38, turn), radius / 22) for turn in range(0, 360, 60))
    return (
        tread
        + dot(0, 0, radius - 2)
        + line(oval(0, 0, radius * 0.78), 1.6, SILVER, dash="2 7")
        + solid(oval(0, 0, radius * 0.6), GOLD)
        + bolts
        + outlined(oval(0, 0, radius * 0.2), RED, 2)
    )


def tractor_front() -> str:
    """Everything behind the driver, in card coordinates."""
    smoke = cloud([(262, 168, 6), (270, 164, 5)], WHITE, 3) + cloud(
        [(250, 140, 9), (262, 134, 10), (270, 143, 7)], WHITE, 3
    )
    return (
        smoke
        + rod("M260 240V186", 6, SILVER)
        + rod("M200 250L182 214", 4, INK)
        + solid(box(100, 282, 160, 22, 5), BLUE)
        + solid("M182 290V246Q182 236 194 236H260Q278 236 278 256V290Z", RED)
        + outlined(box(194, 256, 46, 24, 4), SILVER, 2)
        + line("M203 261v14M212 261v14M221 261v14M230 261v14M252 258h24M252 266h24M252 274h24", 2)
        + line("M194 246H262", 2.6, GOLD)
        + at(244, 317, wheel(27))
        + at(182, 212, rod(oval(0, 0, 9, 24), 2, SILVER) + line("M-9 0H9", 3), turn=35)
    )


def wheelbarrow(load: str) -> str:
    """A loaded barrow in card coordinates, with its handle through (128, 237)."""
    spokes = "".join(polyline([(0, 0), polar(0, 0, 19, turn)]) for turn in range(15, 360, 45))
    return (
        load
        + at(250, 319, line(spokes, 2.4) + rod(oval(0, 0, 20), 4, RED))
        + rod("M114 228L250 319M192 282l-12 36", 5, CRUST)
        + solid("M164 250L282 258L258 304L192 294Z", GREEN, inside=line("M164 265l118 9M164 279l118 10", 1.6))
        + outlined(oval(250, 319, 5), GOLD, 2)
    )
