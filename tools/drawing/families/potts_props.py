"""The Potts family's brushes, pots and ladders, and the things they paint."""

from tools.drawing.geometry import box, oval
from tools.drawing.inks import BLUE, BUTTER, CRUST, GOLD, GREEN, RED, SILVER, STOCK, WHITE
from tools.drawing.shapes import at, clip, dot, flat, line, mirrored, outlined, rod, solid

CAT = (
    rod("M14-6C36-6 22-30 32-40", 6, WHITE)
    + solid(
        "M-11-42C-24-26-24-8-17 0H17C24-8 22-28 11-42Z",
        WHITE,
        inside=flat("M0-44q-5 8 1 13t1 12t3 21H30V-44Z", BLUE),
    )
    + line("M-9 0v-15M0 0v-13", 1.8)
    + outlined("M-18-52L-19-74L-7-65H7L19-74L18-52C22-32-22-32-18-52Z", WHITE)
    + at(
        0,
        -54,
        mirrored(
            outlined(oval(7.5, 0, 5), GOLD, 1.5)
            + dot(7.5, -1.5, 2.2)
            + line("M11 8l14-2M11 11l13 3M0 8q1 5 5 4", 1.2)
        ),
    )
    + dot(0, -47, 2.2, RED)
)


def brush(colour: str) -> str:
    """A broad, loaded brush about its grip. The tip is 62 above."""
    paint = flat("M-24-70H24V-46q-5 9-9 0t-8 2t-9-2t-8 3t-14-4Z", colour)
    bristles = line("M-9-31v-8M0-31v-8M9-31v-8", 1.2)
    return (
        outlined("M-14-21Q-4-17-4-9L-6 19Q0 27 6 19L4-9Q4-17 14-21Z", CRUST)
        + solid("M-15-29Q-20-44-19-59Q0-66 19-59Q20-44 15-29Z", STOCK, shade=2, inside=paint + bristles)
        + outlined(box(-16, -31, 32, 11, 2), SILVER)
        + line("M-9-25.5H10", 2, dash="0 9")
    )


def pot(colour: str) -> str:
    """A brimming pot about the middle of its rim. Its base is 38 below."""
    runs = "M-22 0V12q4 7 7 0t6 8t7-6t7-1t7 7t6-8l4-3V0Z"
    return (
        solid("M-22 0L-20 35Q0 42 20 35L22 0Z", SILVER, inside=line("M-22 28Q0 35 22 28", 5, colour))
        + outlined(runs, colour, 2)
        + outlined(oval(0, 0, 22, 6), colour)
        + line("M-12-1q6-2 12-1", 1.6, WHITE)
    )


def pail(colour: str) -> str:
    """A pot that hangs from the top of its handle."""
    return line("M-22 30C-22-10 22-10 22 30", 3) + at(0, 30, pot(colour))


def drip(colour: str) -> str:
    """A falling drop."""
    return outlined("M0-8C10 5-10 5 0-8Z", colour, 1.5)


def splash(colour: str) -> str:
    """A puddle with its spatters."""
    puddle = "M-18 0C-28-6-12-8-7-5C-2-11 12-9 11-4C28-7 28 3 15 3C18 10 2 10-2 6C-12 10-28 6-18 0Z"
    return outlined(puddle, colour, 1.5) + flat(oval(-29, 3, 3, 1.8) + oval(29, 6, 3.5, 2), colour)


def dust_sheet() -> str:
    """A rumpled cloth over the floor."""
    return outlined("M0 298Q40 292 80 298T160 297T240 298T320 296V400H0Z", STOCK, 1.8) + line(
        "M16 312q22-6 44-2M92 308q18 4 34 0M214 311q26-6 56 1M30 346q20-6 40-2M232 348q20-5 44-1", 1.4, CRUST
    )


def door() -> str:
    """A door that is red from the top down to the wet edge, about its top left corner."""
    paint = flat("M0 0H84V104q-4 12-8 0t-8 14t-9-12t-9 3t-9 12t-9-16t-10 4t-10-3t-12 0Z", RED)
    panels = "".join(box(x, y, 23, height) for x in (12, 47) for y, height in ((14, 76), (136, 80)))
    return (
        outlined(box(-7, -7, 96, 239), WHITE)
        + solid(box(0, 0, 82, 232), STOCK, inside=paint + line(panels, 1.8))
        + outlined(oval(71, 127, 5.5), GOLD, 2)
    )


def fence(planks: int, painted: int) -> str:
    """Palings from x = 0 standing on y = 0, the rightmost ones already blue."""
    rails = outlined(box(0, -92, planks * 28, 10) + box(0, -34, planks * 28, 10), CRUST, 2)
    return rails + "".join(
        solid(f"M{index * 28} 0v-112l11-16l11 16V0Z", BLUE if index >= planks - painted else BUTTER, shade=3)
        for index in range(planks)
    )


def ladder(length: int) -> str:
    """A ladder about its middle, with its rails at x = -17 and 17."""
    half = length // 2
    rungs = "".join(f"M-17 {y}h34" for y in range(14 - half, half, 26))
    return rod(rungs, 4, CRUST) + rod(f"M-17 {-half}v{length}M17 {-half}v{length}", 5, CRUST)


def steps() -> str:
    """A low stepladder about its top. Its feet are 60 below."""
    return (
        rod("M-30 22H30M-35 42H35", 5, CRUST)
        + rod("M-24 4L-39 58M24 4L39 58", 6, CRUST)
        + solid(box(-36, 0, 72, 9, 2), CRUST, shade=2)
    )


def rainbow() -> str:
    """Wet stripes that rise from the floor on the left and stop short on the right."""
    bands = "".join(
        line(f"M{150 - radius} 300V176a{radius} {radius} 0 0 1 {2 * radius} 0", 12.5, colour)
        for radius, colour in ((126, RED), (114, GOLD), (102, GREEN), (90, BLUE))
    )
    return clip("M0 0H300V112L276 122l-8-4l-6 12l-8-3l-6 11l-9-2l-5 10L150 176V300H0Z", bands)
