"""The admin page for the museum's details and time zone."""

import re
from functools import cache
from zoneinfo import available_timezones

import wtforms
from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import asdict
from wtforms.validators import ValidationError

from exhibit.catalogue import imports, settings
from exhibit.catalogue.records.fields import MAX_NAME_LENGTH
from exhibit.catalogue.settings import ExhibitionSettings, Museum
from exhibit.catalogue.store import Edit
from exhibit.gallery import museum_time
from exhibit.web import db
from exhibit.web.curate import auth, edits, forms
from exhibit.web.curate.forms import build_text_field
from exhibit.web.curate.logo_form import LogoForm

blueprint = Blueprint("settings", __name__, url_prefix="/settings")


class SettingsForm(LogoForm):
    name = build_text_field("The museum’s name", max_length=MAX_NAME_LENGTH)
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
    if form.validate_on_submit() and form.store_logo():
        with edits.begin_edit() as edit:
            _save_museum(edit, form)
            edits.save_settings(edit, ExhibitionSettings, time_zone=form.time_zone.data)
        flash("The settings are saved. The kiosk takes them up when it next returns to its home screen.")
        return redirect(url_for(".page"), 303)
    form.ask_for_logo_again()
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


def _save_museum(edit: Edit, form: SettingsForm) -> None:
    values = {name: form[name].data for name in ("name", "rights_contact", "email")}
    values["public_columns"] = sorted(form.public_columns.data or ())
    edits.save_settings(edit, Museum, **values, **form.save_logo(edit))
