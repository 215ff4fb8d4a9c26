"""The fields that the desk's forms are made of. `curate/forms.html` draws them."""

import re
from typing import Any, Self

import wtforms
from flask import request
from wtforms.validators import ValidationError

from exhibit.web.curate import breaking

LONGEST_NAME = 200
LONGEST_LINE = 10_000
LONGEST_PROSE = 200_000


class Form(wtforms.Form):
    @classmethod
    def filled(cls, **stored: Any) -> Self:
        """With what was sent if this request is a post, and otherwise with the stored values."""
        return cls(request.form if request.method == "POST" else None, data=stored)

    def is_sent_and_valid(self) -> bool:
        return request.method == "POST" and not breaking.is_going_back() and self.validate()

    @staticmethod
    def refuse(field: wtforms.Field, message: str) -> None:
        """Add a problem that came to light only on saving."""
        field.errors = [*field.errors, message]

    @property
    def status(self) -> int:
        return 422 if self.errors else 200


def tidy(text: str | None) -> str:
    return re.sub(r"\r\n?", "\n", text or "").strip()


def _within(most: int, *, required: bool) -> Any:
    def check(_form: wtforms.Form, field: wtforms.Field) -> None:
        if required and not field.data:
            raise ValidationError("Fill this in.")
        if len(field.data) > most:
            raise ValidationError(f"This can have {most:,} characters, and it has {len(field.data):,}.")

    return check


def line(
    label: str, hint: str = "", *, most: int = LONGEST_LINE, required: bool = False, **attributes: Any
) -> Any:
    checks = [_within(most, required=required)]
    attributes |= {"aria-required": "true"} if required else {}
    return wtforms.StringField(label, checks, filters=[tidy], description=hint, render_kw=attributes)


def prose(label: str, hint: str = "", *, most: int = LONGEST_PROSE, rows: int = 4) -> Any:
    checks = [_within(most, required=False)]
    return wtforms.TextAreaField(label, checks, filters=[tidy], description=hint, render_kw={"rows": rows})


def tick(label: str, hint: str = "") -> Any:
    return wtforms.BooleanField(label, description=hint)


def password(label: str, hint: str = "", *, new: bool) -> Any:
    attributes = {"autocomplete": "new-password" if new else "current-password"}
    return wtforms.PasswordField(
        label, filters=[lambda text: text or ""], description=hint, render_kw=attributes
    )


def one_of(label: str, choices: dict[str, str], hint: str = "", *, as_list: bool = False) -> Any:
    """Radio buttons, or with `as_list` a drop-down list."""
    kind = wtforms.SelectField if as_list else wtforms.RadioField
    return kind(label, choices=[wtforms.SelectChoice(*pair) for pair in choices.items()], description=hint)


class WholeNumber(wtforms.StringField):
    """Text that must read as a number in a range. It is a text box so that a slip comes back as typed."""

    def __init__(
        self, label: str, hint: str = "", *, least: int, most: int, required: bool = False, **rest: Any
    ):
        attributes = {"inputmode": "numeric", "size": 8} if least >= 0 else {"size": 8}
        super().__init__(label, description=hint, render_kw=attributes, **rest)
        self._range, self._required = range(least, most + 1), required

    def process_data(self, value: int | None) -> None:
        self.data = "" if value is None else str(value)

    @property
    def number(self) -> int | None:
        digits = (self.data or "").strip()
        is_number = re.fullmatch(r"-?[0-9]{1,15}|[0-9]{1,3}(,[0-9]{3}){1,4}", digits)
        return int(digits.replace(",", "")) if is_number else None

    def pre_validate(self, form: wtforms.form.BaseForm) -> None:
        is_wanted = self._required or (self.data or "").strip()
        if is_wanted and (self.number is None or self.number not in self._range):
            raise ValidationError(f"Give a whole number from {self._range[0]:,} to {self._range[-1]:,}.")
