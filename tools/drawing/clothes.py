"""What a figure wears, and how its trunk is drawn.

Trunk coordinates have the neck at the origin and the hips straight below it.
"""

from dataclasses import dataclass
from typing import Literal

from tools.drawing.inks import BLUE, BROWN, RED, WHITE
from tools.drawing.shapes import line, outlined, rod, solid

COLLAR = outlined("M0 5L-9 15L-17 0L-8-3L0 5L8-3L17 0L9 15Z", WHITE, 2)
SHORT_SLEEVE = 0.4
LONG_SLEEVE = 0.82


def shoe(colour: str) -> str:
    """A shoe pointing right, about the ankle. Its sole is 14 below."""
    return (
        outlined("M-8-5H7Q9 2 19 3C30 4 30 14 24 14H-9Q-12 5-8-5Z", colour)
        + line("M-9 14H24", 4)
        + line("M15 7h5", 1.8, WHITE)
    )


BROWN_SHOE = shoe(BROWN)


@dataclass(frozen=True)
class Cloth:
    """A colour, with one of the patterns in `inks` over it or none."""

    colour: str
    pattern: str = ""


@dataclass(frozen=True, kw_only=True)
class Outfit:
    """Clothes. `sleeve` is the share of the arm covered; `trimmings` are in trunk coordinates."""

    top: Cloth = Cloth(RED)
    sleeve: float = SHORT_SLEEVE
    cuff: str = WHITE
    lower: Literal["shorts", "trousers", "skirt", "long skirt"] = "shorts"
    lower_cloth: Cloth = Cloth(BLUE)
    socks: str | None = None
    shoe: str = BROWN_SHOE
    apron: Cloth | None = None
    collar: str = COLLAR
    trimmings: str = ""


def shoulder_reach(girth: float) -> float:
    """How far each shoulder is from the spine."""
    return 15 + girth * 0.3


def trunk(outfit: Outfit, length: float, girth: float) -> str:
    """Skirt, top, apron, collar and trimmings, for hips `length` below the neck."""
    skirt = ""
    if outfit.lower in ("skirt", "long skirt"):
        skirt = _skirt(outfit.lower_cloth, length, girth, 78 if outfit.lower == "long skirt" else 34)
    waist = length - 8 if skirt else length
    apron = _apron(outfit.apron, waist, girth) if outfit.apron else ""
    return skirt + _top(outfit.top, waist, girth) + apron + outfit.collar + outfit.trimmings


def _skirt(cloth: Cloth, hips: float, girth: float, drop: float) -> str:
    hem, flare = hips + drop, girth + 24
    outline = f"M{3 - girth} {hips - 12}Q{-flare} {hips + 12} {-flare} {hem}Q0 {hem + 16} {flare} {hem}Q{flare} {hips + 12} {girth - 3} {hips - 12}Z"
    stitching = line(f"M{6 - flare} {hem - 6}Q0 {hem + 8} {flare - 6} {hem - 6}", 3, WHITE, dash="0 7")
    return solid(outline, cloth.colour, cloth.pattern, 8) + stitching


def _top(cloth: Cloth, waist: float, girth: float) -> str:
    reach, belly = shoulder_reach(girth), waist * 0.6
    outline = f"M0-2Q{-reach} -2 {-reach - 2} 14Q{-girth - 6} {belly} {2 - girth} {waist}Q0 {waist + 9} {girth - 2} {waist}Q{girth + 6} {belly} {reach + 2} 14Q{reach} -2 0-2Z"
    return solid(outline, cloth.colour, cloth.pattern, 7)


def _apron(cloth: Cloth, waist: float, girth: float) -> str:
    side, belly, tie, hem = girth * 0.82, waist * 0.6, waist * 0.7, waist + girth * 1.3
    outline = f"M-16 22H16Q17 {belly} {side} {tie}L{side + 5} {hem}Q0 {hem + 9} {-side - 5} {hem}L{-side} {tie}Q-17 {belly} -16 22Z"
    seams = line(f"M{-side} {tie}Q0 {tie + 7} {side} {tie}M-11 {waist}h22v9q-11 10-22 0Z", 1.8)
    return (
        rod("M-13 24l-3-22M13 24l3-22", 2.5, cloth.colour)
        + solid(outline, cloth.colour, cloth.pattern)
        + seams
    )
