"""The page that offers to correct the years that an earlier release misread."""

from math import ceil

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import dates, misread_years, todo
from exhibit.catalogue.misread_years import MisreadYears
from exhibit.catalogue.records import MuseumObject
from exhibit.text import format_count
from exhibit.web import db
from exhibit.web.curate import edits
from exhibit.web.curate.template_context import get_page_number

blueprint = Blueprint("year_corrections", __name__)

_PAGE_SIZE = 200


@blueprint.route("/years", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    if request.method == "POST":
        return _save_ticked()
    number = get_page_number()
    found = todo.get_todo_list(db.get_catalogue(), "years", skip=(number - 1) * _PAGE_SIZE, limit=_PAGE_SIZE)
    return render_template(
        "curate/year_corrections.html",
        rows=[(item, misread_years.get_years(item), dates.parse_date(item.date)) for item, _ in found.listed],
        describe_years=dates.describe_years,
        corrected=_get_last_correction(),
        page=number,
        last=ceil(found.objects / _PAGE_SIZE),
    )


def _get_last_correction() -> dict[str, int]:
    """Return the first and last revision that the URL names, unless a restore has since reused their ids."""
    revisions = {name: request.args.get(name, 0, type=int) for name in ("first", "last")}
    is_known = 0 < revisions["first"] <= edits.get_base_revision()
    return (
        revisions
        if is_known and edits.get_revision_time(revisions["first"]) == request.args.get("at")
        else {}
    )


@blueprint.post("/years/undo")
def undo() -> ResponseReturnValue:
    first, last = (request.form.get(name, 0, type=int) for name in ("first", "last"))
    if 0 < first <= last <= edits.get_base_revision() and last - first < _PAGE_SIZE:
        with edits.begin_edit() as edit:
            count = misread_years.undo_corrections(edit, first, last)
        flash(
            f"The years of {format_count(count, 'object')} are back as they were, and now count as yours."
            if count
            else "That correction has been undone or edited since, so nothing was done."
        )
    else:
        flash("That correction is no longer in the catalogue, so nothing was done.", "problem")
    return redirect(url_for(".page"), 303)


def _save_ticked() -> ResponseReturnValue:
    """Correct or keep the years of each ticked object, if they are still misread."""
    should_keep = "keep" in request.form
    ids = dict.fromkeys(request.form.getlist("object", type=int)[:_PAGE_SIZE])
    ids = dict.fromkeys(edits.get_record_or_404(MuseumObject, each).id for each in ids)
    with edits.begin_edit() as edit:
        misread = MisreadYears(edit.catalogue)
        items = list(filter(misread.has, (edit.catalogue.get(MuseumObject, each) for each in ids)))
        for item in items:
            (misread_years.keep if should_keep else misread_years.correct)(edit, item)
        first, last = edit.revision_before + 1, edit.catalogue.latest_revision()
    if settled := len(ids) - len(items):
        flash(
            f"The years of {format_count(settled, 'object')} were settled after you opened the page,"
            " so they are left as they are now.",
            "problem",
        )
    if not ids:
        flash("Nothing was ticked.")
    elif items:
        flash(
            f"The years of {format_count(len(items), 'object')} are {'kept' if should_keep else 'corrected'}."
        )
    if should_keep or not items:
        return redirect(url_for(".page"), 303)
    return redirect(url_for(".page", first=first, last=last, at=edits.get_revision_time(first)), 303)
