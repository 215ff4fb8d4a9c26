"""Lays out a print-and-play PDF: the rules, the credits, and then the sheets of cards."""

import io

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.platypus import CondPageBreak, Flowable, PageBreak, SimpleDocTemplate, Spacer

from exhibit.data_folder import DataFolder
from exhibit.scans.pdf.booklet import Booklet, Section, Style
from exhibit.scans.pdf.card_sheets import build_card_sheets
from exhibit.scans.pdf.masthead import build_masthead
from exhibit.scans.pdf.typography import make_heading, make_paragraph

rl_config.useA85 = 0  # it would make every picture a quarter larger

_PAGE_SIZES = {"A4": A4, "Letter": LETTER}
_MARGIN = 22 * mm
# The time to lay out a paragraph grows with the square of its length.
_MAX_SECTION_CHARACTERS = 20_000
_MAX_SECTION_LINES = 400


def render_pdf(data: DataFolder, booklet: Booklet) -> bytes:
    _, text_pages = _build_document(booklet, _build_text_pages(data, booklet))
    story = _build_text_pages(data, booklet)
    if booklet.back and text_pages % 2:  # or each back would land behind the wrong sheet
        story += [PageBreak(), Spacer(0, 0)]
    for side in build_card_sheets(data, booklet, _PAGE_SIZES[booklet.paper]):
        story += [PageBreak(), side]
    return _build_document(booklet, story)[0]


def _build_document(booklet: Booklet, story: list[Flowable]) -> tuple[bytes, int]:
    """Return the PDF's bytes and its number of pages."""
    file = io.BytesIO()
    document = SimpleDocTemplate(
        file,
        pagesize=_PAGE_SIZES[booklet.paper],
        leftMargin=_MARGIN,
        rightMargin=_MARGIN,
        topMargin=_MARGIN,
        bottomMargin=_MARGIN,
        title=booklet.title,
        author=booklet.author,
        subject=booklet.notice,
        creator="Exhibit",
        displayDocTitle=True,
        printScaling="None",
        duplex="DuplexFlipLongEdge" if booklet.back else "Simplex",
        invariant=True,
    )
    document.build(story)
    return file.getvalue(), document.page


def _build_text_pages(data: DataFolder, booklet: Booklet) -> list[Flowable]:
    return [
        *build_masthead(data, booklet),
        *_build_sections(booklet.play, 11, booklet.style),
        PageBreak(),
        *_build_sections(booklet.about, 10, booklet.style),
    ]


def _build_sections(sections: list[Section], size: float, style: Style) -> list[Flowable]:
    story: list[Flowable] = []
    for section in sections:
        room_for_some_lines = CondPageBreak(size * 8)
        story += [
            room_for_some_lines,
            Spacer(0, size * 0.8),
            make_heading(section.heading, size * 1.35, style),
        ]
        story += [make_paragraph(text, size) for text in _truncate_paragraphs(section.paragraphs)]
    return story


def _truncate_paragraphs(paragraphs: list[str]) -> list[str]:
    whole = "\n\n".join(paragraphs).splitlines()
    lines = "\n".join(whole)[:_MAX_SECTION_CHARACTERS].splitlines()[:_MAX_SECTION_LINES]
    return "\n".join(lines).split("\n\n") + ([] if lines == whole else ["[…]"])
