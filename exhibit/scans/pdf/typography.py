"""Paragraphs and fonts for PDFs. A curator's text may be in any script, and is never read as markup."""

import io
import unicodedata
from functools import cache
from itertools import groupby
from xml.sax.saxutils import escape

from fontTools import subset, ttLib  # type: ignore[import-untyped]
from fontTools.varLib.instancer import instantiateVariableFont  # type: ignore[import-untyped]
from reportlab.lib.colors import Color, HexColor
from reportlab.lib.enums import TA_CENTER, TA_LEFT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

from exhibit.scans.fonts import FONTS, Font
from exhibit.scans.pdf.booklet import Style
from exhibit.text import truncate

INK = HexColor("#2A211F")

_EMBEDDED = FONTS | {
    "zero-bold": FONTS["zero"]._replace(weight=700),
    "wide": Font("fontpkg_noto_sans", "NotoSans[wdth,wght].ttf"),
}
_ZEROS = {"plain": "zero", "plain-bold": "zero-bold"}
_LATIN = [*range(0x20, 0x180), 0x1E9E, *range(0x2010, 0x2040), 0x20AC]
# PDF readers supply these themselves. Each has the characters of one national encoding.
_EAST_ASIAN = {"HeiseiKakuGo-W5": "shift_jis", "STSong-Light": "gbk", "HYGothic-Medium": "euc_kr"}


def make_paragraph(
    text: str, size: float, *, font: str = "plain", colour: Color = INK, centred: bool = False
) -> Paragraph:
    """Set text in one of `FONTS`, and any character that it lacks in another."""
    _load_embedded_font(font)
    style = ParagraphStyle(
        font,
        fontName=font,
        fontSize=size,
        leading=size * (1.4 if font == "plain" else 1.2),
        spaceAfter=size * 0.5,
        textColor=colour,
        alignment=TA_CENTER if centred else TA_LEFT,
    )
    lines = (_add_font_markup(line, font) for line in unicodedata.normalize("NFC", text).splitlines())
    return Paragraph("<br/>".join(lines), style)


def make_heading(text: str, size: float, style: Style) -> Paragraph:
    return make_paragraph(text, size, font=style.typeface, colour=HexColor(style.heading_colour))


def _add_font_markup(line: str, first_choice: str) -> str:
    visible = (each for each in " ".join(line.split()) if unicodedata.category(each) not in ("Cc", "Cf"))
    runs = groupby(visible, lambda character: _choose_font(character, first_choice))
    return "".join(
        f'<font name="{font}">{escape("".join(run))}</font>' if font else "?" * len(list(run))
        for font, run in runs
    )


def _choose_font(character: str, first_choice: str) -> str | None:
    if character == "0":
        first_choice = _ZEROS.get(first_choice, first_choice)
    for name in (first_choice, "wide"):
        if ord(character) in _load_embedded_font(name).face.charToGlyph:
            return name
    for name, encoding in _EAST_ASIAN.items():
        if character.encode(encoding, "ignore"):
            return _register_east_asian_font(name)
    return None


@cache
def _load_embedded_font(name: str) -> TTFont:
    source = _EMBEDDED[name]
    font = TTFont(name, io.BytesIO(_fix_weight(source) if source.weight else source.read()))
    pdfmetrics.registerFont(font)
    return font


def _fix_weight(source: Font) -> bytes:
    """Return a variable font's Latin letters at one weight, since ReportLab cannot vary it."""
    font = ttLib.TTFont(io.BytesIO(source.read()), recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(layout_features=[]))  # the whole font takes seconds
    subsetter.populate(unicodes=_LATIN)
    subsetter.subset(font)
    instantiateVariableFont(font, {"wght": source.weight}, inplace=True)
    # ReportLab takes two fonts with one PostScript name for the same font.
    for record in font["name"].names:
        if record.nameID == 6:
            record.string = f"{source.file_name.partition('[')[0]}-{source.weight}"
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


@cache
def _register_east_asian_font(name: str) -> str:
    pdfmetrics.registerFont(UnicodeCIDFont(name))
    return name


def shorten_line(text: str, max_length: int) -> str:
    return truncate(" ".join(text.split()), max_length)
