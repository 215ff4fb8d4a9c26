"""Authentication, roles and CSRF checks for the desk.

Every route needs a signed-in user unless it is marked otherwise, so that a new one is never open by mistake.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from flask import (
    Blueprint,
    Flask,
    Request,
    Response,
    abort,
    current_app,
    flash,
    g,
    redirect,
    request,
    session,
    url_for,
)
from flask.sessions import SecureCookieSessionInterface
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf, validate_csrf  # type: ignore[import-untyped]
from wtforms import ValidationError

from exhibit.catalogue.people import Person
from exhibit.data_folder import DataFolder
from exhibit.desk.sessions import Sessions, cookie_key
from exhibit.web import doors, stores
from exhibit.web.curate import held, repeats

LARGEST_FORM_BYTES = 32_000_000
MOST_FORM_FIELDS = 100_000
# For a browser that has never signed in.
LARGEST_STRANGERS_FORM_BYTES = 300_000
MOST_STRANGERS_FIELDS = 5000
_HELD_GROWTH = 3  # signing in can carry a held form, encoded again
LARGEST_TEXT_BYTES = _HELD_GROWTH * LARGEST_FORM_BYTES  # whatever a route allows for files
READING_METHODS = ("GET", "HEAD", "OPTIONS")

View = TypeVar("View", bound=Callable[..., Any])


class _DeskCookie(SecureCookieSessionInterface):
    """A session cookie limited to /curate, so that public pages are the same for everyone and cacheable."""

    def get_cookie_path(self, app: Flask) -> str:
        return url_for("curate.front.page")

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def keep_sessions(app: Flask, data: DataFolder) -> None:
    app.session_interface = _DeskCookie()
    app.config.update(
        SECRET_KEY=cookie_key(data),
        SESSION_COOKIE_NAME="exhibit-desk",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSIONS=Sessions(data),
        WTF_CSRF_TIME_LIMIT=None,  # a form may be open all day
    )


def attach(blueprint: Blueprint) -> None:
    blueprint.before_request(_check)
    blueprint.after_request(_keep_out_of_caches)
    blueprint.add_app_template_global(generate_csrf, "csrf_token")


def open_to_all(view: View) -> View:
    vars(view)["open_to_all"] = True
    return view


def admins_only(view: View) -> View:
    vars(view)["admins_only"] = True
    return view


def saves_nothing(view: View) -> View:
    """Mark a POST that changes nothing, so that a repeat of it is run again and not replayed."""
    vars(view)["saves_nothing"] = True
    return view


def accepts_up_to(size: int) -> Callable[[View], View]:
    """Raise the limit on a request's body, in bytes, for a route that takes files."""

    def mark(view: View) -> View:
        vars(view)["largest_body"] = size
        return view

    return mark


def sessions() -> Sessions:
    store: Sessions = current_app.config["SESSIONS"]
    return store


def person() -> Person:
    """Return the signed-in user."""
    signed_in: Person = g.person
    return signed_in


def admit(someone: Person) -> None:
    sessions().end(session.get("token", ""))
    session["token"] = sessions().begin(someone)
    g.person = someone


def dismiss() -> None:
    sessions().end(session["token"])
    session["token"] = ""  # kept, so that a long form in another tab can still be held
    g.person = None


def has_been_signed_in(app: Flask, asked: Request) -> bool:
    """Whether the browser has our signed cookie from a sign-in, which may since have ended."""
    return "token" in (app.session_interface.open_session(app, asked) or ())


def body_limits() -> tuple[int, int]:
    """Return the limits on this request's body, in bytes and in fields."""
    marks = _marks()
    growth = _HELD_GROWTH if request.endpoint == "curate.sign_in.page" else 1
    if "token" not in session:
        return growth * LARGEST_STRANGERS_FORM_BYTES, MOST_STRANGERS_FIELDS
    if "largest_body" in marks and _signed_in():
        return marks["largest_body"], MOST_FORM_FIELDS
    return growth * LARGEST_FORM_BYTES, MOST_FORM_FIELDS


def _marks() -> dict[str, Any]:
    return vars(current_app.view_functions[request.endpoint or ""])


def _signed_in() -> Person | None:
    token = session.get("token")
    return sessions().person_at(stores.catalogue(), token) if token else None


def _check() -> ResponseReturnValue | None:
    marks, g.person = _marks(), _signed_in()
    is_reading = request.method in READING_METHODS

    # Look for a repeat first, since the original request may have signed the user in or out.
    may_save = not is_reading and not marks.get("saves_nothing")
    if may_save and _has_proof() and (answer := repeats.answer_if_repeated()):
        return answer
    if not g.person and not marks.get("open_to_all"):
        if held.is_from_script():
            abort(401, "You have been signed out. Sign in again in another tab, then try once more.")
        if request.endpoint == "curate.sign_in.sign_out":
            flash("You have signed out.")
            return held.sign_in_page(None), 401
        if not is_reading and (_is_from_our_page() or _has_proof()):
            return held.sign_in_page(held.this_form()), 401
        if not is_reading:
            abort(403, "Sign in at the curators’ desk first.")
        return redirect(url_for("curate.sign_in.page", next=held.this_address()), 303)
    if marks.get("admins_only") and not g.person.is_admin:
        abort(403, "Only an admin can do that.")
    if not is_reading and not _has_proof():
        if g.person and _is_from_our_page() and not held.is_from_script() and not marks.get("open_to_all"):
            return held.send_again_page(held.this_form()), 400
        abort(400, "That form is out of date, or was not sent from the desk. Go back, reload and try again.")
    repeats.begin()
    return None


def _has_proof() -> bool:
    try:
        validate_csrf(request.headers.get("X-CSRF-Token") or request.form.get("csrf_token"))
    except (ValidationError, TypeError):
        return False
    return True


def _is_from_our_page() -> bool:
    """Check the Origin header. Another site's form, if kept for resending, would bypass the CSRF check."""
    ours = (f"{doors.own_site()}/", doors.public_address("curate.front.page"))
    return bool(request.origin) and any(address.startswith(f"{request.origin}/") for address in ours)


def _keep_out_of_caches(response: Response) -> Response:
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Robots-Tag"] = "noindex"
    return response
