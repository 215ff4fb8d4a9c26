"""Views for cropping a picture and for correcting the cuts on a sheet. Both edit corners on a page."""

import re
from dataclasses import dataclass, field

from flask import Blueprint, Response, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.catalogue.records import Scan
from exhibit.catalogue.store import Edit
from exhibit.desk import cutting, uploads
from exhibit.desk.board import Board
from exhibit.scans import geometry
from exhibit.scans.geometry import Corners, Size
from exhibit.web import pictures, stores
from exhibit.web.curate import jobs, saving
from exhibit.web.curate.scans.finding import back_to_the_tab, board_of, counted, placing, scan_on

blueprint = Blueprint("cuts", __name__, url_prefix="/<int:scan_id>")

TURNS = {
    "0": "As it lies",
    "90": "A quarter to the right",
    "180": "Upside down",
    "270": "A quarter to the left",
}
_SMALLEST_CUT = 8


@dataclass
class Row:
    """The form values for one cut."""

    key: str  # a scan's id, or any other name for a new cut
    numbers: list[str] = field(default_factory=lambda: [""] * 8)
    turn: str = "0"
    is_removed: bool = False
    problem: str = ""

    @classmethod
    def of(cls, scan: Scan, size: Size) -> "Row":
        corners = scan.corners or geometry.whole(size)
        return cls(str(scan.id), [f"{value:g}" for point in corners for value in point], str(scan.rotation))

    @classmethod
    def sent(cls, key: str, size: Size) -> "Row":
        numbers = [request.form.get(f"{key}-{index}", "").strip() for index in range(8)]
        turn = request.form.get(f"{key}-turn", "")
        row = cls(key, numbers, turn if turn in TURNS else "0", f"{key}-remove" in request.form)
        row.problem = "" if row.is_removed else row._problem(size)
        return row

    @property
    def corners(self) -> Corners:
        a, b, c, d, e, f, g, h = (float(number.replace(",", ".")) for number in self.numbers)
        return (a, b), (c, d), (e, f), (g, h)

    def _problem(self, size: Size) -> str:
        if not all(re.fullmatch(r"[0-9]{1,9}([.,][0-9]{1,2})?", number) for number in self.numbers):
            return "Give each corner as two numbers of pixels, across and down."
        if any(x > size[0] or y > size[1] for x, y in self.corners):
            return f"The corners must lie on the page, which is {size[0]} across and {size[1]} down."
        if not geometry.is_clockwise(self.corners):
            return "The corners cross over. They go clockwise from the top left."
        if min(geometry.straightened_size(self.corners)) < min(_SMALLEST_CUT, *size):
            return f"It must be at least {_SMALLEST_CUT} pixels each way."
        return ""


@blueprint.get("/page.webp")
def whole_page(object_id: int, scan_id: int) -> Response:
    board = board_of(object_id)
    scan = scan_on(board, scan_id)
    with pictures.decoding():
        return Response(cutting.whole_page(stores.data_folder(), board, scan), content_type="image/webp")


@blueprint.route("/crop", methods=["GET", "POST"])
def crop(object_id: int, scan_id: int) -> ResponseReturnValue:
    board = board_of(object_id)
    scan = scan_on(board, scan_id)
    size = cutting.page_size(stores.data_folder(), board, scan)
    row = Row.sent(str(scan.id), size) if request.method == "POST" else Row.of(scan, size)
    is_undone = "uncrop" in request.form
    if request.method != "POST" or (row.problem and not is_undone):
        return _draw(board, scan, size, [row], is_sheet=False)
    corners = None if is_undone or row.corners == geometry.whole(size) else row.corners
    with saving.edit() as edit:
        _recut(edit, scan, size, corners, int(row.turn))
    flash("Saved. The original file is unchanged.")
    return redirect(url_for("curate.scans.picture.page", object_id=object_id, scan_id=scan_id), 303)


def find_cards(object_id: int, scan_id: int) -> ResponseReturnValue:
    """Start a job that detects the cards on a sheet, and redirect to its progress page."""
    board = board_of(object_id)
    scan = _sheet(board, scan_id)
    url = jobs.start(
        uploads.cut_sheet,
        title=f"Finding the cards on {board.file_name(scan)}",
        leads_to=url_for("curate.scans.cuts.sheet", object_id=object_id, scan_id=scan_id),
        object_id=object_id,
        scan_id=scan_id,
    )
    return redirect(url, 303)


@blueprint.route("/cuts", methods=["GET", "POST"])
def sheet(object_id: int, scan_id: int) -> ResponseReturnValue:
    board = board_of(object_id)
    scan = _sheet(board, scan_id)
    size = cutting.page_size(stores.data_folder(), board, scan)
    if request.method != "POST":
        return _draw(board, scan, size, [Row.of(cut, size) for cut in board.cuts_of(scan)], is_sheet=True)
    submitted = (Row.sent(key, size) for key in dict.fromkeys(request.form.getlist("cut")))
    rows = [row for row in submitted if row.key.isdigit() or any(row.numbers)]
    if len(rows) > cutting.MOST_CUTS:
        abort(400, f"A sheet can have up to {cutting.MOST_CUTS} cuts.")
    if any(row.problem for row in rows):
        return _draw(board, scan, size, rows, is_sheet=True)
    with placing(object_id) as placer:
        cuts = {str(cut.id): cut for cut in placer.cuts_of(scan)}
        for row in rows:
            if row.key in cuts and row.is_removed:
                placer.take_off(placer.uses(cuts[row.key]))
                placer.save(replace(cuts[row.key], deleted=True))
            elif row.key in cuts:
                _recut(placer.edit, cuts[row.key], size, row.corners, int(row.turn))
            elif not row.is_removed:
                placer.save(cutting.new_cut(placer, scan, row.corners, int(row.turn)))
        count = len(placer.cuts_of(scan))
        placer.take_off(placer.uses(scan) if count else [])
    flash(f"Saved {counted(count, 'cut')} on {board.file_name(scan)}.")
    next_id = request.form.get("next", type=int)
    if next_id:
        return redirect(url_for(".sheet", object_id=object_id, scan_id=next_id), 303)
    return back_to_the_tab(object_id)


def _recut(edit: Edit, scan: Scan, size: Size, corners: Corners | None, rotation: int) -> None:
    """Save a cut's corners and rotation, then compute its size from the values that won any conflict."""
    saved = saving.save_changes(edit, scan, corners=corners, rotation=rotation)
    edit.save(replace(saved, **cutting.cut_values(size, saved.corners, saved.rotation)))


def _sheet(board: Board, scan_id: int) -> Scan:
    scan = scan_on(board, scan_id)
    is_whole = not scan.corners and not scan.deleted and scan.id in board.scans
    return scan if is_whole else abort(404, "Only a whole page can be cut into cards.")


def _draw(board: Board, scan: Scan, size: Size, rows: list[Row], *, is_sheet: bool) -> ResponseReturnValue:
    sheets = [each.id for each in board.sheets]
    page = render_template(
        "curate/scans/cuts.html",
        item=board.item,
        board=board,
        scan=scan,
        size=size,
        rows=rows,
        blank=Row("new"),
        turns=TURNS,
        is_sheet=is_sheet,
        following=sheets[sheets.index(scan.id) + 1 :][:1] if scan.id in sheets else [],
    )
    return page, 422 if any(row.problem for row in rows) else 200
