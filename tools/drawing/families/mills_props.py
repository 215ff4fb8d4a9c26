"""The Millses' windmill, tools and mouse. Whatever stands has its origin in the middle of its base."""

from tools.drawing.geometry import box, oval
from tools.drawing.inks import BLUE, BROWN, BUTTER, CRUST, GINGER, INK, RED, ROSE, SILVER, STIPPLE, TAN, WHITE
from tools.drawing.lettering import text
from tools.drawing.shapes import at, cloud, dot, flat, line, outlined, rod, solid

GREY = "#A9A8A0"

SACK = (
    solid(
        "M-10-80L-20-98Q0-90 20-98L10-80C44-66 42-24 38-8l5 9Q0 6-43 1l5-9C-42-24-44-66-10-80Z",
        BUTTER,
        shade=7,
    )
    + rod("M-12-80h24", 3, RED)
    + line("M-8-74l-8 10M6-74l6 9", 1.5)
    + line("M-36-52H36M-37-18H37", 3, RED)
    + text(0, -29, "FLOUR", 15.5, BLUE)
)
OPEN_SACK = (
    solid("M-34-62Q-10-72 0-84Q12-72 34-62Z", WHITE, shade=3)
    + solid("M-35-56Q-44-24-38 0Q0 6 38 0Q44-24 35-56Z", BUTTER, shade=7)
    + solid(box(-40, -64, 80, 14, 7), BUTTER, shade=3)
    + line("M-38-12H38", 3, RED)
    + text(0, -24, "FLOUR", 15.5, BLUE)
)
MOUSE = (
    line("M10-4C30 2 18-22 32-24", 2.2)
    + solid("M-9-22Q-16-6-10 0H10Q16-16 3-26Z", GREY, shade=2, inside=flat(oval(-7, -9, 6, 9), WHITE))
    + outlined(oval(-8, -40, 6), ROSE, 2)
    + outlined("M-22-27Q-8-40 2-35Q10-22-3-20Q-12-20-22-27Z", GREY, 2.2)
    + outlined(oval(5, -38, 8), GREY, 2)
    + dot(5, -38, 4.6, ROSE)
    + dot(-9, -30, 1.8)
    + dot(-22, -27, 2.5)
    + line("M-15-25l-7 6M-13-24l-2 7M0-15l-8 2M-14 0h8", 1.4)
)
# The rest are drawn about their middles, or about the point that a hand grips.
SIEVE = (
    solid("M-44-8V12C-44 26 44 26 44 12V-8Z", CRUST, inside=line("M-44 6C-44 20 44 20 44 6", 1.4))
    + solid(
        oval(0, -8, 44, 13),
        TAN,
        shade=0,
        inside=line("".join(f"M{x} -22l20 28m0-28l-20 28" for x in range(-60, 50, 7)), 0.9),
    )
    + outlined("M-22-6Q-8-14 0-24Q8-14 22-6Q0 2-22-6Z", WHITE, 2)
)
SCOOP = (
    rod("M0 14V-16", 6, BROWN)
    + cloud([(-9, -34, 9), (-10, -47, 10), (-1, -59, 9)], WHITE, 4)
    + solid("M-12-15H10Q16-15 16-22V-70Q0-70-2-44Q-3-30-12-28Z", SILVER, shade=3)
)


def millstone(turn: float) -> str:
    """A dressed stone on its edge, of radius 58, about its eye."""
    harp = line("M10-8L22-52M21-12L31-46M31-15L39-40M41-18L46-32", 2)
    grooves = "".join(at(0, 0, harp, turn=turn + step) for step in range(0, 360, 60))
    return (
        solid(oval(-11, 0, 58), GREY, STIPPLE)
        + solid(oval(0, 0, 58), SILVER, inside=grooves)
        + at(0, 0, outlined(box(-9, -9, 18, 18), INK), turn=turn)
    )


def sails(turn: float) -> str:
    """Four latticed sails that reach 66 from their hub."""
    lattice = line("M9-64V-16" + "".join(f"M0 {y}h18" for y in range(-56, -16, 8)), 1.2)
    sail = outlined(box(0, -64, 18, 48), WHITE, 2.2) + lattice + rod("M0 0V-65", 1.5, BROWN)
    return "".join(at(0, 0, sail, turn=turn + step) for step in range(0, 360, 90)) + outlined(
        oval(0, 0, 5), RED, 2
    )


def windmill(turn: float) -> str:
    """A brick tower mill whose hub is 140 above the ground."""
    courses = line("".join(f"M-40 {y}h80" for y in range(-120, 0, 12)), 1, BUTTER)
    return (
        solid("M-36 0L-20-130H20L36 0Z", GINGER, inside=courses)
        + solid("M-25-128Q-24-156 0-160Q24-156 25-128Z", BLUE)
        + outlined("M-10 0V-20a10 10 0 0 1 20 0V0Z", BROWN, 2.2)
        + outlined(box(-7, -72, 14, 18, 3), BUTTER, 2.2)
        + at(0, -140, sails(turn))
    )


def falling_flour(width: float, drop: float) -> str:
    """A shower of flour that spreads as it falls from the origin."""
    streaks = "".join(
        f"M{share * width:.0f} {abs(share) * 14:.0f}L{share * width * 1.3:.0f} {drop}"
        for share in (-0.5, -0.25, 0, 0.25, 0.5)
    )
    veil = flat(f"M{-width / 2} 0h{width}L{width * 0.65} {drop}H{-width * 0.65}Z", WHITE, 0.92)
    return veil + line(streaks, 1.6, BROWN, dash="0 7 3 9")
