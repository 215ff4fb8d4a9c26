"""The object form, and conversion between its fields and a record's values."""

from collections.abc import Sequence
from typing import Any, cast

import wtforms
from wtforms.validators import ValidationError

from exhibit.catalogue import dates
from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.records.fields import (
    MAX_PROSE_LENGTH,
    Field,
    Section,
    get_field,
    list_fact_fields,
    list_fields,
)
from exhibit.catalogue.records.rights import RIGHTS_STATEMENTS
from exhibit.catalogue.rows import to_plain_values
from exhibit.catalogue.search import VALUE_FIELDS
from exhibit.web.curate import forms
from exhibit.web.curate.objects.row_fields import MeasurementsField, RelationsField
from exhibit.web.curate.record_fields import RowsField, build_form_field

_FIELDS = [field for field in list_fields(MuseumObject) if field.section or field.name == "related_objects"]
_SIMPLE_LISTS = [field.name for field in _FIELDS if field.shape == "list"]
_INTEGERS = [field.name for field in _FIELDS if field.shape == "integer"]
_STRUCTURED: dict[str, type[MeasurementsField | RelationsField]] = {
    "measured_values": MeasurementsField,
    "related_objects": RelationsField,
}


# The inputs of lists that suggest values, and the kind of value for each.
SUGGESTED = {name: name for name in VALUE_FIELDS} | {"other_place": "place", "other_technique": "technique"}


def _build_control(field: Field) -> Any:
    if field.name in _STRUCTURED:
        return _STRUCTURED[field.name](field.label, field.help)
    if field.name == "makers":
        return RowsField(
            field.label, field.help, columns={"maker": "Name", "role": "Role", "address": "Address"}
        )
    if field.name == "other_columns":
        columns = {"column": "Column", "column_text": "Text"}
        return RowsField(field.label, field.help, columns=columns, max_length=MAX_PROSE_LENGTH)
    if field.name == "rights_uri":
        names = {uri: each.full_name for uri, each in RIGHTS_STATEMENTS.items()}
        return build_form_field(MuseumObject, field.name, {"": "None chosen"} | names)
    attributes: dict[str, Any] = {"data_suggest": field.name} if field.name in VALUE_FIELDS else {}
    attributes |= {"data_hint": "date"} if field.name == "date" else {}
    return build_form_field(MuseumObject, field.name, **attributes)


class ObjectForm(forms.Form):
    """It also has a control for each field that is declared with a section."""

    supplied = wtforms.SelectMultipleField(get_field(MuseumObject, "supplied").label, validate_choice=False)

    @staticmethod
    def list_section(section: Section) -> list[str]:
        return [field.name for field in _FIELDS if field.section == section]

    def list_in_use(self, names: Sequence[str]) -> list[str]:
        """Return those of the fields that have a value, an error or a mark, and so must not be folded."""
        kept = set(self.supplied.data or ())
        if self["rights_uri"].data or self["rights_cover_pictures"].data:  # neither makes sense alone
            kept |= {"rights_uri", "rights_cover_pictures"}
        return [name for name in names if self[name].data or self[name].errors or name in kept]

    @classmethod
    def for_record(cls, item: MuseumObject, **overrides: Any) -> "ObjectForm":
        """Build the form for an object. `overrides` replace its stored values."""
        values = to_plain_values(item) | overrides
        for name in _SIMPLE_LISTS:
            values[name] = [[each] for each in values[name]]
        values["makers"] = [[maker.name, maker.role, maker.address] for maker in item.makers]
        values |= {name: control.to_rows(getattr(item, name)) for name, control in _STRUCTURED.items()}
        values["other_columns"] = list(item.other_columns.items())
        # Blank year inputs mean that the years are derived from the date.
        if (item.earliest_year, item.latest_year) == dates.parse_years(item.date):
            values |= {"earliest_year": None, "latest_year": None}
        form = cls.from_request(**values)
        cast(RelationsField, form["related_objects"]).own_id = item.id
        return form

    def _get_number(self, name: str) -> int | None:
        return cast(forms.WholeNumberField, self[name]).number

    def validate_latest_year(self, field: forms.WholeNumberField) -> None:
        earliest = self._get_number("earliest_year")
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
        values |= {
            name: cast(MeasurementsField | RelationsField, self[name]).to_values() for name in _STRUCTURED
        }
        values["other_columns"] = dict(values["other_columns"])
        values |= {name: self._get_number(name) for name in _INTEGERS}
        given = (values["earliest_year"], values["latest_year"])
        years = dates.parse_years(values["date"]) if given == (None, None) else given
        values["earliest_year"], values["latest_year"] = years
        ticked = values["supplied"] or ()
        values["supplied"] = [name for name in list_suppliable_fields(item.supplied) if name in ticked]
        return values


for _field in _FIELDS:
    setattr(ObjectForm, _field.name, _build_control(_field))


def list_suppliable_fields(marked: Sequence[str]) -> list[str]:
    """Return the fields that can be marked “Supplied by us”.

    Those already marked come first, in their stored order, so that saving an untouched form changes nothing.
    """
    return list(dict.fromkeys((*marked, *(field.name for field in list_fact_fields(MuseumObject)))))
