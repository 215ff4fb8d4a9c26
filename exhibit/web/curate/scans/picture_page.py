"""Views for one picture: its description, its terms, and where it is shown."""

from flask import Blueprint, abort, flash, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.catalogue.records import MuseumObject, Scan
from exhibit.catalogue.rows import to_plain_values
from exhibit.desk.scans import crops, duplicates, restrictions
from exhibit.desk.scans.board import VIEWS, Board
from exhibit.scans.originals import get_original_path
from exhibit.web import db
from exhibit.web.curate import edits, forms
from exhibit.web.curate.record_fields import build_form_field
from exhibit.web.curate.scans import cuts
from exhibit.web.curate.scans.helpers import (
    QUARTER_TURNS,
    edit_placements,
    flash_withheld_copies,
    get_board_or_404,
    get_scan_or_404,
    redirect_to_pictures_tab,
)
from exhibit.web.curate.scans.terms_form import TermsForm

blueprint = Blueprint("picture", __name__, url_prefix="/<int:scan_id>")


class PictureForm(TermsForm):
    alt_text = build_form_field(Scan, "alt_text")
    stand_in = forms.build_checkbox(
        "It is a stand-in", "Visitors are told that it does not show the real object."
    )
    on_kiosk = forms.build_checkbox("Show it on the kiosk")
    on_web = forms.build_checkbox("Show it on the web")
    downloadable = forms.build_checkbox("Offer it for download")


class WithholdForm(forms.Form):
    reason = forms.build_text_field("Reason", "Only curators see this.", required=True)


@blueprint.route("", methods=["GET", "POST"])
def page(object_id: int, scan_id: int) -> ResponseReturnValue:
    board = get_board_or_404(object_id)
    scan = get_scan_or_404(board, scan_id)
    form = PictureForm.from_request(**to_plain_values(scan))
    if not form.validate_on_submit():
        return _render_page(board, scan, form, WithholdForm(data={})), form.status
    button = request.form.get("then", "")
    with edits.begin_edit() as edit:
        saved = edits.save_changes(edit, scan, **form.record_values)
        if button in QUARTER_TURNS:
            edit.save(crops.rotate_scan(saved, QUARTER_TURNS[button]))
    if saved != scan or not button:
        flash(f"Saved {board.name(scan)}.")
    if button == "crop":
        return redirect(url_for("curate.scans.cuts.crop", object_id=object_id, scan_id=scan_id), 303)
    if button == "cut":
        return cuts.start_card_detection(object_id, scan_id)
    return _redirect_to_picture(object_id, request.form.get("next", scan_id, type=int))


@blueprint.post("/withhold")
def withhold(object_id: int, scan_id: int) -> ResponseReturnValue:
    board, form = get_board_or_404(object_id), WithholdForm.from_request()
    scan = get_scan_or_404(board, scan_id)
    if not form.validate_on_submit():
        return _render_page(board, scan, PictureForm(data=to_plain_values(scan)), form), form.status
    with edit_placements(object_id) as placer:
        scan = edits.save_changes(placer.edit, scan, withheld=True, withheld_reason=form.reason.data)
        copies = duplicates.withhold_copies(placer.edit, placer.save(replace(scan, withheld=True)))
    flash_withheld_copies(copies)
    return _redirect_to_picture(object_id, scan_id)


@blueprint.post("/release")
def release(object_id: int, scan_id: int) -> ResponseReturnValue:
    with edit_placements(object_id) as placer:
        scan = edits.save_changes(
            placer.edit, get_scan_or_404(placer, scan_id), withheld=False, withheld_reason=""
        )
        if scan.withheld_reason:  # a colleague's newer reason was chosen, so it still holds
            scan = placer.save(replace(scan, withheld=True))
    flash("The picture is still withheld." if scan.withheld else "The picture is no longer withheld.")
    return _redirect_to_picture(object_id, scan_id)


@blueprint.post("/first")
def first(object_id: int, scan_id: int) -> ResponseReturnValue:
    with edit_placements(object_id) as placer:
        placer.put_first(get_scan_or_404(placer, scan_id))
    flash("This is now the object’s main picture.")
    return _redirect_to_picture(object_id, scan_id)


@blueprint.post("/take-off")
def take_off(object_id: int, scan_id: int) -> ResponseReturnValue:
    placement_id = request.form.get("placement", type=int)
    with edit_placements(object_id) as placer:
        scan = get_scan_or_404(placer, scan_id)
        placer.take_off([each for each in placer.list_placements(scan) if placement_id in (None, each.id)])
        message = f"Taken off. {placer.file_name(scan)} {placer.describe_location(scan)}."
    flash(message)
    return (
        _redirect_to_picture(object_id, scan_id)
        if placer.list_placements(scan)
        else redirect_to_pictures_tab(object_id)
    )


@blueprint.post("/use-again")
def use_again(object_id: int, scan_id: int) -> ResponseReturnValue:
    with edit_placements(object_id) as placer:
        earlier = get_scan_or_404(placer, request.form.get("earlier", 0, type=int))
        uses = [
            each
            for each in placer.list_placements(get_scan_or_404(placer, scan_id))
            if earlier in placer.list_earlier_scans(each) and not earlier.deleted
        ]
        used = placer.replace_scan(earlier, uses)
        message = f"{placer.file_name(used)} {placer.describe_location(used)} again."
    if not uses:
        flash("That place has changed since you opened the page, so nothing was done.", "problem")
        return _redirect_to_picture(object_id, scan_id)
    flash(message)
    if restrictions.describe_restrictions(used) != restrictions.describe_restrictions(earlier):
        flash(
            f"It keeps the other picture’s terms: {', '.join(restrictions.describe_restrictions(used))}.",
            "warning",
        )
    return _redirect_to_picture(object_id, used.id)


@blueprint.get("/original")
def original(object_id: int, scan_id: int) -> ResponseReturnValue:
    board = get_board_or_404(object_id)
    scan = get_scan_or_404(board, scan_id)
    file, name = board.original(scan), board.get_upload_name(scan)
    path = get_original_path(db.get_data_folder(), file.sha256)
    if not path.is_file():
        abort(404, f"{name} is missing from the data folder. Add the file again to put it back.")
    response = send_file(path, file.media_type, as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response


def _render_page(board: Board, scan: Scan, form: PictureForm, withholding: WithholdForm) -> str:
    uses, order = board.list_placements(scan), [each.id for each in (*board.placed, *board.tray)]
    index = order.index(scan.id) if scan.id in order else None
    return render_template(
        "curate/scans/picture.html",
        item=board.item,
        board=board,
        scan=scan,
        uses=uses,
        earlier=list(
            {
                old.id: old for each in uses for old in board.list_earlier_scans(each) if not old.deleted
            }.values()
        ),
        previous=order[index - 1] if index else None,
        following=order[index + 1] if index is not None and order[index + 1 :] else None,
        form=form,
        withholding=withholding,
        limits=restrictions.describe_restrictions,
        copies=_list_copies_elsewhere(board, scan),
        views=VIEWS,
    )


def _list_copies_elsewhere(board: Board, scan: Scan) -> list[tuple[Scan, MuseumObject]]:
    """Return (scan, object) for each copy of the picture on another object. Each copy has its own terms."""
    catalogue = db.get_catalogue()
    return [
        (copy, item)
        for copy in duplicates.find_copies(catalogue, scan)
        for item in duplicates.find_objects_using(catalogue, [copy])
        if item.id != board.item.id
    ]


def _redirect_to_picture(object_id: int, scan_id: int) -> ResponseReturnValue:
    return redirect(url_for(".page", object_id=object_id, scan_id=scan_id), 303)
