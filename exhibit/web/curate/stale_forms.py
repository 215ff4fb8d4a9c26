"""A form that was open across a restore. The ids in it may since have been given to other records."""

from typing import NoReturn

from flask import abort, make_response, render_template, request, url_for

from exhibit.catalogue.records import Record
from exhibit.catalogue.store import Catalogue
from exhibit.web.curate import held

_GONE = "A backup has been restored since you opened the form, and it does not hold what you were working on."


def refuse_if_newer(catalogue: Catalogue, record: Record) -> None:
    """A record that was made after the form was drawn cannot be the one that the form showed."""
    drawn = request.form.get(f"seen-{request.form['seen']}-at")
    if drawn and any(made.time > drawn for made in catalogue.history(record)[:1]):
        refuse()


def refuse() -> NoReturn:
    if held.is_from_script():
        abort(make_response({"error": _GONE}, 409))
    is_record = request.endpoint == "curate.objects.edit" and request.form.get("then") != "delete"
    new_address = url_for("curate.objects.new") if is_record else None
    page = render_template("curate/gone.html", held=held.this_form(), cause=_GONE, new_address=new_address)
    abort(make_response(page, 409))
