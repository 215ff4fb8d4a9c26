"""The form for a screen's name, exhibition and opening hours."""

import re
from typing import Any, Self

import wtforms
from flask import request
from wtforms.validators import ValidationError

from exhibit.catalogue.records import Exhibition, Screen
from exhibit.desk.exhibitions import venues
from exhibit.gallery import exhibitions
from exhibit.gallery.screens import opening_hours, screen_key
from exhibit.gallery.screens.heartbeats import MAX_SCREEN_NAME_LENGTH
from exhibit.gallery.screens.opening_hours import DAY_NAMES
from exhibit.text import truncate
from exhibit.web import db
from exhibit.web.curate import edits, forms


class ScreenForm(forms.Form):
    title = forms.build_text_field(
        "Name", "Such as the room that it is in.", max_length=MAX_SCREEN_NAME_LENGTH, required=True
    )
    exhibition = wtforms.SelectField(
        "Exhibition", description="While it is not open, the screen rests.", validate_choice=False
    )
    screen: Screen | None = None

    @classmethod
    def for_record(cls, screen: Screen | None) -> Self:
        stored = {"title": screen.title, "exhibition": str(screen.exhibition_id or "")} if screen else {}
        for number, day in enumerate(DAY_NAMES):
            times = opening_hours.split_day(screen.opening_hours if screen else (), number)
            stored[f"{day}-opens"], stored[f"{day}-closes"] = times
        form = cls.from_request(**stored)
        form.screen = screen
        form.exhibition.choices = _list_exhibition_choices(screen)
        return form

    @property
    def days(self) -> list[tuple[str, wtforms.Field, wtforms.Field]]:
        return [(day, self[f"{day}-opens"], self[f"{day}-closes"]) for day in DAY_NAMES]

    def validate_title(self, field: wtforms.StringField) -> None:
        if not field.data or (self.screen and self.screen.title == field.data):
            return
        if not field.data.isprintable():
            raise ValidationError("Give a name on one line, with ordinary spaces.")
        named = screen_key.list_screens_named(db.get_catalogue(), field.data)
        if any(not self.screen or each.id != self.screen.id for each in named):
            raise ValidationError("Another screen has this name.")

    @property
    def record_values(self) -> dict[str, Any]:
        week = [f"{opens.data}-{closes.data}" if opens.data else "" for _, opens, closes in self.days]
        chosen = request.form.get("exhibition", type=int)
        return {
            "title": self.title.data,
            "exhibition_id": edits.get_record_or_404(Exhibition, chosen).id if chosen else None,
            "opening_hours": week if any(week) else [],
        }


def _build_time_field(label: str, partner: str) -> Any:
    def check(form: wtforms.Form, field: wtforms.Field) -> None:
        if not field.data and form[partner].data:
            raise ValidationError("Give both times, or neither for a closed day.")
        if field.data and not re.fullmatch("([01][0-9]|2[0-3]):[0-5][0-9]", field.data):
            raise ValidationError("Give a time on the 24-hour clock, such as 09:30.")

    return wtforms.StringField(label, [check], filters=[forms.clean_text], render_kw={"type": "time"})


for _day in DAY_NAMES:
    setattr(ScreenForm, f"{_day}-opens", _build_time_field(f"{_day}, wakes at", f"{_day}-closes"))
    setattr(ScreenForm, f"{_day}-closes", _build_time_field(f"{_day}, rests at", f"{_day}-opens"))


def _list_exhibition_choices(screen: Screen | None) -> list[wtforms.SelectChoice]:
    catalogue = db.get_catalogue()
    default = exhibitions.find_default_exhibition(catalogue)
    choices = {"": f"The default{f', now {truncate(default.title, 50)}' if default else ''}"} | {
        str(each.id): f"{truncate(each.title, 60)} ({venues.describe_state(catalogue, each)})"
        for each in catalogue.find(Exhibition, with_deleted=True)
        if not each.deleted or (screen and screen.exhibition_id == each.id)
    }
    return [wtforms.SelectChoice(*pair) for pair in choices.items()]
