"""Previews of an object with the form's unsaved values: on the web, on the kiosk, or as a label."""

from flask import abort, render_template, request
from flask.typing import ResponseReturnValue

from exhibit.catalogue.records import MuseumObject, build_validated
from exhibit.catalogue.rows import to_plain_values
from exhibit.catalogue.visibility import build_shown_object
from exhibit.web import db
from exhibit.web.browse.object_page import render_object_page
from exhibit.web.curate import auth, edits, kiosk_preview
from exhibit.web.curate.objects.form import ObjectForm


@auth.mark_read_only
def page(form_of: str) -> ResponseReturnValue:
    object_id = request.args.get("object", type=int)
    stored = (
        edits.get_record_or_404(MuseumObject, object_id)
        if object_id
        else MuseumObject(number="TEMP", slug="new")
    )
    form = ObjectForm.for_record(stored)
    if not form.validate():
        invalid = next(field for field in form if field.errors)
        abort(422, f"{invalid.label.text}: {next(iter(invalid.errors))}")
    values = form.to_record_values(stored)
    item = build_validated(
        MuseumObject, to_plain_values(stored) | values | {"number": values["number"] or stored.number}
    )
    if form_of == "web":
        return render_object_page(build_shown_object(db.get_catalogue(), item, "web"))
    if form_of == "kiosk":
        return kiosk_preview.render_object_preview(build_shown_object(db.get_catalogue(), item, "kiosk"))
    return render_template("curate/objects/label.html", item=item)
