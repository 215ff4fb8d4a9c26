"""The content of a print-and-play PDF."""

from dataclasses import dataclass
from typing import Literal

from exhibit.scans.tiles.pyramid import Source

Paper = Literal["A4", "Letter"]

_LAYOUT_VERSION = 2  # raise it when the pages change, or cached copies will keep the old look


@dataclass(frozen=True)
class PaperCard:
    picture: Source | None
    title: str  # these two are printed if there is no picture
    set_name: str


@dataclass(frozen=True)
class Section:
    heading: str
    paragraphs: list[str]


@dataclass(frozen=True)
class Style:
    """An exhibition's look, as far as paper takes it. Colours are #RRGGBB."""

    typeface: str  # a key of `FONTS`
    heading_colour: str
    accent_colour: str
    background_colour: str  # only behind the notice, to spare the printer's ink
    is_festive: bool
    logo: str  # the checksum of an original, or blank


@dataclass(frozen=True)
class Booklet:
    paper: Paper
    style: Style
    title: str
    tagline: str
    notice: str  # what the cards are, at the top and beside every sheet
    author: str
    play: list[Section]
    about: list[Section]  # these start a new page
    cards: list[PaperCard]
    back: Source | None
    card_shape: str = ""  # "square", "rounded", "oval", "round" or blank

    @property
    def recipe(self) -> str:
        """The PDF's cache key."""
        return f"{_LAYOUT_VERSION} {self!r}"
