"""The form fields for a picture's credit, rights and display limits."""

import re
from datetime import date
from typing import Any

import wtforms
from wtforms.validators import ValidationError

from exhibit.web.curate import forms

MIN_SIZE_LIMIT = 100
MAX_SIZE_LIMIT = 100_000


class TermsForm(forms.Form):
    credit = forms.build_text_field("Credit", "Shown with the picture.")
    rights = forms.build_text_field("Rights", "Such as “Public domain”, or who holds the copyright.")
    largest_side = forms.WholeNumberField(
        "Largest public size", "Its longer side, in pixels.", minimum=MIN_SIZE_LIMIT, maximum=MAX_SIZE_LIMIT
    )
    shown_until = forms.build_text_field(
        "Last day on show", "It disappears by itself afterwards.", type="date"
    )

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
