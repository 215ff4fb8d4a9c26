"""The pages that show what a rename or a merge will do, and then do it."""

from flask import abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue.authorities import lookup, queries, usage
from exhibit.catalogue.records import TermRecord
from exhibit.catalogue.records.fields import Vocabulary, get_field
from exhibit.desk import merge_jobs as tasks
from exhibit.web import db
from exhibit.web.curate import forms, merge_runner
from exhibit.web.curate.authorities import chosen


class RenameForm(forms.Form):
    name = forms.build_text_field(
        "New name", "To merge it into another that you have, give that one’s name.", required=True
    )
    keep_translations = forms.build_checkbox("It means the same, so keep its translations")


def rename(table: str, record_id: int) -> ResponseReturnValue:
    record, catalogue = chosen.get_record(table, record_id), db.get_catalogue()
    if record.deleted:
        flash("It has been merged into another, so nothing was renamed.", "problem")
        return redirect(chosen.build_url(record), 303)
    form = RenameForm.from_request(name=record.name, keep_translations=True)
    if form.validate_on_submit():
        other = lookup.find_by_spelling(catalogue, record.vocabulary, form.name.data)
        if other and other.id != record.id and not queries.is_leftover(catalogue, other):
            flash(f"There is already a {record.noun} of that name. You can merge them here.", "warning")
            return redirect(url_for(".merge", vocabulary=record.vocabulary, id=[other.id, record.id]), 303)
        if form.name.data == record.name:
            form.add_error(form.name, "That is its name already.")
        else:
            return merge_runner.run(
                tasks.rename,
                [record],
                vocabulary=record.vocabulary,
                record_id=record.id,
                name=form.name.data,
                keep_translations=form.keep_translations.data,
            )
    return render_template(
        "curate/authorities/rename.html",
        item=record,
        form=form,
        is_translated=isinstance(record, TermRecord),
        count=len(usage.list_object_ids(catalogue, record.vocabulary, [record.name], usage.LIVE)),
    ), form.status


def merge(vocabulary: Vocabulary) -> ResponseReturnValue:
    records, catalogue = chosen.list_ticked(vocabulary), db.get_catalogue()
    if len(records) < 2:
        flash("Tick at least two that have not been merged already.", "problem")
        return redirect(url_for(".listing", vocabulary=vocabulary), 303)
    if request.method == "POST":
        kept_id = request.form.get("keep", type=int)
        records.sort(key=lambda each: each.id != kept_id)
        if records[0].id != kept_id:
            abort(409, "The one that you chose to keep has been merged into another. Nothing was changed.")
        return merge_runner.run(
            tasks.merge, records, vocabulary=vocabulary, ids=[each.id for each in records]
        )
    kind = lookup.get_kind(vocabulary)
    details = [get_field(kind, name) for name in queries.list_detail_fields(kind)]
    return render_template(
        "curate/authorities/merge.html",
        vocabulary=vocabulary,
        records=records,
        counts=usage.count_objects(catalogue, vocabulary, usage.LIVE),
        details=details,
        differing=[
            field.label
            for field in details
            if len({getattr(each, field.name) for each in records} - {""}) > 1
        ],
    )
