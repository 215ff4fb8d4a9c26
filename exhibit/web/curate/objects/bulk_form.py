"""The form that describes one change to many objects."""

from typing import Self

from flask import request

from exhibit.catalogue.bulk_changes import FIELDS, Change
from exhibit.catalogue.records.fields import MAX_LINE_LENGTH, Field
from exhibit.catalogue.records.rights import RIGHTS_STATEMENTS
from exhibit.text import truncate
from exhibit.web.curate import forms

_MAX_QUOTE_LENGTH = 60
_ACTIONS = {
    "publish": "Publish them",
    "withdraw": "Withdraw them",
    "set": "Set a field",
    "add": "Add a value to a field",
    "remove": "Take a value out of a field",
    "replace": "Find and replace",
    "rights": "Set the rights statement or licence",
}


def _get_label(field: Field) -> str:
    return field.label if field.public else f"{field.label} (private)"


class BulkForm(forms.Form):
    action = forms.build_choice_field("What to do", _ACTIONS)
    field = forms.build_choice_field(
        "Field",
        {"": "Choose a field", "every": "Every field (find and replace only)"}
        | {name: _get_label(FIELDS[name]) for name in sorted(FIELDS, key=lambda name: FIELDS[name].label)},
        as_list=True,
    )
    find = forms.build_text_field("Find", "Capitals and accents count. It is found inside words too.")
    value = forms.build_textarea("Value", "To set or replace, leave it blank to clear.", rows=2)
    rights = forms.build_choice_field(
        "Rights statement or licence",
        {"": "None"} | {uri: each.full_name for uri, each in RIGHTS_STATEMENTS.items()},
        as_list=True,
    )

    @classmethod
    def read_request(cls) -> tuple[Self, Change | None]:
        """Return the form as posted or as the address has it, and its change if it has a valid one."""
        if request.method != "POST" and "action" not in request.args:
            return cls(), None
        form = cls(request.form if request.method == "POST" else request.args)
        return form, form._read_change()

    def _read_change(self) -> Change | None:
        if not self.validate():
            return None
        action, name, value = self["action"].data, self["field"].data, self["value"].data
        if action in ("publish", "withdraw"):
            return Change(action)
        if action == "rights":
            return Change("set", "rights_uri", self["rights"].data)
        field = FIELDS.get(name)
        if not field and (action, name) != ("replace", "every"):
            self.add_error(self["field"], "Choose one field.")
        if action == "replace" and not self["find"].data:
            self.add_error(self["find"], "Say what to find.")
        if action in ("add", "remove") and not value:
            self.add_error(self["value"], "Give a value.")
        if not (field and field.is_prose) and len(value) > MAX_LINE_LENGTH:
            self.add_error(self["value"], f"This can have {MAX_LINE_LENGTH:,} characters.")
        if not (field and (field.is_prose or field.multiline)) and "\n" in value:
            self.add_error(self["value"], "Give one value, on one line.")
        return None if self.errors else Change(action, name if field else "", value, self["find"].data)


def describe_change(change: Change) -> str:
    value, find = (f"“{truncate(text, _MAX_QUOTE_LENGTH)}”" for text in (change.value, change.find))
    label = FIELDS[change.field].label if change.field in FIELDS else "every field"
    if change.field == "rights_uri":
        label, value = "the rights statement", change.value and RIGHTS_STATEMENTS[change.value].full_name
    return {
        "publish": "Publish",
        "withdraw": "Withdraw",
        "set": f"Set {label} to {value}" if change.value else f"Clear {label}",
        "add": f"Add {value} to {label}",
        "remove": f"Take {value} out of {label}",
        "replace": f"Replace {find} with {value if change.value else 'nothing'} in {label}",
    }[change.action]
