"""Rejection of forms that were opened before a restore, whose ids may now refer to other records."""

from typing import NoReturn

from flask import abort, make_response, render_template, request, url_for

from exhibit.catalogue.records import Record
from exhibit.catalogue.store import Catalogue
from exhibit.web.curate import pending_form

_RECORD_GONE_MESSAGE = (
    "A backup has been restored since you opened the form, and it does not hold what you were working on."
)


def abort_if_newer(catalogue: Catalogue, record: Record) -> None:
    """Abort if the record was created after the form was rendered, and so is not the one that it showed."""
    rendered_at = request.form.get(f"seen-{request.form['seen']}-at")
    if rendered_at and any(creation.time > rendered_at for creation in catalogue.history(record)[:1]):
        abort_as_stale()


def abort_as_stale() -> NoReturn:
    """Abort with a 409 page that explains the restore and shows what the user entered."""
    if pending_form.is_from_script():
        abort(make_response({"error": _RECORD_GONE_MESSAGE}, 409))
    is_record = request.endpoint == "curate.objects.edit" and request.form.get("then") != "delete"
    new_url = url_for("curate.objects.new") if is_record else None
    page = render_template(
        "curate/stale_form.html",
        held=pending_form.capture_form(),
        cause=_RECORD_GONE_MESSAGE,
        new_address=new_url,
    )
    abort(make_response(page, 409))
