"""The PDF's sheets of cards: edge to edge, so that one cut serves two, with the backs exactly behind."""

import io
from dataclasses import dataclass
from hashlib import sha256
from statistics import median_low

from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject
from reportlab.platypus import Flowable, KeepInFrame

from exhibit.data_folder import DataFolder
from exhibit.scans.derivatives import get_at_size
from exhibit.scans.pdf.booklet import Booklet, PaperCard
from exhibit.scans.pdf.typography import INK, make_paragraph, shorten_line
from exhibit.scans.tiles.pyramid import Source
from exhibit.scans.tiles.tile_grid import fit_size

CARD_HEIGHT = 84 * mm  # three rows and their marks fit Letter, the shorter paper
_ROWS = 3
_MIN_CARD_WIDTH = 28 * mm
_SIDE_MARGIN = 16 * mm
_MARK_FROM, _MARK_TO = 1.5 * mm, 5.5 * mm
_PICTURE_HEIGHT_PIXELS = 960  # 290 to the inch
_CORNER_RADIUS = 3 * mm
_CUT_LINE_WIDTH = 0.4
_MAX_MARGIN_NOTE_LENGTH = 170


@dataclass(frozen=True)
class Grid:
    """The positions of cards on a page, centred so that they line up on both sides of the paper."""

    page: tuple[float, float]
    card_width: float
    card_shape: str = ""

    @property
    def is_curved(self) -> bool:
        return self.card_shape in ("oval", "round")

    @property
    def columns(self) -> int:
        return int((self.page[0] - 2 * _SIDE_MARGIN) // self.card_width)

    def x(self, column: float) -> float:
        return self.page[0] / 2 + (column - self.columns / 2) * self.card_width

    def y(self, row: float) -> float:
        return self.page[1] / 2 + (_ROWS / 2 - row) * CARD_HEIGHT


def build_card_sheets(data: DataFolder, booklet: Booklet, page: tuple[float, float]) -> list["Side"]:
    """Return the pages of fronts and backs.

    Every card is given the median card's shape, since an odd size would give a card away.
    """
    shapes = [min(card.picture.size) / max(card.picture.size) for card in booklet.cards if card.picture]
    ratio = 1 if booklet.card_shape == "round" else median_low(shapes)
    grid = Grid(page, max(_MIN_CARD_WIDTH, CARD_HEIGHT * ratio), booklet.card_shape)
    per_page = grid.columns * _ROWS
    batches = [booklet.cards[start : start + per_page] for start in range(0, len(booklet.cards), per_page)]
    sides = []
    for number, cards in enumerate(batches, 1):
        note = f"{number}/{len(batches)} · {booklet.notice}"
        sides.append(Side(data, grid, cards, note))
        if booklet.back:
            sides.append(Side(data, grid, [PaperCard(booklet.back, "", "")] * len(cards), None))
    return sides


class Side(Flowable):
    """One page of card fronts, with a note in its margin, or of backs if `note` is None."""

    def __init__(self, data: DataFolder, grid: Grid, cards: list[PaperCard], note: str | None) -> None:
        super().__init__()
        self._data, self._grid, self._cards, self._note = data, grid, cards, note

    def drawOn(self, canvas: Canvas, x: float, y: float, _sW: float = 0) -> None:  # noqa: N802, N803
        grid, is_front = self._grid, self._note is not None
        for place, card in enumerate(self._cards):
            row, column = divmod(place, grid.columns)
            column = column if is_front else grid.columns - 1 - column  # turned on its long edge
            canvas.saveState()
            canvas.translate(grid.x(column + 0.5), grid.y(row + 0.5))
            self._draw_card(canvas, card, is_front=is_front)
            canvas.restoreState()
        if not grid.is_curved:
            self._draw_crop_marks(canvas)
        if self._note:
            self._draw_note(canvas, self._note)

    def _draw_card(self, canvas: Canvas, card: PaperCard, *, is_front: bool) -> None:
        cut = self._trace_cut(canvas)
        canvas.saveState()
        if cut:
            canvas.clipPath(cut, stroke=0)
        if card.picture:
            self._draw_picture(canvas, card.picture, sideways=90 if is_front else -90)
        else:
            self._draw_name(canvas, card)
        canvas.restoreState()
        if cut and is_front:  # on a back, what the scissors missed of the line would mark the card
            canvas.setLineWidth(_CUT_LINE_WIDTH)
            canvas.drawPath(cut)

    def _trace_cut(self, canvas: Canvas) -> PDFPathObject | None:
        """Return the line round a card that straight cuts cannot make."""
        grid, path = self._grid, canvas.beginPath()
        box = (-grid.card_width / 2, -CARD_HEIGHT / 2, grid.card_width, CARD_HEIGHT)
        if grid.is_curved:
            path.ellipse(*box)
        elif grid.card_shape == "rounded":
            path.roundRect(*box, _CORNER_RADIUS)
        else:
            return None
        return path

    def _draw_picture(self, canvas: Canvas, picture: Source, sideways: int) -> None:
        name = sha256(picture.recipe.encode()).hexdigest()[:16]
        if not canvas.hasForm(name):  # a back, or a pair's one picture, is stored once
            jpeg = get_at_size(self._data, picture, fit_size(picture.size, _PICTURE_HEIGHT_PIXELS), "jpg")
            canvas.beginForm(name, -1, -1, 1, 1)
            canvas.drawImage(ImageReader(io.BytesIO(jpeg)), -0.5, -0.5, 1, 1)
            canvas.endForm()
        width, height = picture.size
        if width > height:
            canvas.rotate(sideways)
        fit = max if self._grid.is_curved else min  # a gap beside a curved card would show its scan's corners
        scale = fit(self._grid.card_width / min(picture.size), CARD_HEIGHT / max(picture.size))
        canvas.scale(width * scale, height * scale)
        canvas.doForm(name)

    def _draw_name(self, canvas: Canvas, card: PaperCard) -> None:
        width, height = self._grid.card_width - 7 * mm, CARD_HEIGHT - 7 * mm
        if self._grid.is_curved:
            width, height = 0.8 * width, 0.6 * height
        else:
            canvas.setStrokeColor(INK)
            canvas.roundRect(-width / 2, -height / 2, width, height, _CORNER_RADIUS)
        words = [
            make_paragraph(
                shorten_line(card.title or card.set_name, 120), 16, font="plain-bold", centred=True
            )
        ]
        if card.title and card.set_name != card.title:
            words.append(make_paragraph(shorten_line(card.set_name, 80), 11, centred=True))
        block = KeepInFrame(0, 0, [*words], mode="shrink", fakeWidth=False)
        used_width, used_height = block.wrapOn(canvas, width - 4 * mm, height - 4 * mm)
        block.drawOn(canvas, -used_width / 2, -used_height / 2)

    def _draw_crop_marks(self, canvas: Canvas) -> None:
        grid = self._grid
        rows = -(-len(self._cards) // grid.columns)
        marks = []
        for edge, outwards in ((grid.y(0), 1), (grid.y(rows), -1)):
            for x in map(grid.x, range(grid.columns + 1)):
                marks.append((x, edge + outwards * _MARK_FROM, x, edge + outwards * _MARK_TO))
        for edge, outwards in ((grid.x(0), -1), (grid.x(grid.columns), 1)):
            for y in map(grid.y, range(rows + 1)):
                marks.append((edge + outwards * _MARK_FROM, y, edge + outwards * _MARK_TO, y))
        canvas.saveState()
        canvas.setLineWidth(_CUT_LINE_WIDTH)
        canvas.lines(marks)
        canvas.restoreState()

    def _draw_note(self, canvas: Canvas, note: str) -> None:
        grid = self._grid
        line = make_paragraph(shorten_line(note, _MAX_MARGIN_NOTE_LENGTH), 7.5)
        line.wrapOn(canvas, _ROWS * CARD_HEIGHT, _SIDE_MARGIN)
        canvas.saveState()
        canvas.translate(grid.x(0) - _MARK_TO - 1 * mm, grid.y(_ROWS))
        canvas.rotate(90)
        line.drawOn(canvas, 0, 0)
        canvas.restoreState()
