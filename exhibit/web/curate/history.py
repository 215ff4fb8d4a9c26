"""The history pages for a record and for the settings, with undo and restore."""

from math import ceil

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import history
from exhibit.catalogue.authorities import merges
from exhibit.catalogue.conflicts import Values
from exhibit.catalogue.history import BATCHES_PER_PAGE, Batch, History
from exhibit.catalogue.records import (
    KINDS,
    Authority,
    MuseumObject,
    Part,
    Placement,
    Record,
    Screen,
    Setting,
    Translation,
)
from exhibit.catalogue.rows import to_plain_values
from exhibit.catalogue.settings import KioskMenus
from exhibit.catalogue.store import Edit
from exhibit.desk import bulk_jobs
from exhibit.desk.scans import restrictions
from exhibit.desk.scans.placement import Placer
from exhibit.web import db
from exhibit.web.curate import auth, diffs, edits, merge_runner
from exhibit.web.curate.template_context import format_datetime, get_page_number

blueprint = Blueprint("history", __name__)


@blueprint.route("/objects/<int:object_id>/history", methods=["GET", "POST"])
def of_object(object_id: int) -> ResponseReturnValue:
    item = edits.get_record_or_404(MuseumObject, object_id)
    url = url_for(".of_object", object_id=item.id)
    return _handle_history_page(item, url, "curate/history.html")


@blueprint.route(
    "/<any(stories, exhibitions, screens, makers, terms):table>/<int:record_id>/history",
    methods=["GET", "POST"],
)
def of_record(table: str, record_id: int) -> ResponseReturnValue:
    record = edits.get_record_or_404(KINDS[table], record_id)
    url = url_for(".of_record", table=table, record_id=record.id)
    return _handle_history_page(record, url, "curate/history.html")


@blueprint.route("/settings/history", methods=["GET", "POST"])
@auth.require_admin
def of_settings() -> ResponseReturnValue:
    return _handle_history_page(None, url_for(".of_settings"), "curate/settings_history.html")


def _handle_history_page(item: Record | None, url: str, template: str) -> ResponseReturnValue:
    """Render a history page, or on a POST undo or restore. `item` is None for the settings."""
    catalogue = db.get_catalogue()
    log = History(catalogue, item)
    ids = log.batch_ids()
    if request.method == "POST":
        batch_id = request.form.get("batch", 0, type=int)
        if not edits.get_base_revision():  # after a restore, the page's batch ids may refer to other saves
            flash("A backup has been restored since that page was opened, so nothing was done.", "problem")
        elif batch_id not in ids:
            abort(404, "There is no such change.")
        elif request.form.keys().isdisjoint(("revision", "with_parts")) and (
            respelled := merges.list_respelled(catalogue, batch_id)
        ):
            return merge_runner.undo(item, respelled, batch_id)
        else:
            _undo_or_restore(log, item, log.batches([batch_id])[0])
        return redirect(url, 303)
    number = get_page_number()
    return render_template(
        template,
        item=item,
        batches=log.batches(ids[(number - 1) * BATCHES_PER_PAGE : number * BATCHES_PER_PAGE]),
        # Creation has no Undo: delete the object. A maker's or a term's history starts with an edit.
        first_id=ids[-1] if item and ids and not isinstance(item, Authority) else None,
        has_parts=isinstance(item, MuseumObject)
        and bool(catalogue.find(Part, with_deleted=True, object_id=item.id)),
        bulk_jobs=bulk_jobs.find_recent_by_batch(db.get_data_folder(), catalogue),
        address=url,
        page=number,
        last=ceil(len(ids) / BATCHES_PER_PAGE),
    )


def _undo_or_restore(log: History, item: Record | None, batch: Batch) -> None:
    """Undo the batch, or restore a record (with its parts, if asked) to its state after the batch."""
    catalogue, time, warning = db.get_catalogue(), format_datetime(batch.last.time), ""
    if isinstance(item, MuseumObject) and "with_parts" in request.form:
        steps = history.plan_restore_with_parts(catalogue, item, batch.last.id)
        message = f"{diffs.format_record_name(item)} and its cards are back as they were on {time}."
    elif "revision" in request.form:
        revision_id = request.form.get("revision", 0, type=int)
        change = next((each for each in batch.changes if each.revision.id == revision_id), None) or abort(404)
        steps = [(change.record, log.get_restore_values(change))]
        message = f"{diffs.format_record_name(change.record)} is back as it was on {time}."
        if isinstance(change.record, MuseumObject) and _have_parts_changed(change.record, batch):
            warning = "Its cards have changed since then too. For those, choose “Restore with its cards”."
    else:
        steps, message = history.plan_undo(batch), f"The change of {time} is undone."
        if not log.contains_whole_batch(batch):
            warning = "That save also changed records that are not listed here. Those are left as they are."
            if batch.id in bulk_jobs.find_recent_by_batch(db.get_data_folder(), catalogue):
                warning += " To undo it for all of them, go to Objects, then Recent changes."
    if not auth.get_current_user().is_admin and any(_changes_screen_access(*step) for step in steps):
        abort(403, "Only an admin can change a screen’s key, or delete or undelete a screen.")
    if any(_is_kiosk_menus(record) for record, _ in steps):
        warning = (
            "The kiosk’s wording and objects are chosen under Exhibitions, so this does not change them."
        )
    with edits.begin_edit(report_other_authors=False) as edit:
        saved = [(record, edits.save_changes(edit, record, **values)) for record, values in steps]
        added_limits = _reapply_terms(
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


def _changes_screen_access(record: Record, values: Values) -> bool:
    if not isinstance(record, Screen):
        return False
    return (values.get("key", record.key), values.get("deleted", record.deleted)) != (
        record.key,
        record.deleted,
    )


def _is_kiosk_menus(record: Record) -> bool:
    """Return whether this is the setting that only the first exhibition was made from, or its translation."""
    if isinstance(record, Translation):
        return record.record_table == Setting.table
    return isinstance(record, Setting) and record.topic == KioskMenus.topic


def _have_parts_changed(item: MuseumObject, batch: Batch) -> bool:
    """Return whether any of the object's parts has changed since the batch."""
    steps = history.plan_restore_with_parts(db.get_catalogue(), item, batch.last.id)
    return any(
        isinstance(each, Part) and not values.items() <= to_plain_values(each).items()
        for each, values in steps
    )


def _reapply_terms(edit: Edit, changed: list[Placement]) -> list[str]:
    """Apply each placement's existing restrictions to the picture restored to it. Return those added."""
    added: list[str] = []
    for object_id in {each.object_id for each in changed}:
        placer, ids = Placer(edit, object_id), {each.id for each in changed}
        for placement in [each for each in placer.live_placements if each.id in ids]:
            scan = placer.scans[placement.scan_id]
            limits = restrictions.describe_restrictions(placer.replace_scan(scan, [placement]))
            added += [each for each in limits if each not in restrictions.describe_restrictions(scan)]
    return list(dict.fromkeys(added))
