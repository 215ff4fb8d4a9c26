"""The admin page for the screens' idle time, sound, staff PIN and keypad."""

from typing import Any

import msgspec
import wtforms
from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import asdict

from exhibit.catalogue import settings
from exhibit.errors import ExhibitError
from exhibit.gallery import conduct
from exhibit.gallery.conduct import Conduct, Keypad
from exhibit.web import stores
from exhibit.web.curate import forms, guard, saving

blueprint = Blueprint("conduct", __name__, url_prefix="/settings")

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


class ConductForm(forms.Form):
    quiet_seconds = forms.WholeNumber(
        "Quiet spell",
        "Seconds without a touch before a screen asks “Are you still there?”",
        minimum=conduct.SHORTEST_QUIET,
        maximum=conduct.LONGEST_QUIET,
        required=True,
    )
    sounds = forms.tick("Play gentle sound effects")
    volume = forms.WholeNumber(
        "Volume",
        f"From 1 to {conduct.LOUDEST}, for speech and sounds.",
        minimum=1,
        maximum=conduct.LOUDEST,
        required=True,
    )
    pin = forms.password(
        "New staff PIN",
        f"{conduct.SHORTEST_PIN} to {conduct.LONGEST_PIN} digits. Leave it blank for no change.",
        new=True,
    )
    remove_pin = forms.tick("Remove the PIN, so that the staff panel does not open")


for _action, _label in _ACTIONS.items():
    setattr(ConductForm, _action, forms.line(_label, spellcheck="false"))


@blueprint.route("", methods=["GET", "POST"])
@guard.admins_only
def page() -> ResponseReturnValue:
    stored = settings.read(stores.catalogue(), Conduct)
    keys = {action: " ".join(names) for action, names in asdict(stored.keypad).items()}
    form = ConductForm.filled(**asdict(stored), **keys)
    if form.is_sent_and_valid():
        values = {"keypad": _keypad(form), **_pin(form)}
        if not form.errors:
            numbers = {"quiet_seconds": form.quiet_seconds.number, "volume": form.volume.number}
            with saving.edit() as edit:
                saving.save_topic(edit, Conduct, sounds=form.sounds.data, **numbers, **values)
            flash("The settings are saved. Each screen takes them up at its next reset.")
            return redirect(url_for("curate.screens.page"), 303)
    return render_template(
        "curate/screens/conduct.html", form=form, actions=_ACTIONS, has_pin=bool(stored.staff_pin_hash)
    ), form.status


def _keypad(form: ConductForm) -> dict[str, list[str]]:
    """Return the submitted key names for each action, adding any errors to the form."""
    keys = {action: [name for name in _names(form[action]) if name] for action in _ACTIONS}
    for action, names in keys.items():
        try:
            msgspec.convert({action: names}, Keypad)
        except msgspec.ValidationError:
            form.refuse(form[action], "Give up to ten keys, each with a name of up to 40 characters.")
    try:
        if not form.errors:
            conduct.check_keypad(msgspec.convert(keys, Keypad))
    except ExhibitError as error:
        mentioned = (action for action in reversed(_ACTIONS) if f"“{action}”" in str(error))
        form.refuse(form[next(mentioned, "next")], str(error))
    return keys


def _names(field: wtforms.Field) -> list[str]:
    """Split a field into key names at spaces and commas. A comma by itself is the comma key."""
    return [name for word in field.data.split() for name in ([word] if word == "," else word.split(","))]


def _pin(form: ConductForm) -> dict[str, Any]:
    """Return the setting that sets or removes the staff PIN, or an empty dict for no change."""
    try:
        if form.pin.data:
            return {"staff_pin_hash": conduct.hashed_pin(form.pin.data)}
    except ExhibitError as error:
        form.refuse(form.pin, str(error))
    return {"staff_pin_hash": ""} if form.remove_pin.data else {}
