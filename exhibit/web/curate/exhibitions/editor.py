"""The list of exhibitions, and the page for one's words and dates. Every button there saves the form too."""

from typing import Any

from flask import abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.catalogue import settings
from exhibit.catalogue.records import Exhibition, build_validated
from exhibit.catalogue.settings import ExhibitionSettings
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.desk.exhibitions import venues
from exhibit.gallery import exhibitions, museum_time
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.gallery.stories import find_cover
from exhibit.web import db
from exhibit.web.curate import auth, edits, idempotency
from exhibit.web.curate.exhibitions.form import ExhibitionForm

_STATE_ORDER = ("open", "coming", "draft", "closed", "deleted")
# Each button's changes and message. A deleted exhibition is a draft, so that it never comes back published.
_ACTIONS: dict[str, tuple[dict[str, Any], str]] = {
    "save": ({}, "Saved."),
    "publish": ({"status": "public"}, "Published."),
    "withdraw": ({"status": "draft"}, "Withdrawn. The exhibition is a draft again."),
    "delete": ({"deleted": True, "status": "draft"}, "Deleted. You can undelete it at any time."),
    "undelete": ({"deleted": False}, "The exhibition is back, as a draft."),
    "make-default": ({}, "This is now the default exhibition."),
}


def listing() -> str:
    catalogue = db.get_catalogue()
    found = catalogue.find(Exhibition, with_deleted=True)
    found.sort(key=lambda each: _STATE_ORDER.index(exhibitions.get_state(catalogue, each)))
    return render_template("curate/exhibitions/list.html", exhibitions=found)


def new() -> ResponseReturnValue:
    form = ExhibitionForm.for_record(None)
    if not form.validate_on_submit():
        return _render_form("new", form)
    idempotency.confirm_if_saved_before(
        "This form has already made an exhibition. Saving it again makes another."
    )
    with edits.begin_edit() as transaction:
        exhibition = transaction.save(build_validated(Exhibition, form.record_values))
    flash("The exhibition is saved as a draft. Now choose what is in it.")
    return redirect(url_for(".contents", record_id=exhibition.id), 303)


def edit(record_id: int) -> ResponseReturnValue:
    exhibition = edits.get_record_or_404(Exhibition, record_id)
    form = ExhibitionForm.for_record(exhibition)
    if not form.validate_on_submit():
        cover = find_cover(ObjectFinder(db.get_catalogue(), "web"), exhibition.cover)
        return _render_form("edit", form, item=exhibition, cover=cover)
    action = request.form.get("action", "save")
    values, message = _ACTIONS.get(action) or abort(400, "That cannot be done with an exhibition.")
    if action == "make-default" and not auth.get_current_user().is_admin:
        abort(403, "Only an admin can do that.")
    with edits.begin_edit() as transaction:
        saved = edits.save_changes(transaction, exhibition, **form.record_values)
        if not (refusal := _explain_refusal(transaction.catalogue, saved, action)):
            saved = transaction.save(replace(saved, **values))
            if action == "make-default":
                _make_default(transaction, saved)
    if refusal:
        flash(f"Your changes are saved. {refusal}", "problem")
    else:
        flash(f"{message} {_describe_opening(saved)}" if action == "publish" else message)
    return redirect(url_for(".edit", record_id=saved.id), 303)


def _render_form(name: str, form: ExhibitionForm, **context: Any) -> ResponseReturnValue:
    now = museum_time.get_now(db.get_catalogue())
    return render_template(f"curate/exhibitions/{name}.html", form=form, now=now, **context), form.status


def _explain_refusal(catalogue: Catalogue, exhibition: Exhibition, action: str) -> str:
    if exhibition.deleted and action in ("save", "publish", "make-default"):
        return "The exhibition has been deleted: undelete it to use it again."
    if action == "delete" and venues.is_default(catalogue, exhibition):
        return "The default exhibition cannot be deleted. An admin must first make another the default."
    return ""


def _make_default(transaction: Edit, exhibition: Exhibition) -> None:
    current = settings.read(transaction.catalogue, ExhibitionSettings)
    settings.save(transaction, replace(current, default_id=exhibition.id))


def _describe_opening(exhibition: Exhibition) -> str:
    match exhibitions.get_state(db.get_catalogue(), exhibition):
        case "coming":
            return f"It is private until it opens by itself, on {venues.format_day(exhibition.first_day)}."
        case "closed":
            return "Its last day has passed, so visitors cannot see it."
    return "Visitors can see it now."
