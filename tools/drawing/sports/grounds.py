"""Where the sports are played, in card coordinates."""

from tools.drawing.geometry import box
from tools.drawing.inks import BROWN, CRUST, INK, WHITE
from tools.drawing.shapes import at, line, outlined


def lanes(colour: str, y: float) -> str:
    """A running track from y down."""
    markings = "".join(f"M0 {y + drop}H300" for drop in (12, 32, 58))
    return outlined(box(0, y, 300, 400 - y), colour, 1.8) + line(markings, 2.6, WHITE)


def floorboards(y: float) -> str:
    """A wooden floor from y down."""
    joins = "".join(f"M{150 + board * 30} {y}L{150 + board * 62} 400" for board in range(-5, 6))
    return outlined(box(0, y, 300, 400 - y), CRUST, 1.8) + line(joins, 1.3, BROWN)


def ripples(y: float) -> str:
    """A row of white wavelets on dark water."""
    return line("".join(f"M{x} {y}q10 8 20 0" for x in range(24, 290, 46)), 2, WHITE)


def net(x: int, y: int, width: int, height: int, colour: str = INK) -> str:
    """Square mesh, from its top left."""
    down = "".join(f"M{x + step} {y}v{height}" for step in range(0, width + 1, 7))
    across = "".join(f"M{x} {y + step}h{width}" for step in range(0, height + 1, 7))
    return line(down + across, 1, colour)


def whoosh(x: float, y: float, heading: float = 0, colour: str = INK) -> str:
    """Three speed lines that trail behind (x, y)."""
    return at(x, y, line("M-3-8h-16M0 0h-28M-3 8h-16", 2.2, colour), turn=heading)
