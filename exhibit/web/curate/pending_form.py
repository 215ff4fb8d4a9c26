"""Pending forms: submitted values, carried in the page while the user signs in or confirms something."""

import re
from contextlib import suppress
from urllib.parse import quote

import msgspec
from flask import render_template, request, url_for
from msgspec import Struct

_INTERNAL_FIELD_PATTERN = re.compile(
    "once|seen(-.*)?|row|then|action|(was_at|place)-[0-9]+"
    "|.*_ids|picker-.*|(open-)?step|step-.*-(kind|position|picture.)"
)
_CHECKBOX_VALUE = "y"


class PendingForm(Struct, frozen=True, forbid_unknown_fields=True):
    """A submitted form that has not been saved: its URL and its fields."""

    address: str
    fields: list[tuple[str, str]]
    had_files: bool = False

    def list_entered_text(self) -> list[str]:
        """Return the distinct texts that the user entered, without hidden fields or checkboxes."""
        texts = (text for name, text in self.fields if not _INTERNAL_FIELD_PATTERN.fullmatch(name))
        return [text for text in dict.fromkeys(texts) if text not in ("", _CHECKBOX_VALUE)]

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()


def is_from_script() -> bool:
    """Return whether the request came from the desk's JavaScript, and so expects JSON."""
    return "X-CSRF-Token" in request.headers


def get_current_url() -> str:
    """Return the current request's path and query string."""
    query = request.query_string.decode(errors="replace")
    return quote(request.script_root + request.path) + (f"?{query}" if query else "")


def get_safe_redirect_url(url: str | None) -> str:
    """Return the URL if it is within the desk, or else the dashboard's. This prevents open redirects."""
    dashboard_url = url_for("curate.dashboard.page")
    is_desk_url = url and re.fullmatch(
        rf"{re.escape(dashboard_url)}(/[\w-]+(\.\w+)?)*/?(\?[!-~]*)?", url, re.ASCII
    )
    return url if url and is_desk_url else dashboard_url


def capture_form() -> PendingForm:
    """Capture the current request's form, without its CSRF token, passwords or files."""
    fields = [
        pair for pair in request.form.items(multi=True) if not re.search("csrf_token|password", pair[0])
    ]
    return PendingForm(get_current_url(), fields, had_files=any(request.files.values()))


def decode_form(text: str) -> PendingForm | None:
    """Parse a pending form from JSON. Return None if it is malformed or posts outside the desk."""
    with suppress(msgspec.DecodeError):
        form = msgspec.json.decode(text, type=PendingForm)
        if get_safe_redirect_url(form.address) == form.address:
            return form
    return None


def render_sign_in(form: PendingForm | None, problem: str = "") -> str:
    name = "" if form and not problem else request.form.get("name", "")
    next_url = get_safe_redirect_url(request.args.get("next"))
    return render_template("curate/sign_in.html", held=form, problem=problem, name=name, next=next_url)


def render_resubmit(form: PendingForm, cause: str = "", saved_at: str | None = None) -> str:
    """Render the page that offers to resubmit a form.

    `saved_at` is the URL of whatever an earlier submission of this form saved.
    """
    return render_template("curate/resubmit.html", held=form, cause=cause, saved_at=saved_at)
