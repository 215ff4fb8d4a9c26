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
from exhibit.catalogue.records.fields import MAX_NAME_LENGTH
from exhibit.catalogue.settings import KioskMenus, Museum
from exhibit.catalogue.store import Edit
from exhibit.desk.scans import ingest
from exhibit.errors import ExhibitError
from exhibit.scans.originals import StoredFile
from exhibit.web import db
from exhibit.web.curate import auth, edits, forms
from exhibit.web.curate.forms import build_text_field

blueprint = Blueprint("settings", __name__, url_prefix="/settings")

MAX_HOME_SCREEN_GAMES = 2
MAX_KIOSK_OBJECTS = 200
_MENU_CHOICES = {"home": "Home screen", "more": "More ways to play", "off": "Online only"}
_MAX_ORDER = 9999
_MAX_LOGO_MEGABYTES = 20


class SettingsForm(forms.Form):
    name = build_text_field("The museum’s name", max_length=MAX_NAME_LENGTH)
    logo = wtforms.FileField(
        "Logo", description=f"A PNG or JPEG of up to {_MAX_LOGO_MEGABYTES} MB. It is shown on white."
    )
    remove_logo = forms.build_checkbox("Remove the logo")
    rights_contact = build_text_field(
        "Whom to ask about using pictures",
        "A team or a post, shown on public pages.",
        max_length=MAX_NAME_LENGTH,
    )
    email = build_text_field("Their email address", max_length=MAX_NAME_LENGTH, inputmode="email")
    welcome = build_text_field("Welcome", "The large heading.", max_length=40)
    choose_game = build_text_field("Under the welcome", "On the home screen.", max_length=80)
    touch_to_start = build_text_field("The button that invites a first touch", max_length=40)
    add_object = build_text_field("Add an object", "Its number.", max_length=MAX_NAME_LENGTH)
    public_columns = wtforms.SelectMultipleField("Public columns", validate_choice=False)

    def validate_email(self, field: wtforms.StringField) -> None:
        if field.data and not re.fullmatch(r"[^\s@<>\"]+@[\w-]+(\.[\w-]+)+", field.data):
            raise ValidationError("This does not look like an email address.")

    def validate_add_object(self, field: wtforms.StringField) -> None:
        if field.data and not db.get_catalogue().find(MuseumObject, number=field.data):
            raise ValidationError(f"No object has the number “{field.data}”.")


@blueprint.route("", methods=["GET", "POST"])
@auth.require_admin
def page() -> ResponseReturnValue:
    catalogue = db.get_catalogue()
    museum, menus = settings.read(catalogue, Museum), settings.read(catalogue, KioskMenus)
    games = [game for game in catalogue.find(GameRecord) if _is_in_form(f"game-{game.id}")]
    shown_ids = request.form.getlist("object", type=int) if request.method == "POST" else menus.objects
    objects = [edits.get_record_or_404(MuseumObject, number) for number in dict.fromkeys(shown_ids)]
    form = _build_form(museum, menus, games, objects)
    if form.validate_on_submit() and _validate_menus(form, games, objects):
        try:
            logo = _store_uploaded_logo()
        except ExhibitError as error:
            form.add_error(form.logo, str(error))
        else:
            with edits.begin_edit() as edit:
                _save_museum(edit, form, logo)
                _save_menus(edit, form, games, objects)
            flash("The settings are saved. The kiosk takes them up when it next returns to its home screen.")
            return redirect(url_for(".page"), 303)
    if form.errors and request.files.get("logo") and not form.logo.errors:
        form.add_error(form.logo, "Choose it again, since a browser cannot keep a chosen file.")
    columns = sorted({*museum.public_columns, *imports.list_column_names(catalogue)}, key=str.casefold)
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


def _build_form(
    museum: Museum, menus: KioskMenus, games: list[GameRecord], objects: list[MuseumObject]
) -> SettingsForm:
    """Build the settings form, with extra fields for each game and each kiosk object."""
    rows: dict[str, Any] = {}
    stored = {name: getattr(topic, name) for topic in (museum, menus) for name in topic.__struct_fields__}
    for order, game in enumerate(games, 1):
        rows[f"game-{game.id}-order"] = _build_order_field(game.title)
        rows[f"game-{game.id}-place"] = forms.build_choice_field(
            f"Where {game.title} is", _MENU_CHOICES, as_list=True
        )
        place = "off" if not game.on_kiosk else "home" if game.featured else "more"
        stored |= {f"game-{game.id}-order": order, f"game-{game.id}-place": place}
    for order, item in enumerate(objects, 1):
        rows[f"object-{item.id}-order"] = _build_order_field(item.number)
        rows[f"object-{item.id}-remove"] = forms.build_checkbox(f"Remove {item.number}")
        stored[f"object-{item.id}-order"] = order
    with_rows: type[SettingsForm] = type("SettingsFormWithRows", (SettingsForm,), rows)
    return with_rows.from_request(**stored)


def _build_order_field(name: str) -> Any:
    return forms.WholeNumberField(f"Order of {name}", minimum=0, maximum=_MAX_ORDER, required=True)


def _validate_menus(form: SettingsForm, games: list[GameRecord], objects: list[MuseumObject]) -> bool:
    """Check the limits on home-screen games and kiosk objects. Return whether the form is still valid."""
    places = [form[f"game-{game.id}-place"] for game in games if game.status == "public"]
    at_home = [place for place in places if place.data == "home"]
    if len(at_home) > MAX_HOME_SCREEN_GAMES:
        form.add_error(
            at_home[-1],
            f"The home screen has room for {MAX_HOME_SCREEN_GAMES} games, and {len(at_home)} are on it.",
        )
    if form.add_object.data and len(objects) >= MAX_KIOSK_OBJECTS:
        form.add_error(form.add_object, f"The kiosk can show {MAX_KIOSK_OBJECTS} objects. Remove one first.")
    return not form.errors


def _store_uploaded_logo() -> StoredFile | None:
    file = request.files.get("logo")
    if not file:
        return None
    data = db.get_data_folder()
    data.jobs.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=data.jobs) as folder:
        path = Path(folder, secure_filename(file.filename or "")[-100:] or "logo")
        file.save(path)
        if path.stat().st_size > _MAX_LOGO_MEGABYTES * 10**6:
            raise ExhibitError(f"{path.name} is larger than {_MAX_LOGO_MEGABYTES} MB.")
        return ingest.store_file(data, db.get_catalogue(), path)


def _save_museum(edit: Edit, form: SettingsForm, logo: StoredFile | None) -> None:
    values = {name: form[name].data for name in ("name", "rights_contact", "email")}
    values["public_columns"] = sorted(form.public_columns.data or ())
    if logo:
        ingest.build_page_scan(edit, logo)  # catalogues the file, so that backups hold it
        values["logo"] = logo.sha256
    elif form.remove_logo.data:
        values["logo"] = ""
    edits.save_settings(edit, Museum, **values)


def _save_menus(edit: Edit, form: SettingsForm, games: list[GameRecord], objects: list[MuseumObject]) -> None:
    in_order = _sort_by_submitted_order(form, "game", games)
    for position, game in enumerate(in_order):
        place = form[f"game-{game.id}-place"].data
        moved = {} if in_order == games else {"position": position}
        edits.save_changes(edit, game, featured=place == "home", on_kiosk=place != "off", **moved)
    kiosk_objects = [
        item
        for item in _sort_by_submitted_order(form, "object", objects)
        if not form[f"object-{item.id}-remove"].data
    ]
    kiosk_objects += edit.catalogue.find(MuseumObject, number=form.add_object.data)
    texts = {name: form[name].data for name in ("welcome", "choose_game", "touch_to_start")}
    edits.save_settings(
        edit, KioskMenus, objects=list(dict.fromkeys(item.id for item in kiosk_objects)), **texts
    )


def _sort_by_submitted_order(form: SettingsForm, kind: str, records: list[AnyRecord]) -> list[AnyRecord]:
    """Sort records by their submitted order numbers. In a tie, the row that was moved gets the position."""

    def sort_key(row: tuple[int, AnyRecord]) -> tuple[int, int]:
        old_position, record = row
        new_position = getattr(form, f"{kind}-{record.id}-order").number
        return new_position, new_position - old_position

    return [record for _, record in sorted(enumerate(records, 1), key=sort_key)]
