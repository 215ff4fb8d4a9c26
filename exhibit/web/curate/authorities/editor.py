"""The page for one maker or term: its details, other spellings and identifiers."""

from typing import Any

import wtforms
from flask import flash, redirect, render_template
from flask.typing import ResponseReturnValue
from wtforms.validators import ValidationError

from exhibit.catalogue.authorities import identifiers, lookup, merges, queries, usage
from exhibit.catalogue.history import Batch, History
from exhibit.catalogue.records import Authority, MuseumObject, RecordError
from exhibit.catalogue.records.fields import get_field
from exhibit.text import truncate
from exhibit.web import db
from exhibit.web.curate import edits, forms, merge_runner
from exhibit.web.curate.authorities import chosen, lists
from exhibit.web.curate.record_fields import build_form_field

_MAX_LISTED_OBJECTS = 12
_MAX_QUOTE_LENGTH = 100
_MAKER_TYPES = {"": "Not known", "person": "A person", "group": "A firm or other group"}


class _IdentifierField(wtforms.StringField):
    """Takes an identifier or any address of it, and keeps the bare identifier."""

    def pre_validate(self, form: wtforms.form.BaseForm) -> None:
        try:
            self.data = identifiers.parse(self.short_name, self.data or "")
        except RecordError as error:
            raise ValidationError(str(error)) from error


def edit(table: str, record_id: int) -> ResponseReturnValue:
    record, catalogue = chosen.get_record(table, record_id), db.get_catalogue()
    form = _build_form(record)
    if form.validate_on_submit():
        try:
            return _save(record, form)
        except RecordError as error:
            form.add_error(form["other_names"], str(error))
            catalogue = db.get_catalogue()
    ids = usage.list_object_ids(catalogue, record.vocabulary, [record.name], usage.LIVE)
    return render_template(
        "curate/authorities/edit.html",
        item=record,
        form=form,
        heading=lists.HEADINGS[record.vocabulary],
        merged_into=record.deleted and lookup.find_by_spelling(catalogue, record.vocabulary, record.name),
        identifiers=identifiers.list_identifiers(record),
        objects=[catalogue.get(MuseumObject, each) for each in ids[:_MAX_LISTED_OBJECTS]],
        object_count=len(ids),
        is_public=bool(usage.list_object_ids(catalogue, record.vocabulary, [record.name], usage.PUBLIC)),
        finished=merge_runner.get_job_message(),
        undoable=(undoable := _find_undoable(record)),
        last_change=undoable and _describe_respelling(record, undoable),
    ), form.status


def _build_form(record: Authority) -> forms.Form:
    kind, controls = type(record), {}
    for name in queries.list_detail_fields(kind):
        if scheme := identifiers.SCHEMES.get(name):
            hint = f"Paste its address, or its identifier: {scheme.example}."
            controls[name] = _IdentifierField(scheme.label, description=hint, filters=[forms.clean_text])
        else:
            controls[name] = build_form_field(kind, name, _MAKER_TYPES)
    field = get_field(kind, "other_names")
    controls[field.name] = forms.build_textarea(field.label, f"One to a line. {field.help}", rows=3)
    stored = {name: getattr(record, name) for name in controls}
    stored[field.name] = "\n".join(map(_put_on_one_line, record.other_names))
    form_class: type[forms.Form] = type("AuthorityForm", (forms.Form,), controls)
    return form_class.from_request(**stored)


def _save(record: Authority, form: forms.Form) -> ResponseReturnValue:
    values: dict[str, Any] = form.data
    # An imported spelling may have a line break, which the form cannot show.
    by_line = {_put_on_one_line(each): each for each in record.other_names}
    lines = (line.strip() for line in values["other_names"].split("\n"))
    values["other_names"] = [*dict.fromkeys(by_line.get(x, x) for x in lines if x and x != record.name)]
    with edits.begin_edit() as transaction:
        if transaction.catalogue.get(type(record), record.id).deleted:
            raise RecordError(f"This {record.noun} has been merged into another. Edit that one instead.")
        merges.claim_spellings(transaction, record, values["other_names"])
        saved = edits.save_changes(transaction, record, **values)
    flash("Saved.")
    for other in lookup.find_sharing_identifier(db.get_catalogue(), saved):
        flash(f"“{other.name[:100]}” has the same identifier. If they are the same, merge them.", "warning")
    return redirect(chosen.build_url(saved), 303)


def _find_undoable(record: Authority) -> Batch | None:
    """Return the record's last save, if that was a rename or a merge."""
    log = History(db.get_catalogue(), record)
    last = log.batches(log.batch_ids()[:1])
    return next((each for each in last if merges.list_respelled(db.get_catalogue(), each.id)), None)


def _describe_respelling(record: Authority, batch: Batch) -> str:
    """Say what a rename, a merge or the undoing of one did to this record."""
    own = next((each.revision for each in batch.changes if each.record == record), None)
    before = (own and own.before) or {}
    if "name" in before:
        return f"Renamed from “{truncate(before['name'], _MAX_QUOTE_LENGTH)}”"
    had_fewer = len(before.get("other_names", record.other_names)) < len(record.other_names)
    return "Merged" if record.deleted or had_fewer else "Separated again"


def _put_on_one_line(spelling: str) -> str:
    return spelling.replace("\r", " ").replace("\n", " ")
