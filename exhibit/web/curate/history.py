"""The history pages for an object and for the settings, with undo and restore."""

from math import ceil

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import history
from exhibit.catalogue.history import BATCHES_A_PAGE, Batch, History
from exhibit.catalogue.records import MuseumObject, Part, Placement
from exhibit.catalogue.rows import plain_values
from exhibit.catalogue.store import Edit
from exhibit.desk import terms
from exhibit.desk.placing import Placer
from exhibit.web import stores
from exhibit.web.curate import guard, saving, wording
from exhibit.web.curate.layout import page_number, when

blueprint = Blueprint("history", __name__)


@blueprint.route("/objects/<int:object_id>/history", methods=["GET", "POST"])
def of_object(object_id: int) -> ResponseReturnValue:
    item = saving.record_or_404(MuseumObject, object_id)
    url = url_for(".of_object", object_id=item.id)
    return _page(item, url, "curate/objects/history.html")


@blueprint.route("/settings/history", methods=["GET", "POST"])
@guard.admins_only
def of_settings() -> ResponseReturnValue:
    return _page(None, url_for(".of_settings"), "curate/settings_history.html")


def _page(item: MuseumObject | None, url: str, template: str) -> ResponseReturnValue:
    """Render a history page, or on a POST undo or restore. `item` is None for the settings."""
    catalogue = stores.catalogue()
    log = History(catalogue, item.id if item else None)
    ids = log.batch_ids()
    if request.method == "POST":
        batch_id = request.form.get("batch", 0, type=int)
        if not saving.seen_revision():  # after a restore, the page's batch ids may refer to other saves
            flash("A backup has been restored since that page was opened, so nothing was done.", "problem")
        elif batch_id in ids:
            _go_back(log, item, log.batches([batch_id])[0])
        else:
            abort(404, "There is no such change.")
        return redirect(url, 303)
    number = page_number()
    return render_template(
        template,
        item=item,
        batches=log.batches(ids[(number - 1) * BATCHES_A_PAGE : number * BATCHES_A_PAGE]),
        first_id=ids[-1] if item and ids else None,  # creation has no Undo: delete the object
        has_parts=bool(item and catalogue.find(Part, with_deleted=True, object_id=item.id)),
        address=url,
        page=number,
        last=ceil(len(ids) / BATCHES_A_PAGE),
    )


def _go_back(log: History, item: MuseumObject | None, batch: Batch) -> None:
    """Undo the batch, or restore a record (with its parts, if asked) to its state after the batch."""
    catalogue, time, warning = stores.catalogue(), when(batch.last.time), ""
    if item and "with_parts" in request.form:
        steps = history.restoring_with_parts(catalogue, item, batch.last.id)
        message = f"{wording.record_name(item)} and its cards are back as they were on {time}."
    elif "revision" in request.form:
        revision_id = request.form.get("revision", 0, type=int)
        change = next((each for each in batch.changes if each.revision.id == revision_id), None) or abort(404)
        steps = [(change.record, log.restoring(change))]
        message = f"{wording.record_name(change.record)} is back as it was on {time}."
        if isinstance(change.record, MuseumObject) and _parts_differ(change.record, batch):
            warning = "Its cards have changed since then too. For those, choose “Restore with its cards”."
    else:
        steps, message = history.undoing(batch), f"The change of {time} is undone."
        if not log.holds_all_of(batch):
            warning = "That save also changed records that are not listed here. Those are left as they are."
    with saving.edit(report_other_authors=False) as edit:
        saved = [(record, saving.save_changes(edit, record, **values)) for record, values in steps]
        added_limits = _keep_terms(
            edit, [now for was, now in saved if isinstance(now, Placement) and now != was]
        )
        has_changed = bool(edit.revisions())
    flash(message if has_changed else "Nothing needed changing.")
    if warning:
        flash(warning, "warning")
    if added_limits:
        flash(
            f"A picture that came back keeps the terms of the later one: {', '.join(added_limits)}.",
            "warning",
        )


def _parts_differ(item: MuseumObject, batch: Batch) -> bool:
    """Return whether any of the object's parts has changed since the batch."""
    steps = history.restoring_with_parts(stores.catalogue(), item, batch.last.id)
    return any(
        isinstance(each, Part) and not values.items() <= plain_values(each).items() for each, values in steps
    )


def _keep_terms(edit: Edit, changed: list[Placement]) -> list[str]:
    """Apply each placement's existing restrictions to the picture restored to it. Return those added."""
    added: list[str] = []
    for object_id in {each.object_id for each in changed}:
        placer, ids = Placer(edit, object_id), {each.id for each in changed}
        for placement in [each for each in placer.shown if each.id in ids]:
            scan = placer.scans[placement.scan_id]
            limits = terms.limits(placer.put_instead(scan, [placement]))
            added += [each for each in limits if each not in terms.limits(scan)]
    return list(dict.fromkeys(added))
