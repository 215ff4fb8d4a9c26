"""Views that create, edit, publish, withdraw and delete an object."""

from typing import Any

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup
from msgspec.structs import replace

from exhibit.catalogue import conflicts, dates, misread_years, numbers, publish_checks
from exhibit.catalogue.conflicts import Conflict, Values
from exhibit.catalogue.dates import DATE_FIELDS, YEAR_FIELDS
from exhibit.catalogue.misread_years import MisreadYears
from exhibit.catalogue.records import MuseumObject, NumberTakenError, build_validated
from exhibit.catalogue.rows import to_plain_values
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import build_shown_object
from exhibit.desk import objects
from exhibit.web import db, labels
from exhibit.web.curate import conflict_form, edits, idempotency
from exhibit.web.curate.objects import field_hints, related_objects
from exhibit.web.curate.objects.form import SUGGESTED, ObjectForm, list_suppliable_fields

# For each submit button: the extra values that it saves, and the message to flash.
_BUTTONS: dict[str, tuple[dict[str, Any], str]] = {
    "publish": ({"status": "public"}, "“{}” is saved and published."),
    "withdraw": ({"status": "draft"}, "“{}” is withdrawn. Only curators can see it now."),
    "delete": (
        {"deleted": True, "status": "draft"},
        "“{}” is deleted. You can undelete it here at any time.",
    ),
    "undelete": ({"deleted": False, "status": "draft"}, "“{}” is back, as a draft."),
}


class _UnpublishableError(Exception):
    """Rolls the save back, so that the form can be shown again with the reason."""


def new() -> ResponseReturnValue:
    original_id = request.args.get("like", type=int)
    original = edits.get_record_or_404(MuseumObject, original_id) if original_id else None
    blank = objects.start_duplicate(original or MuseumObject(number="-"))
    if original and MisreadYears(db.get_catalogue()).has(original):
        blank = replace(blank, earliest_year=None, latest_year=None)
    form = ObjectForm.for_record(blank, number="")
    return _handle_form(blank, form, original)


def edit(object_id: int) -> ResponseReturnValue:
    item = edits.get_record_or_404(MuseumObject, object_id)
    return _handle_form(item, ObjectForm.for_record(item))


def _handle_form(
    item: MuseumObject, form: ObjectForm, original: MuseumObject | None = None
) -> ResponseReturnValue:
    if form.validate_on_submit():
        try:
            return _save(item, form, original)
        except NumberTakenError:
            [other] = db.get_catalogue().find(MuseumObject, with_deleted=True, number=form["number"].data)
            where = ", which is among the deleted objects" if other.deleted else ""
            form.add_error(
                form["number"], f"This number belongs to “{labels.format_title(other)[:100]}”{where}."
            )
        except _UnpublishableError as error:
            form.add_error(form["title"], str(error))
    page = render_template(
        "curate/objects/edit.html" if item.id else "curate/objects/new.html",
        item=item,
        form=form,
        original=original,
        shown=build_shown_object(db.get_catalogue(), item, None),
        can_be_supplied=list_suppliable_fields(item.supplied),
        suggested=SUGGESTED,
        **related_objects.describe_for_form(item, [number for _kind, number in form["related_objects"].data]),
        understood=field_hints.describe_parsed_years(form["date"].data),
        has_misread_years=MisreadYears(db.get_catalogue()).has(item),
        label_fit=field_hints.describe_label_overflow(form["label"].data),
    )
    return page, form.status


def _save(item: MuseumObject, form: ObjectForm, original: MuseumObject | None) -> ResponseReturnValue:
    button = request.form.get("then", "")
    button_values, message = _BUTTONS.get(button, ({}, "“{}” is saved."))
    submitted = form.to_record_values(item) | button_values
    if not item.id:
        idempotency.confirm_if_saved_before(
            "This form has already made an object. Saving it again makes another."
        )
    with edits.begin_edit() as edit:
        stored = edit.catalogue.get(MuseumObject, item.id) if item.id else item
        if submitted["number"]:
            submitted |= objects.clear_temporary_marks(item, submitted)
        else:
            submitted |= objects.assign_temporary_number(db.get_data_folder(), edit.catalogue, stored)
        changes = _merge_object_changes(edit.catalogue, stored, submitted) if item.id else submitted
        saved = edit.save(build_validated(MuseumObject, to_plain_values(stored) | changes))
        is_typed = not item.id or misread_years.get_years(saved) != misread_years.get_years(stored)
        if is_typed and MisreadYears(edit.catalogue).has(saved):  # they only look like misread years
            saved = misread_years.keep(edit, saved)
        if original:
            objects.copy_parts(edit, original, saved)
        if button == "publish" and (obstacle := publish_checks.find_obstacle(edit.catalogue, saved)):
            raise _UnpublishableError(obstacle)
    if saved.deleted and button != "delete":
        message = "“{}” is saved, but it is among the deleted objects. Undelete it to use it again."
    flash(message.format(labels.format_title(saved)[:100]))
    if not item.id or saved.number != stored.number:
        _warn_of_similar_numbers(saved)
    if button == "duplicate":
        return redirect(url_for(".new", like=saved.id), 303)
    return redirect(
        url_for("curate.scans.page" if button == "pictures" else ".edit", object_id=saved.id), 303
    )


def _merge_object_changes(catalogue: Catalogue, stored: MuseumObject, submitted: Values) -> Values:
    """Merge the submitted values with concurrent edits, keeping the date and its years consistent.

    Derived years are recomputed from whichever date wins. Explicit years and their date merge as one value.
    """
    current, base_revision = to_plain_values(stored), edits.get_base_revision()
    base = conflicts.get_values_at(catalogue, stored, base_revision) if base_revision else current
    misread = MisreadYears(catalogue)
    was_misread = misread.has_values(stored.id, base["date"], _get_years(base), base_revision or None)
    if was_misread and submitted["date"] != base["date"] and _get_years(submitted) == _get_years(base):
        submitted = submitted | dict(zip(YEAR_FIELDS, dates.parse_years(submitted["date"]), strict=True))
    if (
        _has_derived_years(submitted)
        and (_has_derived_years(current) or misread.has(stored))
        and (_has_derived_years(base) or was_misread)
    ):
        changes = edits.merge_changes(
            catalogue, stored, {name: submitted[name] for name in submitted if name not in YEAR_FIELDS}
        )
        return changes | dict(zip(YEAR_FIELDS, dates.parse_years((current | changes)["date"]), strict=True))
    base_date, mine, theirs = (
        {name: each[name] for name in DATE_FIELDS} for each in (base, submitted, current)
    )
    changes = edits.merge_changes(
        catalogue, stored, {name: submitted[name] for name in submitted if name not in DATE_FIELDS}
    )
    if mine in (base_date, theirs):
        return changes
    if theirs != base_date or not base_revision:
        revision = [
            each for each in catalogue.history(stored, after=base_revision) if each.after.keys() & DATE_FIELDS
        ][-1]
        my_text, their_text = (dates.format_with_years(**each) for each in (mine, theirs))
        clash = Conflict(
            stored, "date and years", my_text, their_text, revision.author, revision.time, revision.id
        )
        if not conflict_form.should_keep_mine(clash):
            return changes
    return changes | mine


def _has_derived_years(values: Values) -> bool:
    """Return whether the years are the ones parsed from the date text."""
    return _get_years(values) == dates.parse_years(values["date"])


def _get_years(values: Values) -> dates.Years:
    return values["earliest_year"], values["latest_year"]


def _warn_of_similar_numbers(item: MuseumObject) -> None:
    message = Markup(
        'Its number is very like {}, which belongs to <a href="{}">{}</a>. Is it the same object?'
    )
    for other in numbers.find_lookalikes(db.get_catalogue(), item.number)[:3]:
        url = url_for(".edit", object_id=other.id)
        flash(message.format(other.number, url, labels.format_title(other)[:100]), "warning")
