"""Error responses: an HTML page for visitors and curators, and JSON for programs."""

import sqlite3

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from exhibit.web import audiences
from exhibit.web.curate import pending_form
from exhibit.web.i18n import language
from exhibit.web.i18n.language import gettext as _

blueprint = Blueprint("error_pages", __name__)

_JSON_PATH_PREFIXES = ("/api/", "/iiif/", "/play/tables", "/play/games", "/play/invitations")


@blueprint.app_errorhandler(HTTPException)
def handle_http_error(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    message = error.description
    if message == type(error).description:  # Werkzeug's default, so use ours if there is one
        message = {
            404: _("There is nothing at this address. It may have been withdrawn."),
            413: _("That request is too large."),
            500: _("Something went wrong at our end. Please try again."),
        }.get(status, message)
    headers = {name: value for name, value in error.get_headers() if name != "Content-Type"}
    if (
        request.path.removeprefix(f"/{language.get_language()}").startswith(_JSON_PATH_PREFIXES)
        or pending_form.is_from_script()
    ):
        return {"error": message}, status, headers
    template = "curate/error.html" if audiences.is_desk_request() else "browse/error.html"
    try:
        return render_template(template, status=status, message=message), status, headers
    except sqlite3.Error:  # the error page itself reads the museum's name from the catalogue
        return message or "", status, headers | {"Content-Type": "text/plain; charset=utf-8"}
