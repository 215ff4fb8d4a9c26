"""The page for one screen: its name, exhibition, opening hours and key."""

import re
import shlex
import socket

from flask import abort, current_app, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.catalogue.records import Screen, build_validated
from exhibit.desk.exhibitions import venues
from exhibit.gallery import museum_time
from exhibit.gallery.screens import screen_key
from exhibit.gallery.screens.heartbeats import MAX_SCREENS
from exhibit.web import db
from exhibit.web.curate import auth, edits, idempotency
from exhibit.web.curate.screens.form import ScreenForm

_MESSAGES = {
    "save": "Saved. The screen follows as soon as nobody is using it.",
    "replace-key": "The old key has stopped working. Start the screen again as shown below.",
    "delete": "Deleted. Its key has stopped working.",
    "undelete": "The screen is back, and its key works again.",
}


@auth.require_admin
def new() -> ResponseReturnValue:
    form = ScreenForm.for_record(None)
    if request.method == "POST":
        idempotency.confirm_if_saved_before(
            "This form has already made a screen. Saving it again makes another."
        )
    if not form.validate_on_submit():
        return _render_form("new", form)
    if len(db.get_catalogue().find(Screen)) >= MAX_SCREENS:
        form.add_error(form.title, f"There can be {MAX_SCREENS} screens. Delete one first.")
        return _render_form("new", form)
    values = form.record_values | {"key": screen_key.generate_key()}
    with edits.begin_edit() as transaction:
        screen = transaction.save(build_validated(Screen, values))
    flash("The screen is added. Start it as shown below.")
    return redirect(url_for(".edit", record_id=screen.id), 303)


def edit(record_id: int) -> ResponseReturnValue:
    screen = edits.get_record_or_404(Screen, record_id)
    form = ScreenForm.for_record(screen)
    if not form.validate_on_submit():
        return _render_form(
            "edit",
            form,
            item=screen,
            address=_build_kiosk_url(screen),
            quoted_title=_quote_for_shell(screen.title),
            warnings=venues.describe_empty_screen(db.get_catalogue(), screen),
        )
    action = request.form.get("action", "save")
    if action not in _MESSAGES or (action == "delete" and not screen.key):
        abort(400, "That cannot be done with this screen.")
    if action != "save" and not auth.get_current_user().is_admin:
        abort(403, "Only an admin can do that.")
    values = form.record_values
    with edits.begin_edit() as transaction:
        screen = edits.save_changes(transaction, screen, **values)
        if action in ("delete", "undelete"):
            screen = transaction.save(replace(screen, deleted=action == "delete"))
        elif action == "replace-key" and screen.key:
            transaction.save(replace(screen, key=screen_key.generate_key()))
    if action == "replace-key" and not screen.key:
        current_app.config["SCREEN_KEY"] = screen_key.replace_screen_key(db.get_data_folder())
    if screen.deleted and action != "delete":
        flash("Your changes are saved, but the screen has been deleted.", "warning")
    else:
        flash(_MESSAGES[action])
    return redirect(url_for(".edit", record_id=screen.id), 303)


def _render_form(name: str, form: ScreenForm, **context: object) -> ResponseReturnValue:
    now = museum_time.get_now(db.get_catalogue())
    return render_template(f"curate/screens/{name}.html", form=form, now=now, **context), form.status


def _quote_for_shell(title: str) -> str:
    """Quote a name. Double quotes also work on Windows, so they are used where they are enough."""
    return f'"{title}"' if re.fullmatch(r"[\w ,.'’()-]+", title) else shlex.quote(title)


def _build_kiosk_url(screen: Screen) -> str:
    """Return the URL to open on a gallery screen.

    It uses this request's host, the one most likely to work, with a loopback name replaced by the hostname.
    """
    url = url_for("kiosk.page", screen=screen.key or current_app.config["SCREEN_KEY"], _external=True)
    return re.sub(r"(?<=//)(localhost|127\.0\.0\.1|\[::1\])(?=[:/])", socket.gethostname(), url)
