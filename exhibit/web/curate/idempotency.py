"""Idempotent POSTs, so that a double click, a reload or a retry after a lost connection is safe.

Each form is rendered with a random `once` token. A POST with the same token and content as one that succeeded
does nothing, and gets that one's response.
"""

import json
import secrets
import sqlite3
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import file_digest
from weakref import WeakValueDictionary

from flask import (
    Blueprint,
    Flask,
    Response,
    abort,
    current_app,
    flash,
    g,
    make_response,
    message_flashed,
    redirect,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue

from exhibit.desk.auth import receipts
from exhibit.desk.auth.receipts import Receipt
from exhibit.text import hash_text
from exhibit.web import db
from exhibit.web.curate import pending_form
from exhibit.web.curate.conflict_form import CHOICE_PREFIX

_CACHE_SECONDS = 600
_MAX_CACHED_RESPONSES = 200
_RESOLVED_PREFIX = "settled "  # prefixes the receipt of a POST whose conflicts have since been resolved
_MAYBE_SAVED_MESSAGE = (
    "The exhibit stopped while it was saving this, so it may have been saved already."
    " Look in another tab before you try again."
)


@dataclass
class _Submission:
    """A POST that is being handled, and afterwards its response and flashed messages."""

    form: str  # a hash of the `once` token
    content: str  # a hash of the request
    earlier: list[Receipt]  # for the same form, with different content
    tokens: list[str | None]  # the session token before the POST, and after
    messages: list[tuple[str, str]] = field(default_factory=list)
    response: Response = field(default_factory=Response)
    time: float = 0


class _ResponseCache:
    """Recent responses, and a lock for each form. In memory only: a response may hold a password link."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._form_locks: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()
        self._posts: list[_Submission] = []

    def get_form_lock(self, form: str) -> threading.Semaphore:
        with self._lock:
            return self._form_locks.setdefault(form, threading.Semaphore())

    def add(self, post: _Submission) -> None:
        post.time = time.monotonic()
        with self._lock:
            self._posts = [*self._posts[1 - _MAX_CACHED_RESPONSES :], post]

    def find(self, form: str, content: str) -> _Submission | None:
        since = time.monotonic() - _CACHE_SECONDS
        same = (each for each in self._posts if (each.form, each.content) == (form, content))
        return next((each for each in same if each.time > since), None)


def init_blueprint(blueprint: Blueprint) -> None:
    blueprint.record_once(lambda state: state.app.extensions.update(repeats=_ResponseCache()))
    blueprint.add_app_template_global(generate_form_token)
    blueprint.after_request(_record_outcome)
    blueprint.teardown_request(_release_form_lock)


def generate_form_token() -> str:
    return secrets.token_hex(16)


def respond_if_duplicate() -> ResponseReturnValue | None:
    """Return the response for a duplicate POST, or None if the view should run.

    Call this after the CSRF check. It blocks while another submission of the same form is in progress.
    """
    if not request.form.get("once") or "going_back" in request.form:
        return None
    form_hash, content_hash, data = (
        hash_text(request.form["once"]),
        _hash_request(),
        db.get_data_folder(),
    )
    lock = _get_response_cache().get_form_lock(form_hash)
    lock.acquire()
    g.form_lock = lock
    db.release_catalogue()
    cached = _get_response_cache().find(form_hash, content_hash)
    if cached and session.get("token") in cached.tokens:
        return _replay_response(cached)
    found = receipts.read(data, form_hash)
    same = next((each for each in found if each.content == content_hash), None)
    resolved = next((each for each in found if each.content == _RESOLVED_PREFIX + content_hash), None)
    if resolved and g.user:
        return _ask_to_resubmit(
            "This form has been saved already, with the choices that you made.", resolved.leads_to
        )
    if same is None:
        g.post = _Submission(form_hash, content_hash, found, [session.get("token")])
        return None
    if same.leads_to is None:
        return _ask_to_resubmit(_MAYBE_SAVED_MESSAGE) if g.user else None
    flash("That had already been done, so it was not done again.")
    return {"address": same.leads_to} if pending_form.is_from_script() else redirect(same.leads_to, 303)


def begin_submission() -> None:
    """Write an unfinished receipt for this POST. Call this after authorisation and before the view runs."""
    if post := g.get("post"):
        receipts.write(db.get_data_folder(), post.form, Receipt(post.content, None))
        g.is_begun = True


def confirm_if_saved_before(warning: str) -> None:
    """Abort with a confirmation page if this form has already been saved with different content.

    Use it for a form that creates records, which may be resubmitted with a correction or another button.
    """
    if "post" in g and g.post.earlier:
        abort(make_response(_ask_to_resubmit(warning, g.post.earlier[-1].leads_to)))


def _ask_to_resubmit(cause: str, saved_at: str | None = None) -> ResponseReturnValue:
    """Return a 409 that offers to resubmit the form with a new `once` token."""
    if pending_form.is_from_script():
        return {"error": cause}, 409
    form = pending_form.capture_form()
    fields = [(name, generate_form_token() if name == "once" else value) for name, value in form.fields]
    return pending_form.render_resubmit(
        pending_form.PendingForm(form.address, fields, form.had_files), cause, saved_at
    ), 409


def _replay_response(cached: _Submission) -> Response:
    if cached.tokens[-1] is not None:
        session["token"] = cached.tokens[-1]  # the browser may have dropped the response that signed it in
    if cached.response.location:
        for message in cached.messages:
            flash(*message)
    return _copy_response(cached.response)


def _record_outcome(response: Response) -> Response:
    """Cache a successful response and complete its receipt, or remove the receipt if nothing changed."""
    if not g.pop("is_begun", False):
        return response
    post: _Submission = g.post
    data = db.get_data_folder()
    with suppress(sqlite3.Error, OSError):  # the receipt then stays unfinished, which is safe
        if response.status_code < 400 and not response.direct_passthrough:
            post.tokens.append(session.get("token"))
            post.response = _copy_response(response)
            _get_response_cache().add(post)
            receipts.write(data, post.form, Receipt(post.content, _get_result_url(response)))
            if any(name.startswith(CHOICE_PREFIX) for name in request.form):
                original_content = _RESOLVED_PREFIX + _hash_request(with_choices=False)
                receipts.write(data, post.form, Receipt(original_content, _get_result_url(response)))
        elif response.status_code != 500:  # an error or download saved nothing, but a crash may have
            receipts.remove(data, post.form, post.content)
    return response


def _get_result_url(response: Response) -> str:
    body = response.get_json(silent=True) or {}
    return str(response.location or body.get("address") or url_for("curate.dashboard.page"))


def _copy_response(response: Response) -> Response:
    return Response(response.get_data(), response.status_code, list(response.headers))


def _release_form_lock(_error: BaseException | None) -> None:
    if lock := g.pop("form_lock", None):
        lock.release()


@message_flashed.connect
def _record_flash(_app: Flask, message: str, category: str) -> None:
    if "post" in g:
        g.post.messages.append((message, category))


def _hash_request(*, with_choices: bool = True) -> str:
    """Hash the request's URL, fields and files. `with_choices=False` leaves out conflict choices."""
    ignored_prefixes = ("csrf_token",) if with_choices else ("csrf_token", CHOICE_PREFIX)
    fields = [pair for pair in request.form.items(multi=True) if not pair[0].startswith(ignored_prefixes)]
    files = []
    for name, file in request.files.items(multi=True):
        digest = file_digest(file.stream, "sha256")  # type: ignore[call-overload]
        files.append((name, file.filename, digest.hexdigest()))
        file.stream.seek(0)
    return hash_text(json.dumps([request.full_path, fields, files]))


def _get_response_cache() -> _ResponseCache:
    recent: _ResponseCache = current_app.extensions["repeats"]
    return recent
