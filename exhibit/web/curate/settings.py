"""The admin page for the museum's details and time zone."""

import re
import tempfile
from functools import cache
from pathlib import Path
from zoneinfo import available_timezones

import wtforms
from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import asdict
from werkzeug.utils import secure_filename
from wtforms.validators import ValidationError

from exhibit.catalogue import imports, settings
from exhibit.catalogue.records.fields import MAX_NAME_LENGTH
from exhibit.catalogue.settings import ExhibitionSettings, Museum
from exhibit.catalogue.store import Edit
from exhibit.desk.scans import ingest
from exhibit.errors import ExhibitError
from exhibit.gallery import museum_time
from exhibit.scans.originals import StoredFile
from exhibit.web import db
from exhibit.web.curate import auth, edits, forms
from exhibit.web.curate.forms import build_text_field

blueprint = Blueprint("settings", __name__, url_prefix="/settings")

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
    time_zone = forms.build_choice_field(
        "Time zone", {}, "Exhibitions’ dates and screens’ opening hours follow it.", as_list=True
    )
    public_columns = wtforms.SelectMultipleField("Public columns", validate_choice=False)

    def validate_email(self, field: wtforms.StringField) -> None:
        if field.data and not re.fullmatch(r"[^\s@<>\"]+@[\w-]+(\.[\w-]+)+", field.data):
            raise ValidationError("This does not look like an email address.")


@blueprint.route("", methods=["GET", "POST"])
@auth.require_admin
def page() -> ResponseReturnValue:
    catalogue = db.get_catalogue()
    museum, zone = settings.read(catalogue, Museum), settings.read(catalogue, ExhibitionSettings).time_zone
    form = SettingsForm.from_request(**asdict(museum), time_zone=zone)
    form.time_zone.choices = _list_time_zone_choices()
    if form.validate_on_submit():
        try:
            logo = _store_uploaded_logo()
        except ExhibitError as error:
            form.add_error(form.logo, str(error))
        else:
            with edits.begin_edit() as edit:
                _save_museum(edit, form, logo)
                edits.save_settings(edit, ExhibitionSettings, time_zone=form.time_zone.data)
            flash("The settings are saved. The kiosk takes them up when it next returns to its home screen.")
            return redirect(url_for(".page"), 303)
    if form.errors and request.files.get("logo") and not form.logo.errors:
        form.add_error(form.logo, "Choose it again, since a browser cannot keep a chosen file.")
    columns = sorted({*museum.public_columns, *imports.list_column_names(catalogue)}, key=str.casefold)
    return render_template(
        "curate/settings.html",
        form=form,
        now=museum_time.get_now(catalogue),
        columns=columns,
    ), form.status


@cache
def _list_time_zone_choices() -> list[wtforms.SelectChoice]:
    """List the zones that are named after a place, such as Europe/London, and UTC."""
    zones = sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    return [
        wtforms.SelectChoice("", "The same as the exhibit’s computer"),
        *(wtforms.SelectChoice(zone, zone.replace("_", " ")) for zone in (*zones, "UTC")),
    ]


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
