"""Chooses a paper and a few inks for a picture, and works out how much of each ink a colour needs.

Inks are transparent: each multiplies the colour beneath it, as CSS's `mix-blend-mode: multiply` does.
So their densities, the negative logarithms of their colours, add up.
"""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from exhibit.scans.inks.colour_names import Colour, ColourName, name_colour

Floats = NDArray[np.float64]

MAX_INKS = 5
_PALETTE_SIZE = 64
_WHITE_CARD = (250, 248, 242)  # for a picture in which no paper shows
_MIN_PAPER_LEVEL = 150
_BLACK = (30, 28, 28)
_GREY = (170, 170, 170)
_MIN_INK_SHARE = 0.002  # of the picture, in the colour that an ink is taken from
_MIN_BLACK_SHARE = 0.004
# By how much an ink must lower the root mean square error, of 255, to be worth pressing.
_INK_COST = 0.5
_MIXED_INK_COST = 2.5
_MIXED = ("orange", "green", "purple", "brown")  # printers often made these from two other inks
_SPARING = 0.002
_SWEEPS = 40
_TABLE_SIDE = 21


class Ink(Struct, frozen=True):
    name: ColourName
    colour: Colour  # on pure white


class Separation(Struct, frozen=True):
    paper: Colour
    inks: tuple[Ink, ...]  # at least one, lightest first


def separate(image: Image.Image) -> Separation:
    """Choose the paper, and the inks that come closest to a small RGB picture."""
    paper = _find_paper(image)
    colours, shares = _find_palette(image, paper)

    def measure_error(inks: list[Ink]) -> float:
        printed = np.exp(-_find_amounts(colours, inks) @ _get_densities(inks))
        return float(255 * np.sqrt(shares @ ((printed - colours) ** 2).mean(axis=1)))

    common = (_to_colour(colour * 255) for colour in colours[shares >= _MIN_INK_SHARE])
    found = [Ink(name_colour(colour), colour) for colour in common]
    shelf = [ink for ink in found if ink.name not in ("black", "grey")]
    blacks = (ink for ink in found if ink.name == "black")
    black = min(blacks, key=_measure_lightness, default=Ink("black", _BLACK))

    def measure_cost(inks: list[Ink]) -> float:
        return measure_error(inks) + sum(_MIXED_INK_COST if ink.name in _MIXED else _INK_COST for ink in inks)

    def add_best(inks: list[Ink]) -> list[Ink]:
        options = ([*inks, ink] for ink in shelf if all(ink.name != each.name for each in inks))
        return min([inks, *options], key=measure_cost)

    inks = [black]
    for _ in range(MAX_INKS - 1):
        inks = add_best(inks)
    # The first choices stood in for several colours each, so choose each again beside the others.
    for ink in inks[1:]:
        inks = add_best([each for each in inks if each != ink])
    tints = sorted(inks[1:], key=_measure_lightness, reverse=True)
    if tints and shares @ _find_amounts(colours, inks)[:, 0] < _MIN_BLACK_SHARE:
        return Separation(paper, tuple(tints))
    return Separation(paper, (*(tints or [Ink("grey", _GREY)]), black))


def print_inks(image: Image.Image, separation: Separation, chosen: slice, paper: Colour) -> Image.Image:
    """Return what some of a picture's inks look like, printed on this paper."""
    levels = np.linspace(0, 255, _TABLE_SIDE)
    blue, green, red = np.meshgrid(levels, levels, levels, indexing="ij")
    colours = _divide_by_paper(np.stack([red, green, blue], axis=-1).reshape(-1, 3), separation.paper)
    inks = list(separation.inks)
    density = _find_amounts(colours, inks)[:, chosen] @ _get_densities(inks)[chosen]
    table = np.exp(-density) * paper / 255
    return image.filter(ImageFilter.Color3DLUT(_TABLE_SIDE, table.ravel().tolist()))


def _find_paper(image: Image.Image) -> Colour:
    """Return the colour of the palest pixels, leaving out the very palest, which may be glare or a margin."""
    pixels = np.asarray(image).reshape(-1, 3)
    paleness = pixels.min(axis=1)
    low, high = np.percentile(paleness, (92, 98), method="nearest")
    paper = _to_colour(np.median(pixels[(paleness >= low) & (paleness <= high)], axis=0))
    return paper if min(paper) >= _MIN_PAPER_LEVEL else _WHITE_CARD


def _find_palette(image: Image.Image, paper: Colour) -> tuple[Floats, Floats]:
    """Return the picture's main colours as they would be on white, and the share that each covers."""
    reduced = image.quantize(_PALETTE_SIZE, Image.Quantize.MAXCOVERAGE, kmeans=200)
    used, counts = np.unique(np.asarray(reduced), return_counts=True)
    palette = np.array(reduced.getpalette(), dtype=float).reshape(-1, 3)
    return _divide_by_paper(palette[used], paper), counts / counts.sum()


def _find_amounts(colours: Floats, inks: list[Ink]) -> Floats:
    """Return how much of each ink, from 0 to 1, comes closest to each colour.

    This is bounded least squares by coordinate descent. An error in density shows more in a light channel.
    """
    densities, weights = _get_densities(inks), (colours + 0.1) ** 2
    missing = -np.log(colours)
    amounts = np.zeros((len(inks), len(colours)))
    curvatures = densities**2 @ weights.T
    # Black goes first and colours are spared, so that a black line is not made of every colour at once.
    # Grey goes before it, or would be left with nothing to do.
    order = sorted(range(len(inks)), key=lambda index: {"grey": 0, "black": 1}.get(inks[index].name, 2))
    for _ in range(_SWEEPS):
        for index in order:
            density, cost = densities[index], 0 if inks[index].name in ("grey", "black") else _SPARING
            step = ((weights * missing) @ density - cost) / curvatures[index]
            amount = np.clip(amounts[index] + step, 0, 1)
            missing -= np.outer(amount - amounts[index], density)
            amounts[index] = amount
    return amounts.T


def _measure_lightness(ink: Ink) -> float:
    return float(np.dot(ink.colour, (0.3, 0.59, 0.11)))


def _get_densities(inks: list[Ink]) -> Floats:
    colours: Floats = np.array([ink.colour for ink in inks]) / 255
    return -np.log(colours)


def _divide_by_paper(colours: Floats, paper: Colour) -> Floats:
    """Return colours as fractions of the paper's. No ink is lighter than the paper, or perfectly black."""
    return np.clip(colours / paper, 0.05, 1)


def _to_colour(channels: Floats) -> Colour:
    red, green, blue = (round(float(channel)) for channel in channels)
    return red, green, blue
