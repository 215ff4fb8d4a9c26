"""Views for cropping a picture and for correcting the cuts on a sheet. Both edit corners on a page."""

import re
from dataclasses import dataclass, field

from flask import Blueprint, Response, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.catalogue.records import Scan
from exhibit.catalogue.store import Edit
from exhibit.desk.scans import crops, uploads
from exhibit.desk.scans.board import Board
from exhibit.scans import geometry
from exhibit.scans.geometry import Corners, Size
from exhibit.text import format_count
from exhibit.web import db
from exhibit.web.curate import edits, jobs
from exhibit.web.curate.scans.helpers import (
    edit_placements,
    get_board_or_404,
    get_scan_or_404,
    redirect_to_pictures_tab,
)
from exhibit.web.media import pictures

blueprint = Blueprint("cuts", __name__, url_prefix="/<int:scan_id>")

ROTATION_CHOICES = {
    "0": "As it lies",
    "90": "A quarter to the right",
    "180": "Upside down",
    "270": "A quarter to the left",
}
_MIN_CUT_PIXELS = 8


@dataclass
class CutRow:
    """The form values for one cut."""

    key: str  # a scan's id, or any other name for a new cut
    numbers: list[str] = field(default_factory=lambda: [""] * 8)
    turn: str = "0"
    is_removed: bool = False
    problem: str = ""

    @classmethod
    def for_record(cls, scan: Scan, size: Size) -> "CutRow":
        corners = scan.corners or geometry.get_page_corners(size)
        return cls(str(scan.id), [f"{value:g}" for point in corners for value in point], str(scan.rotation))

    @classmethod
    def from_request(cls, key: str, size: Size) -> "CutRow":
        numbers = [request.form.get(f"{key}-{index}", "").strip() for index in range(8)]
        turn = request.form.get(f"{key}-turn", "")
        row = cls(key, numbers, turn if turn in ROTATION_CHOICES else "0", f"{key}-remove" in request.form)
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
        if min(geometry.get_straightened_size(self.corners)) < min(_MIN_CUT_PIXELS, *size):
            return f"It must be at least {_MIN_CUT_PIXELS} pixels each way."
        return ""


@blueprint.get("/page.webp")
def whole_page(object_id: int, scan_id: int) -> Response:
    board = get_board_or_404(object_id)
    scan = get_scan_or_404(board, scan_id)
    with pictures.decoding():
        return Response(crops.render_whole_page(db.get_data_folder(), board, scan), content_type="image/webp")


@blueprint.route("/crop", methods=["GET", "POST"])
def crop(object_id: int, scan_id: int) -> ResponseReturnValue:
    board = get_board_or_404(object_id)
    scan = get_scan_or_404(board, scan_id)
    size = crops.get_page_size(db.get_data_folder(), board, scan)
    row = (
        CutRow.from_request(str(scan.id), size) if request.method == "POST" else CutRow.for_record(scan, size)
    )
    is_undone = "uncrop" in request.form
    if request.method != "POST" or (row.problem and not is_undone):
        return _render_page(board, scan, size, [row], is_sheet=False)
    corners = None if is_undone or row.corners == geometry.get_page_corners(size) else row.corners
    with edits.begin_edit() as edit:
        _save_cut(edit, scan, size, corners, int(row.turn))
    flash("Saved. The original file is unchanged.")
    return redirect(url_for("curate.scans.picture.page", object_id=object_id, scan_id=scan_id), 303)


def start_card_detection(object_id: int, scan_id: int) -> ResponseReturnValue:
    """Start a job that detects the cards on a sheet, and redirect to its progress page."""
    board = get_board_or_404(object_id)
    scan = _get_sheet_or_404(board, scan_id)
    url = jobs.start_job(
        uploads.cut_sheet,
        title=f"Finding the cards on {board.file_name(scan)}",
        leads_to=url_for("curate.scans.cuts.sheet", object_id=object_id, scan_id=scan_id),
        object_id=object_id,
        scan_id=scan_id,
    )
    return redirect(url, 303)


@blueprint.route("/cuts", methods=["GET", "POST"])
def sheet(object_id: int, scan_id: int) -> ResponseReturnValue:
    board = get_board_or_404(object_id)
    scan = _get_sheet_or_404(board, scan_id)
    size = crops.get_page_size(db.get_data_folder(), board, scan)
    if request.method != "POST":
        return _render_page(
            board, scan, size, [CutRow.for_record(cut, size) for cut in board.list_cuts(scan)], is_sheet=True
        )
    submitted = (CutRow.from_request(key, size) for key in dict.fromkeys(request.form.getlist("cut")))
    rows = [row for row in submitted if row.key.isdigit() or any(row.numbers)]
    if len(rows) > crops.MAX_CUTS:
        abort(400, f"A sheet can have up to {crops.MAX_CUTS} cuts.")
    if any(row.problem for row in rows):
        return _render_page(board, scan, size, rows, is_sheet=True)
    with edit_placements(object_id) as placer:
        cuts = {str(cut.id): cut for cut in placer.list_cuts(scan)}
        for row in rows:
            if row.key in cuts and row.is_removed:
                placer.take_off(placer.list_placements(cuts[row.key]))
                placer.save(replace(cuts[row.key], deleted=True))
            elif row.key in cuts:
                _save_cut(placer.edit, cuts[row.key], size, row.corners, int(row.turn))
            elif not row.is_removed:
                placer.save(crops.build_cut(placer, scan, row.corners, int(row.turn)))
        count = len(placer.list_cuts(scan))
        placer.take_off(placer.list_placements(scan) if count else [])
    flash(f"Saved {format_count(count, 'cut')} on {board.file_name(scan)}.")
    next_id = request.form.get("next", type=int)
    if next_id:
        return redirect(url_for(".sheet", object_id=object_id, scan_id=next_id), 303)
    return redirect_to_pictures_tab(object_id)


def _save_cut(edit: Edit, scan: Scan, size: Size, corners: Corners | None, rotation: int) -> None:
    """Save a cut's corners and rotation, then compute its size from the values that won any conflict."""
    saved = edits.save_changes(edit, scan, corners=corners, rotation=rotation)
    edit.save(replace(saved, **crops.build_cut_values(size, saved.corners, saved.rotation)))


def _get_sheet_or_404(board: Board, scan_id: int) -> Scan:
    scan = get_scan_or_404(board, scan_id)
    is_whole = not scan.corners and not scan.deleted and scan.id in board.scans
    return scan if is_whole else abort(404, "Only a whole page can be cut into cards.")


def _render_page(
    board: Board, scan: Scan, size: Size, rows: list[CutRow], *, is_sheet: bool
) -> ResponseReturnValue:
    sheets = [each.id for each in board.sheets]
    page = render_template(
        "curate/scans/cuts.html",
        item=board.item,
        board=board,
        scan=scan,
        size=size,
        rows=rows,
        blank=CutRow("new"),
        turns=ROTATION_CHOICES,
        is_sheet=is_sheet,
        following=sheets[sheets.index(scan.id) + 1 :][:1] if scan.id in sheets else [],
    )
    return page, 422 if any(row.problem for row in rows) else 200
