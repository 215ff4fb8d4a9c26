"""Request size limits. The server looks them up before reading a body, and Flask enforces them."""

from wsgiref.types import WSGIEnvironment

from flask import Flask, abort, request

from exhibit.web import audiences
from exhibit.web.curate import auth
from exhibit.web.middleware import proxy

MAX_BODY_BYTES = 16 * 1024  # outside the desk
MAX_FIELDS = 1000  # in a query string, or in a form outside the desk


def init_app(app: Flask) -> None:
    app.before_request(_enforce_limits)


def get_max_body_bytes(app: Flask, environ: WSGIEnvironment) -> int:
    """Return the body size limit for a request of which only the headers have arrived."""
    with app.request_context(proxy.build_client_environ(app, environ)):
        return _get_limits()[0]


def _get_limits() -> tuple[int, int]:
    """Return this request's limits, as (bytes, fields)."""
    return auth.get_body_limits() if audiences.is_desk_request() else (MAX_BODY_BYTES, MAX_FIELDS)


def _enforce_limits() -> None:
    if request.query_string.count(b"&") >= MAX_FIELDS:
        abort(414, f"An address can have {MAX_FIELDS:,} parameters at most.")
    if request.content_length is None and "wsgi.input_terminated" not in request.environ:
        return
    max_bytes, max_fields = _get_limits()
    request.max_content_length = max_bytes + 1  # a body of unknown length is rejected at this size
    request.max_form_parts = max_fields
    request.max_form_memory_size = min(max_bytes, auth.MAX_FORM_TEXT_BYTES)
    if (request.content_length or 0) > max_bytes:
        abort(413)
    if request.mimetype == "application/x-www-form-urlencoded":
        # Werkzeug limits the fields of a multipart form only, and reads this kind whole.
        request.max_content_length = request.max_form_memory_size
        if request.get_data().count(b"&") >= max_fields:
            abort(413, f"A form can have {max_fields:,} fields at most.")
