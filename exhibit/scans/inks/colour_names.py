"""Plain names for the colours of inks."""

from colorsys import rgb_to_hsv
from typing import Literal

Colour = tuple[int, int, int]
ColourName = Literal[
    "yellow", "orange", "pink", "red", "purple", "light blue", "blue", "green", "brown", "grey", "black"
]


def name_colour(colour: Colour) -> ColourName:
    """Return what a child would call this colour."""
    turn, saturation, value = rgb_to_hsv(*(channel / 255 for channel in colour))
    hue = turn * 360
    if value < 0.25 or saturation * value < 0.13:
        return "black" if value < 0.4 else "grey"
    if 14 <= hue < 68:
        if value < 0.7:
            return "brown" if hue < 52 else "green"
        if hue >= 38:
            return "yellow"
        return "orange" if saturation > 0.45 or hue > 28 else "pink"
    if 68 <= hue < 168:
        return "green"
    if 168 <= hue < 258:
        return "light blue" if value > 0.75 and saturation < 0.45 else "blue"
    if 258 <= hue < 320:
        return "purple"
    if saturation < 0.5:
        return "pink" if value > 0.65 else "brown"
    return "red"
