"""Previews of an object with the form's unsaved values: on the web, on the kiosk, or as a label."""

from flask import abort, render_template, request
from flask.typing import ResponseReturnValue

from exhibit.catalogue.records import MuseumObject, checked
from exhibit.catalogue.rows import plain_values
from exhibit.catalogue.showing import show
from exhibit.web import stores
from exhibit.web.browse.pages import object_page
from exhibit.web.curate import guard, saving, trial
from exhibit.web.curate.objects.form import ObjectForm


@guard.saves_nothing
def page(form_of: str) -> ResponseReturnValue:
    object_id = request.args.get("object", type=int)
    stored = (
        saving.record_or_404(MuseumObject, object_id)
        if object_id
        else MuseumObject(number="TEMP", slug="new")
    )
    form = ObjectForm.of(stored)
    if not form.validate():
        invalid = next(field for field in form if field.errors)
        abort(422, f"{invalid.label.text}: {next(iter(invalid.errors))}")
    values = form.typed(stored)
    item = checked(
        MuseumObject, plain_values(stored) | values | {"number": values["number"] or stored.number}
    )
    if form_of == "web":
        return object_page(show(stores.catalogue(), item, "web"))
    if form_of == "kiosk":
        return trial.preview_page(show(stores.catalogue(), item, "kiosk"))
    return render_template("curate/objects/label.html", item=item)
