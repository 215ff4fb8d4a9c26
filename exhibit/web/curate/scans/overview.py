"""The overview of an object's pictures, and the views that place those in its tray."""

from typing import get_args

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.catalogue.records import PictureView, Scan
from exhibit.desk.naming.unnamed import is_unnamed
from exhibit.desk.scans import restrictions, uploads
from exhibit.desk.scans.board import VIEWS, Spot
from exhibit.desk.scans.file_batch import MAX_FILES, FileOutcome
from exhibit.desk.scans.fill_order import FillOrder
from exhibit.desk.scans.placement import Placer
from exhibit.scans.decoder import FORMAT_NAMES, MAX_MEGAPIXELS, MAX_PAGES
from exhibit.scans.originals import MAX_GIGABYTES
from exhibit.text import format_count
from exhibit.web.curate import jobs
from exhibit.web.curate.scans import cuts
from exhibit.web.curate.scans.helpers import (
    edit_placements,
    get_board_or_404,
    get_scan_or_404,
    redirect_to_pictures_tab,
)

blueprint = Blueprint("overview", __name__)


def page(object_id: int) -> str:
    board, job = get_board_or_404(object_id), jobs.get_finished_job(uploads.add_uploaded)
    is_for_object = job and job.arguments["object_id"] == object_id
    return render_template(
        "curate/scans/overview.html",
        item=board.item,
        board=board,
        outcomes=[FileOutcome(**each) for each in job.result["outcomes"]] if job and is_for_object else [],
        limits=restrictions.describe_restrictions,
        views=VIEWS,
        formats=FORMAT_NAMES,
        most={
            "files": MAX_FILES,
            "gigabytes": MAX_GIGABYTES,
            "megapixels": MAX_MEGAPIXELS,
            "pages": MAX_PAGES,
        },
        largest_piece=uploads.MAX_CHUNK_BYTES,
    )


@blueprint.post("/place")
def place(object_id: int) -> ResponseReturnValue:
    """Place one picture, then select the next in the tray, so that a pack takes one tap per card."""
    with edit_placements(object_id) as placer:
        tray_ids = [scan.id for scan in placer.tray]
        scan = get_scan_or_404(placer, request.form.get("scan", 0, type=int))
        message = _place_scan(placer, replace(scan, deleted=False), request.form.get("to", ""))
    flash(*message)
    next_ids = tray_ids[tray_ids.index(scan.id) + 1 :][:1] if scan.id in tray_ids else []
    if message[1] == "problem":
        next_ids = [scan.id]
    view = request.form.get("view") or None
    return redirect(url_for("curate.scans.page", object_id=object_id, scan=next_ids, view=view), 303)


@blueprint.post("/open")
def open_chosen(object_id: int) -> ResponseReturnValue:
    scan = get_scan_or_404(get_board_or_404(object_id), request.form.get("scan", 0, type=int))
    return redirect(url_for("curate.scans.picture.page", object_id=object_id, scan_id=scan.id), 303)


@blueprint.post("/cut")
def cut_chosen(object_id: int) -> ResponseReturnValue:
    board = get_board_or_404(object_id)
    scan = get_scan_or_404(board, request.form.get("scan", 0, type=int))
    if not board.can_be_cut(scan):
        flash(f"{board.file_name(scan)} was not cut: only a whole, real picture can be.", "problem")
        return redirect_to_pictures_tab(object_id)
    return cuts.start_card_detection(object_id, scan.id)


@blueprint.post("/fill")
def fill(object_id: int) -> ResponseReturnValue:
    order: FillOrder = next(
        (each for each in get_args(FillOrder) if each == request.form.get("order")), "fronts"
    )
    with edit_placements(object_id) as placer:
        tray = placer.tray
        placed = placer.fill_in_order(tray, order, request.form.get("first", type=int))
    left = len(tray) - len(placed)
    ending = f" No card was free for the other {left:,}." if left else ""
    if any(placer.explain_wait(scan) or placer.read_side(scan).view for scan in placer.tray):
        ending = f" The other {left:,} stay in the tray: a name gives another side, or leaves it unclear."
    flash(
        f"Placed {format_count(len(placed), 'picture')} in order.{ending}", "warning" if left else "message"
    )
    if any(map(restrictions.describe_restrictions, placed)):
        flash("Some keep the terms of the pictures that they replace, as marked below.", "warning")
    return redirect_to_pictures_tab(object_id)


@blueprint.post("/make-cards")
def make_cards(object_id: int) -> ResponseReturnValue:
    with edit_placements(object_id) as placer:
        made = placer.make_cards(placer.scans_without_card)
    cards = [part for part in made if part.kind == "card"]
    next_step = "" if sum(map(is_unnamed, cards)) * 2 > len(cards) else " Next, make a game in the Games tab."
    flash(f"Made {format_count(len(cards), 'card')}, titled from the file names.{next_step}")
    if waiting := [scan for scan in placer.tray if placer.explain_wait(scan)]:
        flash(
            f"Left {format_count(len(waiting), 'picture')} in the tray, with the reason for each.", "warning"
        )
    return redirect_to_pictures_tab(object_id)


def _place_scan(placer: Placer, scan: Scan, target: str) -> tuple[str, str]:
    """Place or discard a scan, as `target` says. Return the message to flash and its category."""
    name, limits_before = placer.file_name(scan), restrictions.describe_restrictions(scan)
    side, chosen = placer.read_side(scan), next((v for v in VIEWS if v == request.form.get("view")), None)
    view: PictureView = chosen or side.view or "front"
    part = next((part for part in placer.parts.values() if str(part.id) == target), None)
    if target == "bin" and not placer.list_placements(scan):
        placer.save(replace(scan, deleted=True))
        return f"Discarded {name}.", "message"
    if side.doubt and not chosen and (part or target == "object"):
        return f"{name} was not placed. {side.doubt} Choose its side under “It shows the”.", "problem"
    scan = placer.save(scan)
    if target == "new":
        placer.make_cards([scan], are_fronts=view == "front")
    elif target == "backs":
        scan = placer.put_on_all_backs(scan)
    elif target == "object":
        scan = placer.put_on_object(scan, view)
    elif part:
        scan = placer.put(scan, [Spot(part.id, view)])
    if not placer.list_placements(scan):
        return f"{name} was not placed: there is no such card.", "problem"
    message = f"{name} {placer.describe_location(scan)}."
    if restrictions.describe_restrictions(scan) != limits_before:
        return (
            f"{message} It keeps the earlier picture’s terms:"
            f" {', '.join(restrictions.describe_restrictions(scan))}.",
            "warning",
        )
    return message, "message"
