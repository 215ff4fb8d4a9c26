"""Build WTForms fields from the declarations of a record's fields."""

from dataclasses import replace
from itertools import zip_longest
from typing import Any

import wtforms
from msgspec import inspect
from wtforms.validators import ValidationError

from exhibit.catalogue.records import MuseumObject, Record
from exhibit.catalogue.records.fields import MAX_LINE_LENGTH, MAX_LIST_LENGTH, get_field
from exhibit.web.curate import forms
from exhibit.web.curate.forms import clean_text

_MAX_INTEGER = 10**15 - 1


class RowsField(wtforms.Field):
    """A list, edited as rows of inputs. `columns` maps input names to labels. Blank rows are dropped.

    `choices` makes an input a drop-down list, given its options' labels by their values.
    """

    data: list[list[str]]

    def __init__(
        self,
        label: str,
        hint: str,
        *,
        columns: dict[str, str],
        choices: dict[str, dict[str, str]] | None = None,
        max_length: int = MAX_LINE_LENGTH,
        **kwargs: Any,
    ):
        super().__init__(label, description=hint, **kwargs)
        self.columns, self.choices, self._max_length = columns, choices or {}, max_length

    def process(self, formdata: Any, data: Any = (), extra_filters: Any = None) -> None:
        if formdata is not None and next(iter(self.columns)) in formdata:
            data = zip_longest(
                *(map(clean_text, formdata.getlist(name)) for name in self.columns), fillvalue=""
            )
        self.data = [list(row) for row in data if any(row)]

    def pre_validate(self, form: wtforms.form.BaseForm) -> None:
        if len(self.data) > MAX_LIST_LENGTH:
            raise ValidationError(
                f"There can be {MAX_LIST_LENGTH:,} of these, and there are {len(self.data):,}."
            )
        for first, *rest in self.data:
            if not first:
                raise ValidationError(f"Give a name to go with “{next(filter(None, rest))[:60]}”.")
            if len(first) > MAX_LINE_LENGTH or any(len(each) > self._max_length for each in rest):
                raise ValidationError(f"“{first[:60]}” is past the limit of {self._max_length:,} characters.")


def build_form_field(
    kind: type[Record], name: str, choices: dict[str, str] | None = None, **attributes: Any
) -> Any:
    """Build the control for a declared field, with its label, help and limit.

    `choices` labels the values of a `Literal`. `attributes` go on a one-line input.
    """
    field = get_field(kind, name)
    if field.section and not field.public and kind is not MuseumObject:  # whose form has a private panel
        field = replace(field, label=f"{field.label} (private)")
    match field.type:
        case inspect.StrType(max_length=max_length):
            limit = max_length or MAX_LINE_LENGTH
            if field.multiline or limit > MAX_LINE_LENGTH:
                return forms.build_textarea(field.label, field.help, max_length=limit)
            return forms.build_text_field(field.label, field.help, max_length=limit, **attributes)
        case inspect.BoolType():
            return forms.build_checkbox(field.label, field.help)
        case inspect.IntType(ge=minimum, le=maximum):
            return forms.WholeNumberField(
                field.label,
                field.help,
                minimum=-_MAX_INTEGER if minimum is None else minimum,
                maximum=_MAX_INTEGER if maximum is None else maximum,
            )
        case inspect.LiteralType(values=values):
            choices = choices or {str(value): str(value).capitalize() or "None chosen" for value in values}
            return forms.build_choice_field(field.label, choices, field.help, as_list=True)
        case inspect.VarTupleType(item_type=inspect.StrType()):
            item_label = field.item_label or field.label
            return RowsField(
                field.label, field.help, columns={item_label.lower().replace(" ", "_"): item_label}
            )
    raise TypeError(f"{kind.__name__}.{name} needs a form field of its own.")
