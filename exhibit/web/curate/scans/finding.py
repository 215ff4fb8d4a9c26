"""Helpers shared by the views of the Pictures tab."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import abort, flash, redirect, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue.records import MuseumObject, Scan
from exhibit.desk.board import Board
from exhibit.desk.placing import Placer
from exhibit.desk.scan_copies import objects_with
from exhibit.gallery.sets import named
from exhibit.web import stores
from exhibit.web.curate import saving


def board_of(object_id: int) -> Board:
    return Board(stores.catalogue(), saving.record_or_404(MuseumObject, object_id).id)


def scan_on(board: Board, scan_id: int) -> Scan:
    """Return a scan that the object has or once had, or abort with 404."""
    scan = saving.record_or_404(Scan, max(0, scan_id))
    belongs_to_object = scan.object_id == board.item.id or scan.id in board.scans or scan.id in board.replaced
    return scan if belongs_to_object else abort(404, "This object has no such picture.")


@contextmanager
def placing(object_id: int) -> Iterator[Placer]:
    """Begin an edit, and yield the helper that changes the object's picture placements."""
    saving.record_or_404(MuseumObject, object_id)
    with saving.edit() as edit:
        yield Placer(edit, object_id)


def back_to_the_tab(object_id: int) -> ResponseReturnValue:
    return redirect(url_for("curate.scans.page", object_id=object_id), 303)


def tell_of_withheld_copies(copies: list[Scan]) -> None:
    if numbers := [item.number for item in objects_with(stores.catalogue(), copies)]:
        flash(f"Other pictures made from the same file are withheld too, on {named(numbers)}.", "warning")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
