"""The form for an exhibition's words, dates and cover."""

from typing import Any, Self

import wtforms
from wtforms.validators import ValidationError

from exhibit.catalogue.records import Exhibition, MuseumObject, Part
from exhibit.catalogue.records.fields import MAX_NAME_LENGTH
from exhibit.desk.exhibitions import entries
from exhibit.text import truncate
from exhibit.web import db, labels
from exhibit.web.curate import forms

MARKDOWN_HINT = (
    "Leave a blank line between paragraphs. Write *italic*, **bold**, [a link](https://example.org),"
    " and start each line of a list with a hyphen."
)
_MAX_BUTTON_LENGTH = 40
_TEXT_FIELDS = ("title", "subtitle", "introduction", "touch_to_start", "first_day", "last_day")
_COVER_FIELDS = ("cover_1", "cover_2", "cover_3")


class ExhibitionForm(forms.Form):
    title = forms.build_text_field(
        "Title", "Screens are laid out for up to 120 characters.", max_length=MAX_NAME_LENGTH, required=True
    )
    subtitle = forms.build_text_field("Subtitle", "One line under the title.", max_length=MAX_NAME_LENGTH)
    introduction = forms.build_textarea("Introduction", MARKDOWN_HINT, rows=8)
    touch_to_start = forms.build_text_field(
        "The button that invites a first touch",
        "On an idle kiosk. Leave it blank for the usual words.",
        max_length=_MAX_BUTTON_LENGTH,
    )
    first_day = forms.build_text_field("First day", "Blank to open once it is published.", type="date")
    last_day = forms.build_text_field("Last day", "Blank to stay open.", type="date")
    cover_1 = forms.build_choice_field("First", {}, as_list=True)
    cover_2 = forms.build_choice_field("Second", {}, as_list=True)
    cover_3 = forms.build_choice_field("Third", {}, as_list=True)

    @classmethod
    def for_record(cls, exhibition: Exhibition | None) -> Self:
        if exhibition is None:
            form = cls.from_request()
        else:
            form = cls.from_request(
                **{name: getattr(exhibition, name) for name in _TEXT_FIELDS},
                **{name: str(each) for name, each in zip(_COVER_FIELDS, exhibition.cover, strict=False)},
            )
        choices = _list_cover_choices(exhibition) if exhibition else []
        for cover in (form.cover_1, form.cover_2, form.cover_3):
            cover.choices = [wtforms.SelectChoice("", "None"), *choices]
            cover.validate_choice = False  # its object may have left the list since
        return form

    def validate_first_day(self, field: wtforms.StringField) -> None:
        forms.check_day(field)

    def validate_last_day(self, field: wtforms.StringField) -> None:
        forms.check_day(field)
        if field.data and not self.first_day.errors and field.data < self.first_day.data:
            raise ValidationError("This is before the first day.")

    @property
    def record_values(self) -> dict[str, Any]:
        chosen = dict.fromkeys(self[name].data for name in _COVER_FIELDS if self[name].data)
        parts = (db.get_catalogue().find(Part, with_deleted=True, id=each) for each in chosen)
        cover = [part.id for found in parts for part in found]
        return {name: self[name].data for name in _TEXT_FIELDS} | {"cover": cover}


def _list_cover_choices(exhibition: Exhibition) -> list[wtforms.SelectChoice]:
    """List the cards and parts of everything in the exhibition, and those that are on its cover now."""
    catalogue = db.get_catalogue()
    object_ids = entries.list_object_ids(catalogue, exhibition)
    parts = [part for object_id in object_ids for part in catalogue.find(Part, object_id=object_id)]
    parts += [catalogue.get(Part, part_id) for part_id in exhibition.cover]
    titles = {
        object_id: truncate(labels.format_title(catalogue.get(MuseumObject, object_id)), 80)
        for object_id in {part.object_id for part in parts}
    }
    return [
        wtforms.SelectChoice(str(part.id), _name_choice(part), optgroup=titles[part.object_id])
        for part in {part.id: part for part in parts}.values()
    ]


def _name_choice(part: Part) -> str:
    name = truncate(part.title, 80) or "Untitled"
    return f"{name} (deleted)" if part.deleted else name
