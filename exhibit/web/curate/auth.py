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

from exhibit.catalogue.users import User
from exhibit.data_folder import DataFolder
from exhibit.desk.auth.sessions import Sessions, get_cookie_key
from exhibit.web import db, urls
from exhibit.web.curate import idempotency, pending_form

MAX_FORM_BYTES = 32_000_000
MAX_FORM_FIELDS = 100_000
# For a browser that has never signed in.
MAX_ANONYMOUS_FORM_BYTES = 300_000
MAX_ANONYMOUS_FORM_FIELDS = 5000
_PENDING_FORM_SIZE_FACTOR = 3  # signing in can carry a held form, encoded again
MAX_FORM_TEXT_BYTES = _PENDING_FORM_SIZE_FACTOR * MAX_FORM_BYTES  # whatever a route allows for files
SAFE_METHODS = ("GET", "HEAD", "OPTIONS")

View = TypeVar("View", bound=Callable[..., Any])


class _DeskSessionInterface(SecureCookieSessionInterface):
    """A session cookie limited to /curate, so that public pages are the same for everyone and cacheable."""

    def get_cookie_path(self, app: Flask) -> str:
        return url_for("curate.dashboard.page")

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def init_sessions(app: Flask, data: DataFolder) -> None:
    app.session_interface = _DeskSessionInterface()
    app.config.update(
        SECRET_KEY=get_cookie_key(data),
        SESSION_COOKIE_NAME="exhibit-desk",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSIONS=Sessions(data),
        WTF_CSRF_TIME_LIMIT=None,  # a form may be open all day
    )


def init_blueprint(blueprint: Blueprint) -> None:
    blueprint.before_request(_authorise_request)
    blueprint.after_request(_add_private_headers)
    blueprint.add_app_template_global(generate_csrf, "csrf_token")


def allow_anonymous(view: View) -> View:
    vars(view)["open_to_all"] = True
    return view


def require_admin(view: View) -> View:
    vars(view)["admins_only"] = True
    return view


def mark_read_only(view: View) -> View:
    """Mark a POST that changes nothing, so that a repeat of it is run again and not replayed."""
    vars(view)["saves_nothing"] = True
    return view


def set_max_body_bytes(size: int) -> Callable[[View], View]:
    """Raise the limit on a request's body, in bytes, for a route that takes files."""

    def mark(view: View) -> View:
        vars(view)["largest_body"] = size
        return view

    return mark


def get_sessions() -> Sessions:
    store: Sessions = current_app.config["SESSIONS"]
    return store


def get_current_user() -> User:
    """Return the signed-in user."""
    user: User = g.user
    return user


def sign_in_user(user: User) -> None:
    get_sessions().end(session.get("token", ""))
    session["token"] = get_sessions().begin(user)
    g.user = user


def sign_out_user() -> None:
    get_sessions().end(session["token"])
    session["token"] = ""  # kept, so that a long form in another tab can still be held
    g.user = None


def has_been_signed_in(app: Flask, incoming: Request) -> bool:
    """Whether the browser has our signed cookie from a sign-in, which may since have ended."""
    return "token" in (app.session_interface.open_session(app, incoming) or ())


def get_body_limits() -> tuple[int, int]:
    """Return the limits on this request's body, in bytes and in fields."""
    flags = _get_view_flags()
    growth = _PENDING_FORM_SIZE_FACTOR if request.endpoint == "curate.sign_in.page" else 1
    if "token" not in session:
        return growth * MAX_ANONYMOUS_FORM_BYTES, MAX_ANONYMOUS_FORM_FIELDS
    if "largest_body" in flags and _load_user():
        return flags["largest_body"], MAX_FORM_FIELDS
    return growth * MAX_FORM_BYTES, MAX_FORM_FIELDS


def _get_view_flags() -> dict[str, Any]:
    return vars(current_app.view_functions[request.endpoint or ""])


def _load_user() -> User | None:
    token = session.get("token")
    return get_sessions().find_session_user(db.get_catalogue(), token) if token else None


def _authorise_request() -> ResponseReturnValue | None:
    flags, g.user = _get_view_flags(), _load_user()
    is_reading = request.method in SAFE_METHODS

    # Look for a repeat first, since the original request may have signed the user in or out.
    may_save = not is_reading and not flags.get("saves_nothing")
    if may_save and _has_valid_csrf_token() and (answer := idempotency.respond_if_duplicate()):
        return answer
    if not g.user and not flags.get("open_to_all"):
        if pending_form.is_from_script():
            abort(401, "You have been signed out. Sign in again in another tab, then try once more.")
        if request.endpoint == "curate.sign_in.sign_out":
            flash("You have signed out.")
            return pending_form.render_sign_in(None), 401
        if not is_reading and (_is_same_origin() or _has_valid_csrf_token()):
            return pending_form.render_sign_in(pending_form.capture_form()), 401
        if not is_reading:
            abort(403, "Sign in at the curators’ desk first.")
        return redirect(url_for("curate.sign_in.page", next=pending_form.get_current_url()), 303)
    if flags.get("admins_only") and not g.user.is_admin:
        abort(403, "Only an admin can do that.")
    if not is_reading and not _has_valid_csrf_token():
        if (
            g.user
            and _is_same_origin()
            and not pending_form.is_from_script()
            and not flags.get("open_to_all")
        ):
            return pending_form.render_resubmit(pending_form.capture_form()), 400
        abort(400, "That form is out of date, or was not sent from the desk. Go back, reload and try again.")
    idempotency.begin_submission()
    return None


def _has_valid_csrf_token() -> bool:
    try:
        validate_csrf(request.headers.get("X-CSRF-Token") or request.form.get("csrf_token"))
    except (ValidationError, TypeError):
        return False
    return True


def _is_same_origin() -> bool:
    """Check the Origin header. Another site's form, if kept for resending, would bypass the CSRF check."""
    ours = (f"{urls.get_request_origin()}/", urls.build_public_url("curate.dashboard.page"))
    return bool(request.origin) and any(address.startswith(f"{request.origin}/") for address in ours)


def _add_private_headers(response: Response) -> Response:
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Robots-Tag"] = "noindex"
    return response
