"""Views that edit many of an object's pictures at once."""

from typing import Any

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.catalogue.records import Scan
from exhibit.catalogue.records.fields import MAX_LINE_LENGTH
from exhibit.desk.scans import crops, duplicates
from exhibit.desk.scans.placement import Placer
from exhibit.desk.scans.restrictions import describe_restrictions
from exhibit.text import format_count
from exhibit.web.curate import edits, forms
from exhibit.web.curate.scans.helpers import (
    QUARTER_TURNS,
    edit_placements,
    flash_withheld_copies,
    get_board_or_404,
    redirect_to_pictures_tab,
)
from exhibit.web.curate.scans.terms_form import TermsForm

blueprint = Blueprint("bulk_edit", __name__)

_YES_NO_FIELDS = ("on_kiosk", "on_web", "downloadable", "stand_in")


def _build_yes_no_field(label: str) -> Any:
    return forms.build_choice_field(label, {"": "Leave as it is", "yes": "Yes", "no": "No"}, as_list=True)


class BulkEditForm(TermsForm):
    on_kiosk = _build_yes_no_field("On the kiosk")
    on_web = _build_yes_no_field("On the web")
    downloadable = _build_yes_no_field("For download")
    stand_in = _build_yes_no_field("Stand-in")
    any_size = forms.build_checkbox("Remove the size limit")
    no_end = forms.build_checkbox("Remove the last day")
    reason = forms.build_text_field("Withhold now, for this reason", "Only curators see it.")

    @property
    def changes(self) -> dict[str, Any]:
        """The values to apply to every selected picture. An empty field changes nothing."""
        values = self.record_values
        changes: dict[str, Any] = {name: values[name] == "yes" for name in _YES_NO_FIELDS if values[name]}
        changes |= {"largest_side": None} if values["any_size"] else {}
        changes |= {"shown_until": ""} if values["no_end"] else {}
        changes |= {"withheld": True, "withheld_reason": values["reason"]} if values["reason"] else {}
        texts = ("credit", "rights", "largest_side", "shown_until")
        return changes | {name: values[name] for name in texts if values[name]}


@blueprint.route("/terms", methods=["GET", "POST"])
def terms(object_id: int) -> ResponseReturnValue:
    board, form = get_board_or_404(object_id), BulkEditForm.from_request(**dict.fromkeys(_YES_NO_FIELDS, ""))
    scans = [*board.placed, *board.tray]
    ticked = request.form.getlist("scan", type=int) if request.method == "POST" else [s.id for s in scans]
    action, problems = request.form.get("action"), []
    if request.method == "POST" and not ticked:
        problems.append(("pictures", "Tick at least one picture."))
    elif form.validate_on_submit():
        with edit_placements(object_id) as placer:
            chosen = [scan for scan in (*placer.placed, *placer.tray) if scan.id in ticked]
            chosen = [placer.save(edits.save_changes(placer.edit, scan, **form.changes)) for scan in chosen]
            message = (
                _apply_action(placer, action, chosen)
                if action
                else f"Saved {format_count(len(chosen), 'picture')}."
            )
            # Withhold even a picture that a colleague has released since the page was rendered.
            withheld = [
                placer.save(replace(placer.scans[each.id], withheld=True))
                for each in chosen
                if form.reason.data
            ]
            copies = [copy for scan in withheld for copy in duplicates.withhold_copies(placer.edit, scan)]
        flash(message)
        flash_withheld_copies(copies)
        return redirect_to_pictures_tab(object_id)
    problems += [(field.id, f"{field.label.text}: {error}") for field in form for error in field.errors]
    page = render_template(
        "curate/scans/bulk_edit.html",
        item=board.item,
        board=board,
        scans=scans,
        ticked=ticked,
        form=form,
        problems=problems,
        limits=describe_restrictions,
    )
    return page, 422 if problems else 200


@blueprint.route("/alt-text", methods=["GET", "POST"])
def alt_text(object_id: int) -> ResponseReturnValue:
    board = get_board_or_404(object_id)
    # A picture that was replaced while the page was open still gets its text.
    scan_ids = [
        scan_id for scan_id in board.scans.keys() | board.replaced if f"alt-{scan_id}" in request.form
    ]
    texts = {scan_id: forms.clean_text(request.form[f"alt-{scan_id}"]) for scan_id in scan_ids}
    scans = [*board.placed, *board.tray]
    too_long = f"This can have {MAX_LINE_LENGTH:,} characters."
    errors = {scan.id: too_long for scan in scans if len(texts.get(scan.id, "")) > MAX_LINE_LENGTH}
    if request.method == "POST" and not errors:
        with edits.begin_edit() as edit:
            for scan_id, text in texts.items():
                edits.save_changes(edit, edit.catalogue.get(Scan, scan_id), alt_text=text)
        flash("Saved the alt text.")
        return redirect_to_pictures_tab(object_id)
    page = render_template(
        "curate/scans/alt_text.html", item=board.item, board=board, scans=scans, typed=texts, refused=errors
    )
    return page, 422 if errors else 200


def _apply_action(placer: Placer, action: str, scans: list[Scan]) -> str:
    """Rotate, discard or unplace the scans, and return the message to flash."""
    if action in QUARTER_TURNS:
        for scan in scans:
            placer.save(crops.rotate_scan(scan, QUARTER_TURNS[action]))
        return f"Turned {format_count(len(scans), 'picture')}."
    if action == "discard":
        unplaced = [scan for scan in scans if not placer.list_placements(scan)]
        for scan in unplaced:
            placer.save(replace(scan, deleted=True))
        return f"Discarded {format_count(len(unplaced), 'picture')} from the tray."
    if action == "take-off":
        real = [scan for scan in scans if placer.list_placements(scan) and not scan.stand_in]
        placer.take_off([use for scan in real for use in placer.list_placements(scan)])
        return f"Moved {format_count(len(real), 'scan')} to the tray."
    return "Nothing was changed."
