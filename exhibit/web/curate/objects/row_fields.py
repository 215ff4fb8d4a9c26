"""The object form's controls for measurements and related objects."""

from collections.abc import Iterable
from typing import Any, get_args

import wtforms
from wtforms.validators import ValidationError

from exhibit.catalogue.records import Measurement, MuseumObject, RecordError, Relation, measurements
from exhibit.catalogue.records.relations import RELATION_KINDS
from exhibit.web import db
from exhibit.web.curate.objects import related_objects
from exhibit.web.curate.record_fields import RowsField


class MeasurementsField(RowsField):
    def __init__(self, label: str, hint: str, **kwargs: Any):
        columns = {
            "measured_what": "What",
            "measured_value": "Value",
            "measured_unit": "Unit",
            "measured_part": "Part, such as box",
        }
        choices = {
            "measured_what": {name: name.capitalize() for name in get_args(measurements.Dimension)},
            "measured_unit": {name: name for name in get_args(measurements.Unit)},
        }
        super().__init__(label, hint, columns=columns, choices=choices, **kwargs)

    @staticmethod
    def to_rows(stored: Iterable[Measurement]) -> list[list[str]]:
        return [[each.what, each.digits, each.unit, each.part] for each in stored]

    def to_values(self) -> list[dict[str, Any]]:
        return [measurements.parse_pieces(*row) for row in self.data]

    def pre_validate(self, form: wtforms.form.BaseForm) -> None:
        try:
            self.to_values()
        except RecordError as error:
            raise ValidationError(str(error)) from error
        super().pre_validate(form)


class RelationsField(RowsField):
    """Each row names an object by its number, so that it can be filled in without a script."""

    def __init__(self, label: str, hint: str, **kwargs: Any):
        columns = {"related_kind": "Relation", "related_number": "Search, or type a number"}
        choices = {"related_kind": {str(kind): name for kind, (name, _inverse) in RELATION_KINDS.items()}}
        super().__init__(label, hint, columns=columns, choices=choices, **kwargs)
        self.own_id = 0

    @staticmethod
    def to_rows(stored: Iterable[Relation]) -> list[list[str]]:
        return [[each.kind, db.get_catalogue().get(MuseumObject, each.object_id).number] for each in stored]

    def to_values(self) -> list[dict[str, Any]]:
        values = []
        for kind, number in dict.fromkeys(map(tuple, self.data)):
            if not number:
                raise ValidationError("Choose an object for each relation, or clear its row.")
            if not (other := related_objects.find_by_number(number)):
                raise ValidationError(f"No object has the number “{number[:60]}”.")
            if other.id == self.own_id:
                raise ValidationError(f"“{number}” is this object’s own number.")
            if kind not in RELATION_KINDS:
                raise ValidationError(f"Choose how this object is related to “{number}”.")
            values.append({"kind": kind, "object_id": other.id})
        return values

    def pre_validate(self, form: wtforms.form.BaseForm) -> None:
        self.to_values()
        super().pre_validate(form)
