"""Hair styles, in head coordinates and in any colour."""

from dataclasses import dataclass

from tools.drawing.geometry import oval, polar
from tools.drawing.inks import BLUE, BUTTER, RED
from tools.drawing.shapes import at, cloud, line, outlined, solid


@dataclass(frozen=True)
class Hair:
    """What lies behind the face and what lies over it. `Hair()` is bald."""

    behind: str = ""
    over: str = ""


def bow(colour: str) -> str:
    """A ribbon or bow tie, about its knot."""
    return outlined("M0 0Q-16-14-15 0T0 0Q16-14 15 0T0 0", colour, 2.2) + outlined(oval(0, 0, 3.5), colour, 2)


def quiff(colour: str) -> Hair:
    """Short, swept up at the front."""
    outline = "M-34 0C-44-26-28-48-2-46C10-56 32-54 38-42C44-30 38-18 34-10Q32-21 25-26C10-17-8-19-18-25C-20-14-26-10-27 2Z"
    return Hair(over=solid(outline, colour, shade=3) + line("M-10-33Q10-28 26-42", 1.4))


def parted(colour: str) -> Hair:
    """Short, parted near the middle."""
    outline = "M-35 3C-47-56 47-56 36 0C26-8 12-16 6-29C-2-16-20-9-28-2Z"
    return Hair(
        over=solid(outline, colour, shade=3) + line("M6-29l-1-11M-3-32Q-14-20-28-16M14-31q6 11 16 15", 1.3)
    )


def plaits(colour: str, ribbon: str = RED) -> Hair:
    """Two plaits that stick out."""
    plait = cloud([(0, 0, 8), (-5, 11, 7.5), (-12, 20, 6.5), (-23, 31, 5)], colour) + at(
        -18, 26, bow(ribbon), 0.75, 40
    )
    return Hair(at(-36, 14, plait) + at(37, 14, plait, flip=True), parted(colour).over)


def bob(colour: str) -> Hair:
    """Cut level with the chin."""
    return Hair(
        solid("M-40-10C-44-56 44-56 41-10C52 14 48 30 30 30H-28C-50 30-50 10-40-10Z", colour),
        parted(colour).over,
    )


def bun(colour: str) -> Hair:
    """Pinned up on the crown."""
    return Hair(solid(oval(0, -47, 19, 15), colour) + line("M-10-48q8-11 19-2", 1.4), parted(colour).over)


def curls(colour: str) -> Hair:
    """Short and curly."""
    balls = [(*polar(0, -4, 33, angle), 10) for angle in range(195, 350, 25)]
    return Hair(
        over=cloud([*balls, (4, -28, 10)], colour)
        + line("M0-28a4 4 0 1 1 5 4M-24-26a4 4 0 0 1 6-3M21-29a4 4 0 0 1 6 3", 1.5)
    )


def ringlets(colour: str) -> Hair:
    """Curls down to the chin."""
    balls = [(side * x, y, 10) for side in (-1, 1) for x, y in ((39, -3), (44, 12), (42, 27))]
    return Hair(cloud(balls, colour), curls(colour).over)


def topknot(colour: str, ribbon: str = BLUE) -> Hair:
    """Curls under a knot that is crossed like a hot cross bun."""
    knot = solid(oval(0, -55, 22, 18), colour) + line("M-19-58Q0-66 19-58M0-71V-44", 3, BUTTER)
    return Hair(knot, curls(colour).over + at(2, -44, bow(ribbon), 1.1))
