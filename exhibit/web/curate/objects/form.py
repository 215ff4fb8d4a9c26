"""The object form, and conversion between its fields and a record's values."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

import wtforms
from wtforms.validators import ValidationError

from exhibit.catalogue import dates
from exhibit.catalogue.records import PUBLIC_FIELDS, MuseumObject
from exhibit.catalogue.rows import to_plain_values
from exhibit.web.curate import forms
from exhibit.web.curate.forms import build_checkbox, build_text_field, build_textarea

MAX_ROWS = 1000
_SIMPLE_LISTS = ("materials", "subjects", "other_titles")
_NEVER_SUPPLIED_FIELDS = (
    "number_is_temporary",
    "is_reconstruction",
    "earliest_year",
    "latest_year",
    "supplied",
)


class RowsField(wtforms.Field):
    """A list, edited as rows of inputs. `columns` maps input names to labels. Blank rows are dropped."""

    data: list[list[str]]

    def __init__(
        self,
        label: str,
        hint: str,
        *,
        columns: dict[str, str],
        max_length: int = forms.MAX_LINE_LENGTH,
        **kwargs: Any,
    ):
        super().__init__(label, description=hint, **kwargs)
        self.columns, self._max_length = columns, max_length

    def process(self, formdata: Any, data: Any = (), extra_filters: Any = None) -> None:
        if formdata is not None and next(iter(self.columns)) in formdata:
            data = zip_longest(
                *(map(forms.clean_text, formdata.getlist(name)) for name in self.columns), fillvalue=""
            )
        self.data = [list(row) for row in data if any(row)]

    def pre_validate(self, form: wtforms.form.BaseForm) -> None:
        if len(self.data) > MAX_ROWS:
            raise ValidationError(f"There can be {MAX_ROWS:,} of these, and there are {len(self.data):,}.")
        for first, *rest in self.data:
            if not first:
                raise ValidationError(f"Give a name to go with “{next(filter(None, rest))[:60]}”.")
            if len(first) > forms.MAX_LINE_LENGTH or any(len(each) > self._max_length for each in rest):
                raise ValidationError(f"“{first[:60]}” is past the limit of {self._max_length:,} characters.")


def _build_list_field(name: str, label: str, item_label: str, hint: str = "") -> Any:
    return RowsField(label, hint, columns={name: item_label})


def _build_year_field(label: str) -> Any:
    return forms.WholeNumberField(label, minimum=-10_000_000, maximum=9999)


class ObjectForm(forms.Form):
    number = build_text_field(
        "Number", "Leave it blank for a temporary one.", max_length=forms.MAX_NAME_LENGTH
    )
    number_is_temporary = build_checkbox("This number is temporary")
    title = build_text_field("Title")
    object_name = build_text_field("Object name", "What kind of thing it is.", data_suggest="object_name")
    is_reconstruction = build_checkbox(
        "A reconstruction", "Made for the exhibit, and labelled as no museum object."
    )

    makers = RowsField("Makers", "", columns={"maker": "Name", "role": "Role", "address": "Address"})
    date = build_text_field(
        "Date", "As you would write it: c. 1930s, 1950-55, late 19th century.", data_hint="date"
    )
    earliest_year = _build_year_field("Earliest year")
    latest_year = _build_year_field("Latest year")
    place = build_text_field("Place", data_suggest="place")
    technique = build_text_field("Technique", data_suggest="technique")
    materials = _build_list_field("material", "Materials", "Material")
    dimensions = build_text_field("Dimensions")

    label = build_textarea(
        "Gallery label", "The first thing that visitors read. Leave a blank line between paragraphs."
    )
    description = build_textarea("Description")
    context_note = build_textarea(
        "A note for today", "Anything that a visitor of today should know about its attitudes."
    )
    subjects = _build_list_field("subject", "Subjects", "Subject")
    on_display = build_text_field("On display", "Where visitors can see it. This is public.")

    credit_line = build_text_field("Credit line")
    rights = build_text_field("Rights", "Blank shows as “Not known”.")
    source_note = build_textarea("About this record", "Where its facts come from.")

    inscriptions = build_textarea("Inscriptions")
    makers_mark = build_text_field("Maker’s mark")
    imprint = build_text_field("Imprint")
    other_titles = _build_list_field("other_title", "Other titles from the publisher", "Other title")
    transcription = build_textarea("Transcription")
    printing_notes = build_textarea("Printing notes")
    back_design = build_textarea("Back design")

    players = build_text_field("Players")
    equipment = build_textarea("Equipment")
    rules = build_textarea("Rules", "As the source gives them.")
    variations = build_textarea("Variations")
    rewards = build_textarea("Rewards")
    forfeits = build_textarea("Forfeits")

    supplied = wtforms.SelectMultipleField("Supplied by us", validate_choice=False)

    location = build_text_field("Location")
    lender = build_text_field("Lender")
    acquisition = build_textarea("Acquisition")
    internal_notes = build_textarea("Internal notes")
    other_columns = RowsField(
        "Imported columns",
        "Columns that had no field of their own. An admin can make one public in Settings.",
        columns={"column": "Column", "column_text": "Text"},
        max_length=forms.MAX_TEXT_LENGTH,
    )

    @classmethod
    def for_record(cls, item: MuseumObject, **overrides: Any) -> "ObjectForm":
        """Build the form for an object. `overrides` replace its stored values."""
        values = to_plain_values(item) | overrides
        for name in _SIMPLE_LISTS:
            values[name] = [[each] for each in values[name]]
        values["makers"] = [[maker.name, maker.role, maker.address] for maker in item.makers]
        values["other_columns"] = list(item.other_columns.items())
        # Blank year inputs mean that the years are derived from the date.
        if (item.earliest_year, item.latest_year) == dates.parse_years(item.date):
            values |= {"earliest_year": None, "latest_year": None}
        return cls.from_request(**values)

    def validate_latest_year(self, field: forms.WholeNumberField) -> None:
        earliest = self.earliest_year.number
        if earliest is not None and field.number is not None and field.number < earliest:
            raise ValidationError("This is before the earliest year.")

    def validate_other_columns(self, field: RowsField) -> None:
        names = [name for name, _ in field.data]
        if repeated := next((name for name in names if names.count(name) > 1), None):
            raise ValidationError(f"Two columns are called “{repeated}”.")

    def to_record_values(self, item: MuseumObject) -> dict[str, Any]:
        """Return the form's data converted to record values."""
        values = dict(self.data)
        for name in _SIMPLE_LISTS:
            values[name] = [row[0] for row in values[name]]
        values["makers"] = [
            dict(zip(("name", "role", "address"), row, strict=True)) for row in values["makers"]
        ]
        values["other_columns"] = dict(values["other_columns"])
        given = (self.earliest_year.number, self.latest_year.number)
        years = dates.parse_years(values["date"]) if given == (None, None) else given
        values["earliest_year"], values["latest_year"] = years or (None, None)
        ticked = values["supplied"] or ()
        values["supplied"] = [name for name in list_suppliable_fields(item.supplied) if name in ticked]
        return values


def list_suppliable_fields(marked: Sequence[str]) -> list[str]:
    """Return the fields that can be marked “Supplied by us”.

    Those already marked come first, in their stored order, so that saving an untouched form changes nothing.
    """
    return list(
        dict.fromkeys((*marked, *(name for name in PUBLIC_FIELDS if name not in _NEVER_SUPPLIED_FIELDS)))
    )
