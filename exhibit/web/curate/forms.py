"""The base form class and field builders for the desk's forms."""

import re
from datetime import date
from typing import Any, Self

import wtforms
from flask import request
from wtforms.validators import ValidationError

from exhibit.catalogue.records.fields import MAX_LINE_LENGTH, MAX_PROSE_LENGTH
from exhibit.web.curate import broken_game_warning


class Form(wtforms.Form):
    @classmethod
    def from_request(cls, **stored: Any) -> Self:
        """Build the form from the submitted data on a POST, and otherwise from the stored values."""
        return cls(request.form if request.method == "POST" else None, data=stored)

    def validate_on_submit(self) -> bool:
        """Return whether this is a valid POST, other than a cancel from the broken-game warning."""
        return request.method == "POST" and not broken_game_warning.is_going_back() and self.validate()

    @staticmethod
    def add_error(field: wtforms.Field, message: str) -> None:
        """Add an error that was found after validation, such as while saving."""
        field.errors = [*field.errors, message]

    @property
    def status(self) -> int:
        """The HTTP status to render the form with."""
        return 422 if self.errors else 200


def clean_text(text: str | None) -> str:
    """Normalise line endings and strip surrounding whitespace."""
    return re.sub(r"\r\n?", "\n", text or "").strip()


def check_day(field: wtforms.StringField) -> None:
    """Refuse anything but a blank, or a real day in the form in which records store one."""
    try:
        if field.data and not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", field.data):
            raise ValueError
        date.fromisoformat(field.data or "2000-01-01")
    except ValueError:
        raise ValidationError("Give a day as year, month and day, such as 2030-12-31.") from None


def _build_length_validator(max_length: int, *, required: bool) -> Any:
    def check(_form: wtforms.Form, field: wtforms.Field) -> None:
        if required and not field.data:
            raise ValidationError("Fill this in.")
        if len(field.data) > max_length:
            raise ValidationError(f"This can have {max_length:,} characters, and it has {len(field.data):,}.")

    return check


def build_text_field(
    label: str,
    hint: str = "",
    *,
    max_length: int = MAX_LINE_LENGTH,
    required: bool = False,
    **attributes: Any,
) -> Any:
    validators = [_build_length_validator(max_length, required=required)]
    attributes |= {"aria-required": "true"} if required else {}
    return wtforms.StringField(
        label, validators, filters=[clean_text], description=hint, render_kw=attributes
    )


def build_textarea(label: str, hint: str = "", *, max_length: int = MAX_PROSE_LENGTH, rows: int = 4) -> Any:
    validators = [_build_length_validator(max_length, required=False)]
    return wtforms.TextAreaField(
        label, validators, filters=[clean_text], description=hint, render_kw={"rows": rows}
    )


def build_checkbox(label: str, hint: str = "") -> Any:
    return wtforms.BooleanField(label, description=hint)


def build_password_field(label: str, hint: str = "", *, new: bool) -> Any:
    attributes = {"autocomplete": "new-password" if new else "current-password"}
    return wtforms.PasswordField(
        label, filters=[lambda text: text or ""], description=hint, render_kw=attributes
    )


def build_choice_field(label: str, choices: dict[str, str], hint: str = "", *, as_list: bool = False) -> Any:
    """Build a set of radio buttons, or with `as_list` a drop-down list."""
    field_class = wtforms.SelectField if as_list else wtforms.RadioField
    return field_class(
        label, choices=[wtforms.SelectChoice(*pair) for pair in choices.items()], description=hint
    )


class WholeNumberField(wtforms.StringField):
    """An integer within a range. It is a text input so that invalid input is shown again as typed."""

    def __init__(
        self, label: str, hint: str = "", *, minimum: int, maximum: int, required: bool = False, **kwargs: Any
    ):
        attributes = {"inputmode": "numeric", "size": 8} if minimum >= 0 else {"size": 8}
        super().__init__(label, description=hint, render_kw=attributes, **kwargs)
        self._range, self._required = range(minimum, maximum + 1), required

    def process_data(self, value: int | None) -> None:
        self.data = "" if value is None else str(value)

    @property
    def number(self) -> int | None:
        digits = (self.data or "").strip()
        is_number = re.fullmatch(r"-?[0-9]{1,15}|[0-9]{1,3}(,[0-9]{3}){1,4}", digits)
        return int(digits.replace(",", "")) if is_number else None

    def pre_validate(self, form: wtforms.form.BaseForm) -> None:
        needs_number = self._required or (self.data or "").strip()
        if needs_number and (self.number is None or self.number not in self._range):
            raise ValidationError(f"Give a whole number from {self._range[0]:,} to {self._range[-1]:,}.")
