"""The form fields for a picture's credit, rights and display limits."""

from typing import Any

import wtforms

from exhibit.catalogue.records import Scan
from exhibit.web.curate import forms
from exhibit.web.curate.record_fields import build_form_field


class TermsForm(forms.Form):
    credit = build_form_field(Scan, "credit")
    rights = build_form_field(Scan, "rights")
    largest_side = build_form_field(Scan, "largest_side")
    shown_until = build_form_field(Scan, "shown_until", type="date")

    def validate_shown_until(self, field: wtforms.StringField) -> None:
        forms.check_day(field)

    @property
    def record_values(self) -> dict[str, Any]:
        return self.data | {"largest_side": self.largest_side.number}
