"""The object form, and conversion between its fields and a record's values."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

import wtforms
from wtforms.validators import ValidationError

from exhibit.catalogue import dates
from exhibit.catalogue.records import PUBLIC_FIELDS, MuseumObject
from exhibit.catalogue.rows import plain_values
from exhibit.web.curate import forms
from exhibit.web.curate.forms import line, prose, tick

MOST_ROWS = 1000
_SIMPLE_LISTS = ("materials", "subjects", "other_titles")
_NOT_WORDING = ("number_is_temporary", "is_reconstruction", "earliest_year", "latest_year", "supplied")


class Rows(wtforms.Field):
    """A list, edited as rows of inputs. `columns` maps input names to labels. Blank rows are dropped."""

    data: list[list[str]]

    def __init__(
        self,
        label: str,
        hint: str,
        *,
        columns: dict[str, str],
        max_length: int = forms.LONGEST_LINE,
        **kwargs: Any,
    ):
        super().__init__(label, description=hint, **kwargs)
        self.columns, self._max_length = columns, max_length

    def process(self, formdata: Any, data: Any = (), extra_filters: Any = None) -> None:
        if formdata is not None and next(iter(self.columns)) in formdata:
            data = zip_longest(
                *(map(forms.tidy, formdata.getlist(name)) for name in self.columns), fillvalue=""
            )
        self.data = [list(row) for row in data if any(row)]

    def pre_validate(self, form: wtforms.form.BaseForm) -> None:
        if len(self.data) > MOST_ROWS:
            raise ValidationError(f"There can be {MOST_ROWS:,} of these, and there are {len(self.data):,}.")
        for first, *rest in self.data:
            if not first:
                raise ValidationError(f"Give a name to go with “{next(filter(None, rest))[:60]}”.")
            if len(first) > forms.LONGEST_LINE or any(len(each) > self._max_length for each in rest):
                raise ValidationError(f"“{first[:60]}” is past the limit of {self._max_length:,} characters.")


def _list(name: str, label: str, item_label: str, hint: str = "") -> Any:
    return Rows(label, hint, columns={name: item_label})


def _year(label: str) -> Any:
    return forms.WholeNumber(label, minimum=-10_000_000, maximum=9999)


class ObjectForm(forms.Form):
    number = line("Number", "Leave it blank for a temporary one.", max_length=forms.LONGEST_NAME)
    number_is_temporary = tick("This number is temporary")
    title = line("Title")
    object_name = line("Object name", "What kind of thing it is.", data_suggest="object_name")
    is_reconstruction = tick("A reconstruction", "Made for the exhibit, and labelled as no museum object.")

    makers = Rows("Makers", "", columns={"maker": "Name", "role": "Role", "address": "Address"})
    date = line("Date", "As you would write it: c. 1930s, 1950-55, late 19th century.", data_hint="date")
    earliest_year = _year("Earliest year")
    latest_year = _year("Latest year")
    place = line("Place", data_suggest="place")
    technique = line("Technique", data_suggest="technique")
    materials = _list("material", "Materials", "Material")
    dimensions = line("Dimensions")

    label = prose(
        "Gallery label", "The first thing that visitors read. Leave a blank line between paragraphs."
    )
    description = prose("Description")
    context_note = prose(
        "A note for today", "Anything that a visitor of today should know about its attitudes."
    )
    subjects = _list("subject", "Subjects", "Subject")
    on_display = line("On display", "Where visitors can see it. This is public.")

    credit_line = line("Credit line")
    rights = line("Rights", "Blank shows as “Not known”.")
    source_note = prose("About this record", "Where its facts come from.")

    inscriptions = prose("Inscriptions")
    makers_mark = line("Maker’s mark")
    imprint = line("Imprint")
    other_titles = _list("other_title", "Other titles from the publisher", "Other title")
    transcription = prose("Transcription")
    printing_notes = prose("Printing notes")
    back_design = prose("Back design")

    players = line("Players")
    equipment = prose("Equipment")
    rules = prose("Rules", "As the source gives them.")
    variations = prose("Variations")
    rewards = prose("Rewards")
    forfeits = prose("Forfeits")

    supplied = wtforms.SelectMultipleField("Supplied by us", validate_choice=False)

    location = line("Location")
    lender = line("Lender")
    acquisition = prose("Acquisition")
    internal_notes = prose("Internal notes")
    other_columns = Rows(
        "Imported columns",
        "Columns that had no field of their own. An admin can make one public in Settings.",
        columns={"column": "Column", "column_text": "Text"},
        max_length=forms.LONGEST_PROSE,
    )

    @classmethod
    def of(cls, item: MuseumObject, **overrides: Any) -> "ObjectForm":
        """Build the form for an object. `overrides` replace its stored values."""
        values = plain_values(item) | overrides
        for name in _SIMPLE_LISTS:
            values[name] = [[each] for each in values[name]]
        values["makers"] = [[maker.name, maker.role, maker.address] for maker in item.makers]
        values["other_columns"] = list(item.other_columns.items())
        # Blank year inputs mean that the years are derived from the date.
        if (item.earliest_year, item.latest_year) == dates.years(item.date):
            values |= {"earliest_year": None, "latest_year": None}
        return cls.filled(**values)

    def validate_latest_year(self, field: forms.WholeNumber) -> None:
        earliest = self.earliest_year.number
        if earliest is not None and field.number is not None and field.number < earliest:
            raise ValidationError("This is before the earliest year.")

    def validate_other_columns(self, field: Rows) -> None:
        names = [name for name, _ in field.data]
        if repeated := next((name for name in names if names.count(name) > 1), None):
            raise ValidationError(f"Two columns are called “{repeated}”.")

    def typed(self, item: MuseumObject) -> dict[str, Any]:
        """Return the form's data converted to record values."""
        values = dict(self.data)
        for name in _SIMPLE_LISTS:
            values[name] = [row[0] for row in values[name]]
        values["makers"] = [
            dict(zip(("name", "role", "address"), row, strict=True)) for row in values["makers"]
        ]
        values["other_columns"] = dict(values["other_columns"])
        given = (self.earliest_year.number, self.latest_year.number)
        years = dates.years(values["date"]) if given == (None, None) else given
        values["earliest_year"], values["latest_year"] = years or (None, None)
        ticked = values["supplied"] or ()
        values["supplied"] = [name for name in can_be_supplied(item.supplied) if name in ticked]
        return values


def can_be_supplied(marked: Sequence[str]) -> list[str]:
    """Return the fields that can be marked “Supplied by us”.

    Those already marked come first, in their stored order, so that saving an untouched form changes nothing.
    """
    return list(dict.fromkeys((*marked, *(name for name in PUBLIC_FIELDS if name not in _NOT_WORDING))))
