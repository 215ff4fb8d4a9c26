"""Paragraphs and fonts for PDFs. A curator's text may be in any script, and is never read as markup."""

import unicodedata
from functools import cache
from importlib import resources as package_files
from itertools import groupby
from xml.sax.saxutils import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_CENTER, TA_LEFT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

from exhibit.text import truncate

INK = HexColor("#2A211F")

_EMBEDDED = {
    "plain": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf"),
    "bold": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf"),
    "wide": ("fontpkg_noto_sans", "NotoSans[wdth,wght].ttf"),
}
# PDF readers supply these themselves. Each has the characters of one national encoding.
_EAST_ASIAN = {"HeiseiKakuGo-W5": "shift_jis", "STSong-Light": "gbk", "HYGothic-Medium": "euc_kr"}


def make_paragraph(text: str, size: float, *, bold: bool = False, centred: bool = False) -> Paragraph:
    first_choice = "bold" if bold else "plain"
    _load_embedded_font(first_choice)
    style = ParagraphStyle(
        first_choice,
        fontName=first_choice,
        fontSize=size,
        leading=size * (1.2 if bold else 1.4),
        spaceAfter=size * 0.5,
        textColor=INK,
        alignment=TA_CENTER if centred else TA_LEFT,
    )
    lines = (_add_font_markup(line, first_choice) for line in unicodedata.normalize("NFC", text).splitlines())
    return Paragraph("<br/>".join(lines), style)


def _add_font_markup(line: str, first_choice: str) -> str:
    visible = (each for each in " ".join(line.split()) if unicodedata.category(each) not in ("Cc", "Cf"))
    runs = groupby(visible, lambda character: _choose_font(character, first_choice))
    return "".join(
        f'<font name="{font}">{escape("".join(run))}</font>' if font else "?" * len(list(run))
        for font, run in runs
    )


def _choose_font(character: str, first_choice: str) -> str | None:
    for name in (first_choice, "wide"):
        if ord(character) in _load_embedded_font(name).face.charToGlyph:
            return name
    for name, encoding in _EAST_ASIAN.items():
        if character.encode(encoding, "ignore"):
            return _register_east_asian_font(name)
    return None


@cache
def _load_embedded_font(name: str) -> TTFont:
    package, file_name = _EMBEDDED[name]
    with package_files.files(package).joinpath("files", file_name).open("rb") as file:
        font = TTFont(name, file)
    pdfmetrics.registerFont(font)
    return font


@cache
def _register_east_asian_font(name: str) -> str:
    pdfmetrics.registerFont(UnicodeCIDFont(name))
    return name


def shorten_line(text: str, max_length: int) -> str:
    return truncate(" ".join(text.split()), max_length)
