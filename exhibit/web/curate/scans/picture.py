"""Views for one picture: its description, its terms, and where it is shown."""

from flask import Blueprint, abort, flash, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.catalogue.records import MuseumObject, Scan
from exhibit.catalogue.rows import plain_values
from exhibit.desk import cutting, scan_copies, terms
from exhibit.desk.board import VIEWS, Board
from exhibit.scans.originals import original_path
from exhibit.web import stores
from exhibit.web.curate import forms, saving
from exhibit.web.curate.scans import cuts
from exhibit.web.curate.scans.fields import TermsForm
from exhibit.web.curate.scans.finding import (
    back_to_the_tab,
    board_of,
    placing,
    scan_on,
    tell_of_withheld_copies,
)

blueprint = Blueprint("picture", __name__, url_prefix="/<int:scan_id>")

_TURNS = {"left": 270, "right": 90}


class PictureForm(TermsForm):
    alt_text = forms.prose(
        "Alt text",
        "What it shows, in a sentence, for people who cannot see it.",
        max_length=forms.LONGEST_LINE,
    )
    stand_in = forms.tick("It is a stand-in", "Visitors are told that it does not show the real object.")
    on_kiosk = forms.tick("Show it on the kiosk")
    on_web = forms.tick("Show it on the web")
    downloadable = forms.tick("Offer it for download")


class WithholdForm(forms.Form):
    reason = forms.line("Reason", "Only curators see this.", required=True)


@blueprint.route("", methods=["GET", "POST"])
def page(object_id: int, scan_id: int) -> ResponseReturnValue:
    board = board_of(object_id)
    scan = scan_on(board, scan_id)
    form = PictureForm.filled(**plain_values(scan))
    if not form.is_sent_and_valid():
        return _draw(board, scan, form, WithholdForm(data={})), form.status
    button = request.form.get("then", "")
    with saving.edit() as edit:
        saved = saving.save_changes(edit, scan, **form.typed)
        if button in _TURNS:
            edit.save(cutting.turned(saved, _TURNS[button]))
    if saved != scan or not button:
        flash(f"Saved {board.name(scan)}.")
    if button == "crop":
        return redirect(url_for("curate.scans.cuts.crop", object_id=object_id, scan_id=scan_id), 303)
    if button == "cut":
        return cuts.find_cards(object_id, scan_id)
    return _back(object_id, request.form.get("next", scan_id, type=int))


@blueprint.post("/withhold")
def withhold(object_id: int, scan_id: int) -> ResponseReturnValue:
    board, form = board_of(object_id), WithholdForm.filled()
    scan = scan_on(board, scan_id)
    if not form.is_sent_and_valid():
        return _draw(board, scan, PictureForm(data=plain_values(scan)), form), form.status
    with placing(object_id) as placer:
        scan = saving.save_changes(placer.edit, scan, withheld=True, withheld_reason=form.reason.data)
        copies = scan_copies.withhold_copies(placer.edit, placer.save(replace(scan, withheld=True)))
    tell_of_withheld_copies(copies)
    return _back(object_id, scan_id)


@blueprint.post("/release")
def release(object_id: int, scan_id: int) -> ResponseReturnValue:
    with placing(object_id) as placer:
        scan = saving.save_changes(placer.edit, scan_on(placer, scan_id), withheld=False, withheld_reason="")
        if scan.withheld_reason:  # a colleague's newer reason was chosen, so it still holds
            scan = placer.save(replace(scan, withheld=True))
    flash("The picture is still withheld." if scan.withheld else "The picture is no longer withheld.")
    return _back(object_id, scan_id)


@blueprint.post("/first")
def first(object_id: int, scan_id: int) -> ResponseReturnValue:
    with placing(object_id) as placer:
        placer.put_first(scan_on(placer, scan_id))
    flash("This is now the object’s main picture.")
    return _back(object_id, scan_id)


@blueprint.post("/take-off")
def take_off(object_id: int, scan_id: int) -> ResponseReturnValue:
    placement_id = request.form.get("placement", type=int)
    with placing(object_id) as placer:
        scan = scan_on(placer, scan_id)
        placer.take_off([each for each in placer.uses(scan) if placement_id in (None, each.id)])
        message = f"Taken off. {placer.file_name(scan)} {placer.whereabouts(scan)}."
    flash(message)
    return _back(object_id, scan_id) if placer.uses(scan) else back_to_the_tab(object_id)


@blueprint.post("/use-again")
def use_again(object_id: int, scan_id: int) -> ResponseReturnValue:
    with placing(object_id) as placer:
        earlier = scan_on(placer, request.form.get("earlier", 0, type=int))
        uses = [
            each
            for each in placer.uses(scan_on(placer, scan_id))
            if earlier in placer.earlier(each) and not earlier.deleted
        ]
        used = placer.put_instead(earlier, uses)
        message = f"{placer.file_name(used)} {placer.whereabouts(used)} again."
    if not uses:
        flash("That place has changed since you opened the page, so nothing was done.", "problem")
        return _back(object_id, scan_id)
    flash(message)
    if terms.limits(used) != terms.limits(earlier):
        flash(f"It keeps the other picture’s terms: {', '.join(terms.limits(used))}.", "warning")
    return _back(object_id, used.id)


@blueprint.get("/original")
def original(object_id: int, scan_id: int) -> ResponseReturnValue:
    board = board_of(object_id)
    scan = scan_on(board, scan_id)
    file, name = board.original(scan), board.handed_in_as(scan)
    path = original_path(stores.data_folder(), file.sha256)
    if not path.is_file():
        abort(404, f"{name} is missing from the data folder. Add the file again to put it back.")
    response = send_file(path, file.media_type, as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response


def _draw(board: Board, scan: Scan, form: PictureForm, withholding: WithholdForm) -> str:
    uses, order = board.uses(scan), [each.id for each in (*board.placed, *board.tray)]
    index = order.index(scan.id) if scan.id in order else None
    return render_template(
        "curate/scans/picture.html",
        item=board.item,
        board=board,
        scan=scan,
        uses=uses,
        earlier=list(
            {old.id: old for each in uses for old in board.earlier(each) if not old.deleted}.values()
        ),
        previous=order[index - 1] if index else None,
        following=order[index + 1] if index is not None and order[index + 1 :] else None,
        form=form,
        withholding=withholding,
        limits=terms.limits,
        copies=_copies(board, scan),
        views=VIEWS,
    )


def _copies(board: Board, scan: Scan) -> list[tuple[Scan, MuseumObject]]:
    """Return (scan, object) for each copy of the picture on another object. Each copy has its own terms."""
    catalogue = stores.catalogue()
    return [
        (copy, item)
        for copy in scan_copies.copies_of(catalogue, scan)
        for item in scan_copies.objects_with(catalogue, [copy])
        if item.id != board.item.id
    ]


def _back(object_id: int, scan_id: int) -> ResponseReturnValue:
    return redirect(url_for(".page", object_id=object_id, scan_id=scan_id), 303)
