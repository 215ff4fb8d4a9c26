"""The form fields for a picture's credit, rights and display limits."""

import re
from datetime import date
from typing import Any

import wtforms
from wtforms.validators import ValidationError

from exhibit.catalogue.records import Scan
from exhibit.web.curate import forms
from exhibit.web.curate.record_fields import build_form_field


class TermsForm(forms.Form):
    credit = build_form_field(Scan, "credit")
    rights = build_form_field(Scan, "rights")
    largest_side = build_form_field(Scan, "largest_side")
    shown_until = build_form_field(Scan, "shown_until", type="date")

    def validate_shown_until(self, field: wtforms.StringField) -> None:
        try:
            if field.data and not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", field.data):
                raise ValueError
            date.fromisoformat(field.data or "2000-01-01")
        except ValueError:
            raise ValidationError("Give a day as year, month and day, such as 2030-12-31.") from None

    @property
    def record_values(self) -> dict[str, Any]:
        return self.data | {"largest_side": self.largest_side.number}
