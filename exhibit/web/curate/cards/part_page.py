"""The edit page for one part, with the fields that do not fit in the grid."""

import wtforms
from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue.records import MuseumObject, Part
from exhibit.catalogue.records.fields import get_field, list_fields, order_names
from exhibit.catalogue.visibility import build_shown_object
from exhibit.desk.games import set_names
from exhibit.web import db, labels
from exhibit.web.curate import edits, forms
from exhibit.web.curate.cards.grid_page import ROWS_PER_PAGE
from exhibit.web.curate.cards.part_edits import KINDS, STATES, flash_renamed_sets, save_part
from exhibit.web.curate.record_fields import build_form_field

_FIELDS = order_names((field for field in list_fields(Part) if field.section), first=["title"])
_CHOICES = {"kind": KINDS, "state": STATES}
_SUPPLIABLE_FIELDS = ("title", *labels.PART_NOTE_FIELDS)


class PartForm(forms.Form):
    """It also has a control for each field that is declared with a section."""

    supplied = wtforms.SelectMultipleField(
        choices=[wtforms.SelectChoice(name, get_field(Part, name).label) for name in _SUPPLIABLE_FIELDS]
    )


for _name in _FIELDS:
    setattr(PartForm, _name, build_form_field(Part, _name, _CHOICES.get(_name)))


def part(object_id: int, part_id: int) -> ResponseReturnValue:
    item = edits.get_record_or_404(MuseumObject, object_id)
    stored = edits.get_record_or_404(Part, part_id, object_id=item.id)
    parts = build_shown_object(db.get_catalogue(), item, None).parts
    place = next((index for index, each in enumerate(parts) if each.part.id == stored.id), None)
    following = parts[place + 1].part if place is not None and place + 1 < len(parts) else None
    page = (place or 0) // ROWS_PER_PAGE + 1
    grid_url = url_for(
        ".grid", object_id=item.id, page=page if page > 1 else None, _anchor=f"row-{stored.id}"
    )

    form = PartForm.from_request(**{name: getattr(stored, name) for name in (*_FIELDS, "supplied")})
    if form.validate_on_submit():
        ticked = form.supplied.data or []
        still_supplied = [
            name for name in stored.supplied if name in ticked or name not in _SUPPLIABLE_FIELDS
        ]
        submitted = {name: form[name].data for name in _FIELDS}
        with edits.begin_edit() as edit:
            before = edit.catalogue.find(Part, object_id=item.id)
            saved = save_part(
                edit, stored, supplied=list(dict.fromkeys(still_supplied + ticked)), **submitted
            )
            renamed = set_names.rename_sets_after_edit(edit, before)
        flash(f"Saved “{saved.title or 'Untitled'}”.")
        flash_renamed_sets(renamed)
        if following and "next" in request.form:
            return redirect(url_for(".part", object_id=item.id, part_id=following.id), 303)
        return redirect(grid_url, 303)
    return render_template(
        "curate/cards/part.html",
        item=item,
        part=stored,
        form=form,
        pictures=[] if place is None else parts[place].pictures,
        following=following,
        in_grid=grid_url,
    ), form.status
