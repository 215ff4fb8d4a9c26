"""Backgrounds, in card coordinates."""

from tools.drawing.geometry import box, oval, polar, polyline
from tools.drawing.inks import GREEN, INK, LEAF, SCREEN, STIPPLE, WHITE
from tools.drawing.shapes import at, cloud, flat, line, outlined


def rays(x: float, y: float, colour: str, reach: float = 420, count: int = 20, opacity: float = 1) -> str:
    """Wedges fanning out from a point."""
    step = 360 / count
    wedges = (
        polyline([(x, y), polar(x, y, reach, index * step), polar(x, y, reach, (index + 0.5) * step)]) + "Z"
        for index in range(count)
    )
    return flat("".join(wedges), colour, opacity)


def sunburst(colour: str, x: float = 160, y: float = 170) -> str:
    """The backdrop of every card, brightest at (x, y)."""
    halo = flat(oval(x, y, 118), SCREEN, 0.75) + flat(oval(x, y, 96), WHITE, 0.4)
    return flat(box(0, 0, 300, 400), colour) + rays(x, y, WHITE, opacity=0.36) + halo


def ground(colour: str, y: float = 282) -> str:
    """Gently domed ground from y down."""
    outline = f"M0 {y}Q150 {y - 16} 300 {y}V400H0Z"
    return outlined(outline, colour, 1.8) + flat(outline, SCREEN, 0.35)


def shadow(x: float, y: float, radius: float) -> str:
    """A stippled pool of shade under something."""
    return flat(oval(x, y, radius, 8), INK, 0.14) + flat(oval(x, y, radius, 8), STIPPLE, 0.7)


def lawn() -> str:
    """Grass with a hedge behind it."""
    hedge = cloud([(x, 280 - x * 7 % 13, 15 + x % 7) for x in range(0, 320, 26)], GREEN, 3.6)
    tufts = "".join(
        f"M{x} {y}l-3-7m6 7v-9m3 9l3-7" for x, y in ((30, 312), (62, 338), (214, 296), (268, 340))
    )
    return hedge + ground(LEAF) + line(tufts, 1.6, GREEN)


def fir(x: float, y: float, scale: float, tip: str = WHITE) -> str:
    """A fir tree standing at (x, y), snow-capped unless the tip is green."""
    tree = outlined("M0-64L14-40H8L21-20H13L27 0H-27L-13-20H-21L-8-40H-14Z", GREEN, 2)
    return at(x, y, tree + flat("M0-61L10-43L3-47L-2-42L-9-45Z", tip), scale)


def waves(y: float, colour: str, shift: float = 0) -> str:
    """Scalloped water from y down."""
    return outlined(f"M{-shift} {y}" + "q15 13 30 0" * 12 + "V400H-30Z", colour, 2)
