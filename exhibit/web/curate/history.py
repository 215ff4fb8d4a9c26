"""Who changed what, and going back."""

from math import ceil

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import history
from exhibit.catalogue.history import BATCHES_A_PAGE, Batch, History
from exhibit.catalogue.records import MuseumObject, Placement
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
    address = url_for(".of_object", object_id=item.id)
    return _page(History(stores.catalogue(), item.id), address, "curate/objects/history.html", item=item)


@blueprint.route("/settings/history", methods=["GET", "POST"])
@guard.admins_only
def of_settings() -> ResponseReturnValue:
    return _page(History(stores.catalogue(), None), url_for(".of_settings"), "curate/settings_history.html")


def _page(story: History, address: str, template: str, **context: object) -> ResponseReturnValue:
    ids = story.batch_ids()
    if request.method == "POST":
        batch_id = request.form.get("batch", 0, type=int)
        _go_back(story.batches([batch_id])[0] if batch_id in ids else abort(404, "There is no such change."))
        return redirect(address, 303)
    number = page_number()
    batches = story.batches(ids[(number - 1) * BATCHES_A_PAGE : number * BATCHES_A_PAGE])
    last = ceil(len(ids) / BATCHES_A_PAGE)
    return render_template(
        template,
        batches=batches,
        first_id=ids and ids[-1],
        address=address,
        page=number,
        last=last,
        **context,
    )


def _go_back(batch: Batch) -> None:
    before = stores.catalogue().latest_revision()
    if "revision" in request.form:
        wanted = request.form.get("revision", 0, type=int)
        change = next((each for each in batch.changes if each.revision.id == wanted), None) or abort(404)
        steps = [(change.record, history.restoring(stores.catalogue(), change))]
        news = f"{wording.record_name(change.record)} is back as it was on {when(batch.last.time)}."
    else:
        steps, news = history.undoing(batch), f"The change of {when(batch.last.time)} is undone."
    with saving.edit(names_others=False) as edit:
        saved = [(record, saving.save_changes(edit, record, **values)) for record, values in steps]
        limited = _keep_terms(edit, [now for was, now in saved if isinstance(now, Placement) and now != was])
    flash(news if stores.catalogue().latest_revision() != before else "Nothing needed changing.")
    if limited:
        flash(f"A picture that came back keeps the terms of the later one: {', '.join(limited)}.", "warning")


def _keep_terms(edit: Edit, changed: list[Placement]) -> list[str]:
    """A picture that returns to a place is held to that place's limits. Returns any that it gained."""
    gained: list[str] = []
    for object_id in {each.object_id for each in changed}:
        placer, ids = Placer(edit, object_id), {each.id for each in changed}
        for placement in [each for each in placer.shown if each.id in ids]:
            scan = placer.scans[placement.scan_id]
            limits = terms.limits(placer.put_instead(scan, [placement]))
            gained += [each for each in limits if each not in terms.limits(scan)]
    return list(dict.fromkeys(gained))
