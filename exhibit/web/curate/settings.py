"""The admin page for the museum's details and the kiosk's text and menus."""

import re
import tempfile
from pathlib import Path
from typing import Any

import wtforms
from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.utils import secure_filename
from wtforms.validators import ValidationError

from exhibit.catalogue import imports, settings
from exhibit.catalogue.records import AnyRecord, GameRecord, MuseumObject
from exhibit.catalogue.settings import KioskMenus, Museum
from exhibit.catalogue.store import Edit
from exhibit.desk import intake
from exhibit.errors import ExhibitError
from exhibit.scans.originals import KeptFile
from exhibit.web import stores
from exhibit.web.curate import forms, guard, saving
from exhibit.web.curate.forms import LONGEST_NAME, line

blueprint = Blueprint("settings", __name__, url_prefix="/settings")

GAMES_AT_HOME = 2
MOST_KIOSK_OBJECTS = 200
_PLACES = {"home": "Home screen", "more": "More ways to play", "off": "Online only"}
_LAST_PLACE = 9999
_LOGO_MEGABYTES = 20


class SettingsForm(forms.Form):
    name = line("The museum’s name", max_length=LONGEST_NAME)
    logo = wtforms.FileField(
        "Logo", description=f"A PNG or JPEG of up to {_LOGO_MEGABYTES} MB. It is shown on white."
    )
    remove_logo = forms.tick("Remove the logo")
    rights_contact = line(
        "Whom to ask about using pictures",
        "A team or a post, shown on public pages.",
        max_length=LONGEST_NAME,
    )
    email = line("Their email address", max_length=LONGEST_NAME, inputmode="email")
    welcome = line("Welcome", "The large heading.", max_length=40)
    choose_game = line("Under the welcome", "On the home screen.", max_length=80)
    touch_to_start = line("The button that invites a first touch", max_length=40)
    add_object = line("Add an object", "Its number.", max_length=LONGEST_NAME)
    public_columns = wtforms.SelectMultipleField("Public columns", validate_choice=False)

    def validate_email(self, field: wtforms.StringField) -> None:
        if field.data and not re.fullmatch(r"[^\s@<>\"]+@[\w-]+(\.[\w-]+)+", field.data):
            raise ValidationError("This does not look like an email address.")

    def validate_add_object(self, field: wtforms.StringField) -> None:
        if field.data and not stores.catalogue().find(MuseumObject, number=field.data):
            raise ValidationError(f"No object has the number “{field.data}”.")


@blueprint.route("", methods=["GET", "POST"])
@guard.admins_only
def page() -> ResponseReturnValue:
    catalogue = stores.catalogue()
    museum, menus = settings.read(catalogue, Museum), settings.read(catalogue, KioskMenus)
    games = [game for game in catalogue.find(GameRecord) if _is_in_form(f"game-{game.id}")]
    shown_ids = request.form.getlist("object", type=int) if request.method == "POST" else menus.objects
    objects = [saving.record_or_404(MuseumObject, number) for number in dict.fromkeys(shown_ids)]
    form = _form(museum, menus, games, objects)
    if form.is_sent_and_valid() and _menus_make_sense(form, games, objects):
        try:
            logo = _received_logo()
        except ExhibitError as error:
            form.refuse(form.logo, str(error))
        else:
            with saving.edit() as edit:
                _save_museum(edit, form, logo)
                _save_menus(edit, form, games, objects)
            flash("The settings are saved. The kiosk takes them up when it next returns to its home screen.")
            return redirect(url_for(".page"), 303)
    if form.errors and request.files.get("logo") and not form.logo.errors:
        form.refuse(form.logo, "Choose it again, since a browser cannot keep a chosen file.")
    columns = sorted({*museum.public_columns, *imports.column_names(catalogue)}, key=str.casefold)
    return render_template(
        "curate/settings.html",
        form=form,
        games=games,
        objects=objects,
        columns=columns,
    ), form.status


def _is_in_form(row: str) -> bool:
    """Return whether the form has this row. A game created after the form was rendered is left alone."""
    return request.method != "POST" or f"{row}-order" in request.form


def _form(
    museum: Museum, menus: KioskMenus, games: list[GameRecord], objects: list[MuseumObject]
) -> SettingsForm:
    """Build the settings form, with extra fields for each game and each kiosk object."""
    rows: dict[str, Any] = {}
    stored = {name: getattr(topic, name) for topic in (museum, menus) for name in topic.__struct_fields__}
    for order, game in enumerate(games, 1):
        rows[f"game-{game.id}-order"] = _order_box(game.title)
        rows[f"game-{game.id}-place"] = forms.one_of(f"Where {game.title} is", _PLACES, as_list=True)
        place = "off" if not game.on_kiosk else "home" if game.featured else "more"
        stored |= {f"game-{game.id}-order": order, f"game-{game.id}-place": place}
    for order, item in enumerate(objects, 1):
        rows[f"object-{item.id}-order"] = _order_box(item.number)
        rows[f"object-{item.id}-remove"] = forms.tick(f"Remove {item.number}")
        stored[f"object-{item.id}-order"] = order
    with_rows: type[SettingsForm] = type("SettingsFormWithRows", (SettingsForm,), rows)
    return with_rows.filled(**stored)


def _order_box(name: str) -> Any:
    return forms.WholeNumber(f"Order of {name}", minimum=0, maximum=_LAST_PLACE, required=True)


def _menus_make_sense(form: SettingsForm, games: list[GameRecord], objects: list[MuseumObject]) -> bool:
    """Check the limits on home-screen games and kiosk objects. Return whether the form is still valid."""
    places = [form[f"game-{game.id}-place"] for game in games if game.status == "public"]
    at_home = [place for place in places if place.data == "home"]
    if len(at_home) > GAMES_AT_HOME:
        form.refuse(
            at_home[-1], f"The home screen has room for {GAMES_AT_HOME} games, and {len(at_home)} are on it."
        )
    if form.add_object.data and len(objects) >= MOST_KIOSK_OBJECTS:
        form.refuse(form.add_object, f"The kiosk can show {MOST_KIOSK_OBJECTS} objects. Remove one first.")
    return not form.errors


def _received_logo() -> KeptFile | None:
    file = request.files.get("logo")
    if not file:
        return None
    data = stores.data_folder()
    data.jobs.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=data.jobs) as folder:
        path = Path(folder, secure_filename(file.filename or "")[-100:] or "logo")
        file.save(path)
        if path.stat().st_size > _LOGO_MEGABYTES * 10**6:
            raise ExhibitError(f"{path.name} is larger than {_LOGO_MEGABYTES} MB.")
        return intake.receive(data, stores.catalogue(), path)


def _save_museum(edit: Edit, form: SettingsForm, logo: KeptFile | None) -> None:
    values = {name: form[name].data for name in ("name", "rights_contact", "email")}
    values["public_columns"] = sorted(form.public_columns.data or ())
    if logo:
        intake.whole_scan(edit, logo)  # catalogues the file, so that backups hold it
        values["logo"] = logo.sha256
    elif form.remove_logo.data:
        values["logo"] = ""
    saving.save_topic(edit, Museum, **values)


def _save_menus(edit: Edit, form: SettingsForm, games: list[GameRecord], objects: list[MuseumObject]) -> None:
    in_order = _in_typed_order(form, "game", games)
    for position, game in enumerate(in_order):
        place = form[f"game-{game.id}-place"].data
        moved = {} if in_order == games else {"position": position}
        saving.save_changes(edit, game, featured=place == "home", on_kiosk=place != "off", **moved)
    kiosk_objects = [
        item for item in _in_typed_order(form, "object", objects) if not form[f"object-{item.id}-remove"].data
    ]
    kiosk_objects += edit.catalogue.find(MuseumObject, number=form.add_object.data)
    texts = {name: form[name].data for name in ("welcome", "choose_game", "touch_to_start")}
    saving.save_topic(
        edit, KioskMenus, objects=list(dict.fromkeys(item.id for item in kiosk_objects)), **texts
    )


def _in_typed_order(form: SettingsForm, kind: str, records: list[AnyRecord]) -> list[AnyRecord]:
    """Sort records by their submitted order numbers. In a tie, the row that was moved gets the position."""

    def sort_key(row: tuple[int, AnyRecord]) -> tuple[int, int]:
        old_position, record = row
        new_position = getattr(form, f"{kind}-{record.id}-order").number
        return new_position, new_position - old_position

    return [record for _, record in sorted(enumerate(records, 1), key=sort_key)]
