"""The fishmonger's catch, and the harbour it comes from."""

from tools.drawing.geometry import box, oval
from tools.drawing.inks import BLUE, BROWN, BUTTER, CRUST, GINGER, GOLD, RED, SILVER, SKY, STRIPES, WHITE
from tools.drawing.shapes import at, cloud, dot, flat, line, mirrored, outlined, rod, solid

SCALES = "".join(
    f"M{x} {y}q-6 4 0 9" for x, y in ((16, -9), (16, 2), (4, -4), (4, 7), (-8, -9), (-8, 1), (-20, -4))
)
FISH = (
    outlined("M-36 0L-62-19Q-53 0-62 19ZM-12-15Q0-36 20-18ZM-8 15Q0 30 12 17Z", BLUE)
    + solid(
        "M-42 0C-10-26 36-28 58-3L48 2L57 7C34 26-10 24-42 0Z",
        SKY,
        inside=flat("M-44-4Q10-6 60-14V-30H-44Z", BLUE, 0.7),
    )
    + line("M30-16Q20 0 30 17" + SCALES, 1.4)
    + outlined(oval(40, -5, 5), WHITE, 1.6)
    + dot(41, -5, 2.2)
)
CRAB_SIDE = (
    rod("M14-4q14-2 13-16M16 3l14 2M14 7l12 8", 2, RED)
    + outlined("M27-16C14-20 18-36 24-36l3 10l5-9C39-30 36-18 27-16Z", RED, 2)
    + line("M6-10v-7")
    + outlined(oval(6, -19, 4), WHITE, 1.6)
    + dot(6, -19, 1.7)
)
CRAB = mirrored(CRAB_SIDE) + solid(oval(0, 0, 20, 13), RED, shade=3) + line("M-6 1q6 6 12 0", 1.8, WHITE)
LOBSTER_SIDE = (
    line("M3-24Q4-56 16-66", 1.5)
    + rod("M9-10L22-16L24-28M10 0l14 1M10 7l13 5M9 13l10 8", 2.4, RED)
    + solid("M24-26C8-32 14-54 22-56L25-42L33-54C42-44 38-28 24-26Z", RED, shade=2)
)
LOBSTER = (
    mirrored(LOBSTER_SIDE)
    + outlined("M0 38L-15 54Q0 62 15 54Z", RED, 2.2)
    + solid(
        "M0-26C16-22 14 20 6 44H-6C-14 20-16-22 0-26Z",
        RED,
        shade=3,
        inside=line("M-14 12h28M-14 22h28M-14 32h28", 1.4),
    )
    + mirrored(outlined(oval(5, -19, 4.5), WHITE, 1.5) + dot(4.5, -19, 2))
    + line("M-4-9q4 4 8 0", 1.6, WHITE)
)
GULL = (
    outlined("M2-6Q10-34 34-40Q28-20 18-2Z", SILVER, 2.2)
    + solid("M-30-2C-32-18-12-20-8-8Q12-10 38-4L30 6Q-20 24-30-2Z", WHITE, shade=3)
    + outlined("M-4-2Q-8-32 10-48Q14-34 12-28Q18-14 14 0", WHITE, 2.2)
    + outlined("M-29-8L-46 2L-28 0Z", GOLD, 1.8)
    + dot(-22, -8, 2.2)
    + line("M12 12l8 8h5M18 10l9 5h5", 2.2, GINGER)
)
HAND_BELL = (
    rod("M0 14V-18", 6, BROWN)
    + outlined(oval(3, -52, 4.5), BROWN, 2)
    + solid("M-19-50Q-12-42-12-30C-12-12 12-12 12-30Q12-42 19-50Z", GOLD, shade=3)
    + line("M-10-60l-4-7M2-63v-8M14-60l4-7", 2)
)
CREEL = solid(
    "M-48-24H48L38 0H-38Z",
    CRUST,
    inside=line("M-50-12h100" + "".join(f"M{x}-24v24" for x in range(-36, 40, 12)), 1.2),
) + rod("M-48-24H48", 4, BUTTER)
PAIL = solid("M-28-44H28L21 0H-21Z", SILVER, inside=line("M-30-32h60M-30-10h60", 1.3)) + rod(
    "M-29-44H29", 3, SILVER
)
LIGHTHOUSE = (
    solid("M-13 0L-8-56H8L13 0Z", WHITE, shade=2, inside=flat("M-14-14h28v-13h-28ZM-14-40h28v-13h-28Z", RED))
    + outlined(box(-6, -68, 12, 12), GOLD, 2)
    + outlined("M-10-68L0-78L10-68Z", RED, 2)
    + outlined("M-24 10Q-18-6 0-2T24 10Z", BROWN, 2)
)
BOAT = outlined("M0-8V-50L22-12H0M-4-44L-20-12H-4Z", WHITE, 1.8) + outlined("M-24-7H26L17 5H-17Z", RED, 1.8)


def tentacle(path: str) -> str:
    """A curling arm with a row of suckers."""
    return rod(path, 8, GINGER) + line(path, 2.6, BUTTER, dash="0 8")


OCTOPUS = (
    mirrored(
        tentacle("M2 14Q-2 36 7 48q4 8 0 14")
        + tentacle("M9 14C12 36 28 50 22 68")
        + tentacle("M14 12C30 24 40 34 36 48q-4 7-9 2")
    )
    + tentacle("M16 8C42 14 46-10 38-22")
    + solid("M-20 14C-44-42 44-42 20 14Q0 24-20 14Z", GINGER)
    + mirrored(outlined(oval(9, -5, 7), WHITE, 1.8))
    + dot(-11, -5, 3.4)
    + dot(7, -5, 3.4)
    + line("M-7 8q7 7 14 0", 2)
)


def slab() -> str:
    """A stall of fish on ice, 200 wide, about the middle of its front edge."""
    ice = cloud([(x, -6 - x % 7, 9) for x in range(-92, 96, 13)], WHITE, 4)
    lemon = outlined("M-11 0Q0-15 11 0Q0 13-11 0Z", GOLD, 2)
    return (
        ice
        + at(-52, -16, FISH, 0.72, -8)
        + at(58, -16, FISH, 0.72, 8, flip=True)
        + at(3, -8, lemon)
        + solid(box(-96, 0, 192, 54), BLUE, STRIPES)
        + outlined(box(-102, -2, 204, 12, 3), CRUST)
    )
