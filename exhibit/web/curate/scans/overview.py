"""The overview of an object's pictures, and the views that place those in its tray."""

from typing import get_args

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.catalogue.records import PictureView, Scan
from exhibit.desk import terms, uploads
from exhibit.desk.adding_scans import MOST_FILES, Outcome
from exhibit.desk.board import VIEWS, Spot
from exhibit.desk.placing import Order, Placer
from exhibit.scans.originals import MOST_GIGABYTES
from exhibit.scans.pixels import FORMAT_NAMES, MOST_MEGAPIXELS
from exhibit.web.curate import jobs
from exhibit.web.curate.scans.finding import back_to_the_tab, board_of, counted, placing, scan_on

blueprint = Blueprint("overview", __name__)


def page(object_id: int) -> str:
    board, job = board_of(object_id), jobs.finished(uploads.add_uploaded)
    is_for_object = job and job.arguments["object_id"] == object_id
    return render_template(
        "curate/scans/overview.html",
        item=board.item,
        board=board,
        outcomes=[Outcome(**each) for each in job.result["outcomes"]] if job and is_for_object else [],
        limits=terms.limits,
        counted=counted,
        views=VIEWS,
        formats=FORMAT_NAMES,
        most={"files": MOST_FILES, "gigabytes": MOST_GIGABYTES, "megapixels": MOST_MEGAPIXELS},
        largest_piece=uploads.LARGEST_PIECE_BYTES,
    )


@blueprint.post("/place")
def place(object_id: int) -> ResponseReturnValue:
    """Place one picture, then select the next in the tray, so that a pack takes one tap per card."""
    with placing(object_id) as placer:
        tray_ids = [scan.id for scan in placer.tray]
        scan = scan_on(placer, request.form.get("scan", 0, type=int))
        message = _place(placer, replace(scan, deleted=False), request.form.get("to", ""))
    flash(*message)
    next_ids = tray_ids[tray_ids.index(scan.id) + 1 :][:1] if scan.id in tray_ids else []
    view = request.form.get("view")
    return redirect(url_for("curate.scans.page", object_id=object_id, scan=next_ids, view=view), 303)


@blueprint.post("/open")
def open_chosen(object_id: int) -> ResponseReturnValue:
    scan = scan_on(board_of(object_id), request.form.get("scan", 0, type=int))
    return redirect(url_for("curate.scans.picture.page", object_id=object_id, scan_id=scan.id), 303)


@blueprint.post("/fill")
def fill(object_id: int) -> ResponseReturnValue:
    order: Order = next((each for each in get_args(Order) if each == request.form.get("order")), "fronts")
    with placing(object_id) as placer:
        tray = placer.tray
        placed = placer.fill_in_order(tray, order, request.form.get("first", type=int))
    left = len(tray) - len(placed)
    ending = f" No card was free for the other {left:,}." if left else ""
    flash(f"Placed {counted(len(placed), 'picture')} in order.{ending}", "warning" if left else "message")
    if any(map(terms.limits, placed)):
        flash("Some keep the terms of the pictures that they replace, as marked below.", "warning")
    return back_to_the_tab(object_id)


@blueprint.post("/make-cards")
def make_cards(object_id: int) -> ResponseReturnValue:
    with placing(object_id) as placer:
        made = placer.make_cards(placer.without_a_card)
    cards = [part for part in made if part.kind == "card"]
    flash(
        f"Made {counted(len(cards), 'card')}, titled from the file names. Next, make a game in the Games tab."
    )
    return back_to_the_tab(object_id)


def _place(placer: Placer, scan: Scan, target: str) -> tuple[str, str]:
    """Place or discard a scan, as `target` says. Return the message to flash and its category."""
    name, limits_before = placer.file_name(scan), terms.limits(scan)
    view: PictureView = next((each for each in VIEWS if each == request.form.get("view")), "front")
    part = next((part for part in placer.parts.values() if str(part.id) == target), None)
    if target == "bin" and not placer.uses(scan):
        placer.save(replace(scan, deleted=True))
        return f"Discarded {name}.", "message"
    scan = placer.save(scan)
    if target == "new":
        placer.make_cards([scan])
    elif target == "backs":
        scan = placer.back_every_card(scan)
    elif target == "object":
        scan = placer.put_on_object(scan, view)
    elif part:
        scan = placer.put(scan, [Spot(part.id, view)])
    if not placer.uses(scan):
        return f"{name} was not placed: there is no such card.", "problem"
    message = f"{name} {placer.whereabouts(scan)}."
    if terms.limits(scan) != limits_before:
        return f"{message} It keeps the earlier picture’s terms: {', '.join(terms.limits(scan))}.", "warning"
    return message, "message"
