"""Hats, in head coordinates."""

from tools.drawing.geometry import oval, polar
from tools.drawing.inks import GOLD, RED, SPOTS, WHITE
from tools.drawing.shapes import cloud, flat, line, outlined, rod, solid


def toque() -> str:
    """A cook's tall white hat."""
    crown = cloud([(-25, -62, 17), (-5, -73, 18), (18, -70, 17), (30, -58, 14), (0, -50, 22)], WHITE)
    return (
        crown
        + line("M-16-46l-3-16M3-48v-18M19-46l4-14", 1.5)
        + solid("M-30-46Q0-53 31-46L32-27Q0-35-31-27Z", WHITE)
    )


def boater(band: str) -> str:
    """A straw hat with a coloured band."""
    crown = solid("M-29-30l1-27Q0-64 29-57l1 27Z", GOLD, inside=flat("M-32-44Q0-51 32-44v18h-64Z", band))
    return crown + outlined("M-52-26Q0-44 53-26Q52-19 44-21Q0-32-44-21Q-52-19-52-26Z", GOLD)


def bobble_hat(colour: str) -> str:
    """A spotted woollen hat."""
    tufts = [(*polar(-8, -65, 6, angle), 5.5) for angle in range(0, 360, 51)]
    return (
        cloud([*tufts, (-8, -65, 5)], WHITE)
        + solid("M-35-24C-36-70 34-70 35-26Z", colour, SPOTS)
        + rod("M-33-20Q0-36 34-24", 9, WHITE)
    )


def feathered_cap(colour: str) -> str:
    """A forester's pointed cap."""
    feather = outlined("M-8-42Q-18-76-48-78Q-42-50-8-42Z", RED)
    return (
        feather
        + solid("M-38-20Q-28-52-4-62Q20-50 36-30Z", colour)
        + outlined("M-43-14l2-24Q0-34 50-30Q0-24-43-14Z", colour)
    )


def cap(colour: str) -> str:
    """A soft peaked cap."""
    return (
        solid("M-36-20C-52-56 36-66 36-27Z", colour)
        + outlined("M0-25Q32-38 54-22Q30-17 0-25Z", colour)
        + outlined(oval(-4, -51, 4, 3), colour, 2)
    )
