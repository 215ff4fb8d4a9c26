"""The edit page for one part, with the fields that do not fit in the grid."""

import wtforms
from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue.records import MuseumObject, Part
from exhibit.catalogue.showing import show
from exhibit.desk import set_names
from exhibit.web import stores
from exhibit.web.curate import forms, saving
from exhibit.web.curate.cards.changes import KINDS, STATES, save_part, tell_of_sets
from exhibit.web.curate.cards.grid_page import ROWS_ON_A_PAGE

_FIELDS = ("title", "kind", "description", "inscriptions", "dimensions", "state", "state_note")
_MAY_BE_SUPPLIED = ("title", "description", "inscriptions", "dimensions")


class PartForm(forms.Form):
    title = forms.line("Title")
    kind = forms.one_of("Kind", KINDS, as_list=True)
    description = forms.prose("Description")
    inscriptions = forms.prose("Inscriptions", "As printed.")
    dimensions = forms.line("Dimensions")
    state = forms.one_of(
        "State",
        STATES,
        "A missing or damaged card is still dealt, as its twin or a marked stand-in.",
        as_list=True,
    )
    state_note = forms.prose("Note on its state", "Visitors can read this.")
    supplied = wtforms.SelectMultipleField(
        choices=[wtforms.SelectChoice(name, name.capitalize()) for name in _MAY_BE_SUPPLIED]
    )


def part(object_id: int, part_id: int) -> ResponseReturnValue:
    item = saving.record_or_404(MuseumObject, object_id)
    stored = saving.record_or_404(Part, part_id, object_id=item.id)
    parts = show(stores.catalogue(), item, None).parts
    place = next((index for index, each in enumerate(parts) if each.part.id == stored.id), None)
    following = parts[place + 1].part if place is not None and place + 1 < len(parts) else None
    page = (place or 0) // ROWS_ON_A_PAGE + 1
    grid_url = url_for(
        ".grid", object_id=item.id, page=page if page > 1 else None, _anchor=f"row-{stored.id}"
    )

    form = PartForm.filled(**{name: getattr(stored, name) for name in (*_FIELDS, "supplied")})
    if form.is_sent_and_valid():
        ticked = form.supplied.data or []
        still_supplied = [name for name in stored.supplied if name in ticked or name not in _MAY_BE_SUPPLIED]
        submitted = {name: form[name].data for name in _FIELDS}
        with saving.edit() as edit:
            before = edit.catalogue.find(Part, object_id=item.id)
            saved = save_part(
                edit, stored, supplied=list(dict.fromkeys(still_supplied + ticked)), **submitted
            )
            renamed = set_names.follow_titles(edit, before)
        flash(f"Saved “{saved.title or 'Untitled'}”.")
        tell_of_sets(renamed)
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
