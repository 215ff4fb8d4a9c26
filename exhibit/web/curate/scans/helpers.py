"""Helpers shared by the views of the Pictures tab."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import abort, flash, redirect, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue.records import MuseumObject, Scan
from exhibit.desk.scans.board import Board
from exhibit.desk.scans.duplicates import find_objects_using
from exhibit.desk.scans.placement import Placer
from exhibit.games.phrases import format_names
from exhibit.web import db
from exhibit.web.curate import edits

QUARTER_TURNS = {"left": 270, "right": 90}  # in degrees clockwise


def get_board_or_404(object_id: int) -> Board:
    return Board(db.get_catalogue(), edits.get_record_or_404(MuseumObject, object_id).id)


def get_scan_or_404(board: Board, scan_id: int) -> Scan:
    """Return a scan that the object has or once had, or abort with 404."""
    scan = edits.get_record_or_404(Scan, max(0, scan_id))
    belongs_to_object = scan.object_id == board.item.id or scan.id in board.scans or scan.id in board.replaced
    return scan if belongs_to_object else abort(404, "This object has no such picture.")


@contextmanager
def edit_placements(object_id: int) -> Iterator[Placer]:
    """Begin an edit, and yield the helper that changes the object's picture placements."""
    edits.get_record_or_404(MuseumObject, object_id)
    with edits.begin_edit() as edit:
        yield Placer(edit, object_id)


def redirect_to_pictures_tab(object_id: int) -> ResponseReturnValue:
    return redirect(url_for("curate.scans.page", object_id=object_id), 303)


def flash_withheld_copies(copies: list[Scan]) -> None:
    if numbers := [item.number for item in find_objects_using(db.get_catalogue(), copies)]:
        flash(
            f"Other pictures made from the same file are withheld too, on {format_names(numbers)}.", "warning"
        )
