"""The content of a print-and-play PDF."""

from dataclasses import dataclass
from typing import Literal

from exhibit.scans.tiles.pyramid import Source

Paper = Literal["A4", "Letter"]

_LAYOUT_VERSION = 1  # raise it when the pages change, or cached copies will keep the old look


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
class Booklet:
    paper: Paper
    title: str
    tagline: str
    notice: str  # what the cards are, at the top and beside every sheet
    author: str
    play: list[Section]
    about: list[Section]  # these start a new page
    cards: list[PaperCard]
    back: Source | None

    @property
    def recipe(self) -> str:
        """The PDF's cache key."""
        return f"{_LAYOUT_VERSION} {self!r}"
