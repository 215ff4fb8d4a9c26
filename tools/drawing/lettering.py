"""The typefaces, and text set in them."""

from dataclasses import dataclass
from typing import Literal
from xml.sax.saxutils import escape

from tools.drawing.inks import INK


@dataclass(frozen=True)
class Typeface:
    """One cut of a font, named as its @fontsource package names it."""

    package: str
    weight: int
    style: str = "normal"


DISPLAY = Typeface("besley", 800)
ITALIC = Typeface("besley", 700, "italic")
BOOK = Typeface("besley", 500)
PLAIN = Typeface("atkinson-hyperlegible-next", 700)
LIGHT = Typeface("atkinson-hyperlegible-next", 400)
TYPEFACES = (DISPLAY, ITALIC, BOOK, PLAIN, LIGHT)


def text(
    x: float,
    y: float,
    words: str,
    size: float,
    colour: str = INK,
    face: Typeface = DISPLAY,
    *,
    anchor: Literal["start", "middle", "end"] = "middle",
    spacing: float = 0,
    length: float | None = None,
) -> str:
    """One line with its baseline at y. `length` squeezes or stretches it to that width."""
    font = f'font-family="{face.package}" font-weight="{face.weight}" font-style="{face.style}" font-size="{size:.1f}"'
    fit = f' textLength="{length:.1f}" lengthAdjust="spacingAndGlyphs"' if length else ""
    return f'<text x="{x}" y="{y}" {font} fill="{colour}" text-anchor="{anchor}" letter-spacing="{spacing}"{fit}>{escape(words)}</text>'
