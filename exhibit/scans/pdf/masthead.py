"""The top of a PDF's first page: the logo, the title, the theme's ornament and the notice."""

import io
from itertools import cycle

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, HRFlowable, Image, Spacer, Table

from exhibit.data_folder import DataFolder
from exhibit.scans.decoder import Cut
from exhibit.scans.derivatives import get_derivative
from exhibit.scans.pdf.booklet import Booklet, Style
from exhibit.scans.pdf.typography import INK, make_heading, make_paragraph, shorten_line

_LOGO_BOX = (60 * mm, 16 * mm)
_LOGO_PIXELS = 960
_FLAGS = 24
_FLAG_HEIGHT = 5.5 * mm


def build_masthead(data: DataFolder, booklet: Booklet) -> list[Flowable]:
    style = booklet.style
    notice = make_paragraph(shorten_line(booklet.notice, 300), 10.5, font="plain-bold")
    ground = ("BACKGROUND", (0, 0), (-1, -1), HexColor(style.background_colour))
    return [
        *([_build_logo(data, style.logo), Spacer(0, 5 * mm)] if style.logo else []),
        make_heading(booklet.title, 30 if len(booklet.title) < 60 else 20, style),
        make_paragraph(shorten_line(booklet.tagline, 300), 14),
        _Bunting(style) if style.is_festive else HRFlowable("100%", 0.75, color=style.accent_colour),
        Spacer(0, 4 * mm),
        Table([[notice]], style=[ground]),
    ]


def _build_logo(data: DataFolder, checksum: str) -> Image:
    jpeg = get_derivative(data, checksum, Cut(), _LOGO_PIXELS, "jpg")
    return Image(io.BytesIO(jpeg), *_LOGO_BOX, kind="proportional", hAlign="LEFT")


class _Bunting(Flowable):
    """A row of flags across the page."""

    def __init__(self, style: Style) -> None:
        super().__init__()
        self._colours = (style.heading_colour, style.accent_colour, style.background_colour)

    def wrap(self, width: float, _height: float) -> tuple[float, float]:
        self.width = width
        return width, _FLAG_HEIGHT

    def draw(self) -> None:
        canvas, step = self.canv, self.width / _FLAGS
        canvas.setStrokeColor(INK)
        canvas.setLineWidth(0.8)
        canvas.setLineJoin(1)
        for place, colour in zip(range(_FLAGS), cycle(self._colours)):
            flag = canvas.beginPath()
            flag.moveTo((place + 0.1) * step, _FLAG_HEIGHT)
            flag.lineTo((place + 0.5) * step, 0)
            flag.lineTo((place + 0.9) * step, _FLAG_HEIGHT)
            canvas.setFillColor(HexColor(colour))
            canvas.drawPath(flag, fill=True)
        canvas.line(0, _FLAG_HEIGHT, self.width, _FLAG_HEIGHT)
