"""Lays out a print-and-play PDF: the rules, the credits, and then the sheets of cards."""

import io

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.platypus import CondPageBreak, Flowable, HRFlowable, PageBreak, SimpleDocTemplate, Spacer

from exhibit.data_folder import DataFolder
from exhibit.scans.paper.booklet import Booklet, Section
from exhibit.scans.paper.lettering import paragraph, shortened
from exhibit.scans.paper.sheets import sheets

rl_config.useA85 = 0  # it would make every picture a quarter larger

_PAGE_SIZES = {"A4": A4, "Letter": LETTER}
_MARGIN = 22 * mm
# The time to lay out a paragraph grows with the square of its length.
_MOST_CHARACTERS = 20_000
_MOST_LINES = 400


def write(data: DataFolder, booklet: Booklet) -> bytes:
    _, text_pages = _built(booklet, _text(booklet))
    story = _text(booklet)
    if booklet.back and text_pages % 2:  # or each back would land behind the wrong sheet
        story += [PageBreak(), Spacer(0, 0)]
    for side in sheets(data, booklet, _PAGE_SIZES[booklet.paper]):
        story += [PageBreak(), side]
    return _built(booklet, story)[0]


def _built(booklet: Booklet, story: list[Flowable]) -> tuple[bytes, int]:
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


def _text(booklet: Booklet) -> list[Flowable]:
    return [
        paragraph(booklet.title, 30 if len(booklet.title) < 60 else 20, bold=True),
        paragraph(shortened(booklet.tagline, 300), 14),
        HRFlowable(width="100%", thickness=3, color="#C93526", spaceBefore=4, spaceAfter=10),
        paragraph(shortened(booklet.notice, 300), 10.5, bold=True),
        *_sections(booklet.play, 11),
        PageBreak(),
        *_sections(booklet.about, 10),
    ]


def _sections(sections: list[Section], size: float) -> list[Flowable]:
    story: list[Flowable] = []
    for section in sections:
        room_for_some_lines = CondPageBreak(size * 8)
        story += [
            room_for_some_lines,
            Spacer(0, size * 0.8),
            paragraph(section.heading, size * 1.35, bold=True),
        ]
        story += [paragraph(text, size) for text in _within_limits(section.paragraphs)]
    return story


def _within_limits(paragraphs: list[str]) -> list[str]:
    whole = "\n\n".join(paragraphs).splitlines()
    lines = "\n".join(whole)[:_MOST_CHARACTERS].splitlines()[:_MOST_LINES]
    return "\n".join(lines).split("\n\n") + ([] if lines == whole else ["[…]"])
