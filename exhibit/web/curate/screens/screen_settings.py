"""The admin page for the screens' idle time, sound, staff PIN and keypad."""

from typing import Any

import msgspec
import wtforms
from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import asdict

from exhibit.catalogue import settings
from exhibit.errors import ExhibitError
from exhibit.gallery.screens import kiosk_settings
from exhibit.gallery.screens.kiosk_settings import Keypad, KioskSettings
from exhibit.web import db
from exhibit.web.curate import auth, edits, forms

blueprint = Blueprint("settings", __name__, url_prefix="/settings")

_ACTIONS = {
    "previous": "Previous",
    "next": "Next",
    "choose": "Choose",
    "back": "Back",
    "repeat": "Say it again",
    "hand": "What is in my hand",
    "hush": "Stop talking",
    "louder": "Louder",
    "quieter": "Quieter",
    "access": "Open the Access panel",
}


class ScreenSettingsForm(forms.Form):
    quiet_seconds = forms.WholeNumberField(
        "Quiet spell",
        "Seconds without a touch before a screen asks “Are you still there?”",
        minimum=kiosk_settings.MIN_QUIET_SECONDS,
        maximum=kiosk_settings.MAX_QUIET_SECONDS,
        required=True,
    )
    sounds = forms.build_checkbox("Play gentle sound effects")
    volume = forms.WholeNumberField(
        "Volume",
        f"From 1 to {kiosk_settings.MAX_VOLUME}, for speech and sounds.",
        minimum=1,
        maximum=kiosk_settings.MAX_VOLUME,
        required=True,
    )
    pin = forms.build_password_field(
        "New staff PIN",
        f"{kiosk_settings.MIN_PIN_LENGTH} to {kiosk_settings.MAX_PIN_LENGTH} digits."
        " Leave it blank for no change.",
        new=True,
    )
    remove_pin = forms.build_checkbox("Remove the PIN, so that the staff panel does not open")


for _action, _label in _ACTIONS.items():
    setattr(ScreenSettingsForm, _action, forms.build_text_field(_label, spellcheck="false"))


@blueprint.route("", methods=["GET", "POST"])
@auth.require_admin
def page() -> ResponseReturnValue:
    stored = settings.read(db.get_catalogue(), KioskSettings)
    keys = {action: " ".join(names) for action, names in asdict(stored.keypad).items()}
    form = ScreenSettingsForm.from_request(**asdict(stored), **keys)
    if form.validate_on_submit():
        values = {"keypad": _parse_keypad(form), **_parse_pin(form)}
        if not form.errors:
            numbers = {"quiet_seconds": form.quiet_seconds.number, "volume": form.volume.number}
            with edits.begin_edit() as edit:
                edits.save_settings(edit, KioskSettings, sounds=form.sounds.data, **numbers, **values)
            flash("The settings are saved. Each screen takes them up at its next reset.")
            return redirect(url_for("curate.screens.page"), 303)
    return render_template(
        "curate/screens/settings.html", form=form, actions=_ACTIONS, has_pin=bool(stored.staff_pin_hash)
    ), form.status


def _parse_keypad(form: ScreenSettingsForm) -> dict[str, list[str]]:
    """Return the submitted key names for each action, adding any errors to the form."""
    keys = {action: [name for name in _split_key_names(form[action]) if name] for action in _ACTIONS}
    for action, names in keys.items():
        try:
            msgspec.convert({action: names}, Keypad)
        except msgspec.ValidationError:
            form.add_error(form[action], "Give up to ten keys, each with a name of up to 40 characters.")
    try:
        if not form.errors:
            kiosk_settings.check_keypad(msgspec.convert(keys, Keypad))
    except ExhibitError as error:
        mentioned = (action for action in reversed(_ACTIONS) if f"“{action}”" in str(error))
        form.add_error(form[next(mentioned, "next")], str(error))
    return keys


def _split_key_names(field: wtforms.Field) -> list[str]:
    """Split a field into key names at spaces and commas. A comma by itself is the comma key."""
    return [name for word in field.data.split() for name in ([word] if word == "," else word.split(","))]


def _parse_pin(form: ScreenSettingsForm) -> dict[str, Any]:
    """Return the setting that sets or removes the staff PIN, or an empty dict for no change."""
    try:
        if form.pin.data:
            return {"staff_pin_hash": kiosk_settings.hash_pin(form.pin.data)}
    except ExhibitError as error:
        form.add_error(form.pin, str(error))
    return {"staff_pin_hash": ""} if form.remove_pin.data else {}
