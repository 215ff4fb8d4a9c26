"""Edit conflicts: ask which value to keep when two users changed a field, and read the answer."""

from dataclasses import replace
from typing import Any, NamedTuple

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue
from msgspec import inspect

from exhibit.catalogue import three_way
from exhibit.catalogue.merging import Clash
from exhibit.catalogue.store import Catalogue
from exhibit.web import stores
from exhibit.web.curate import forms, held

CHOICE_PREFIX = "choice-"


class ClashError(Exception):
    """Rolls the edit back and shows the conflicts collected in `g.clashes`."""


class Question(NamedTuple):
    name: str
    clash: Clash
    combined: str | list[Any] | None  # text to edit, or a list with both sides' items
    longest: int


def attach(blueprint: Blueprint) -> None:
    blueprint.register_error_handler(ClashError, _ask)


def mine_wins(clash: Clash) -> bool:
    """Return whether the user chose their own value.

    If the request holds no choice yet, record the conflict, which rolls back the whole edit.
    """
    choice = request.form.get(_name(clash.revision, clash.field))
    if choice not in ("mine", "theirs"):
        g.clashes.append(clash)
    return choice == "mine"


def chosen_value(catalogue: Catalogue, clash: Clash) -> Any:
    """Return the value that the user chose: their own, the other user's, or a combination."""
    if request.form.get(name := _name(clash.revision, clash.field)) == "both":
        if _longest_text(clash):
            return forms.tidy(request.form.get(f"{name}-text"))
        if (combined := _combined(clash)) is not None:
            return combined
    # If the field changed again after the user combined two texts, the combined text is now their value.
    for revision in catalogue.history(clash.record) if _longest_text(clash) else ():
        if request.form.get(name := _name(revision.id, clash.field)) == "both":
            clash = replace(clash, mine=forms.tidy(request.form.get(f"{name}-text")))
    return clash.mine if mine_wins(clash) else clash.theirs


def _name(revision: int, field: str) -> str:
    """Return the name of the form field that holds the choice for a conflict.

    It includes the other user's revision, so that a choice does not apply to a still newer change.
    """
    return f"{CHOICE_PREFIX}{revision}-{field}"


def _longest_text(clash: Clash) -> int:
    """Return the field's maximum length if it is free text, or else 0.

    Names, codes and URLs have their own validation, so do not count as free text.
    """
    record_type = inspect.type_info(type(clash.record))
    assert isinstance(record_type, inspect.StructType)
    kind = next((each.type for each in record_type.fields if each.name == clash.field), None)
    return kind.max_length or 0 if isinstance(kind, inspect.StrType) and not kind.min_length else 0


def _combined(clash: Clash) -> str | list[Any] | None:
    """Return a suggested combination of both users' values, or None if they cannot be combined."""
    if not clash.mine or not clash.theirs:
        return None
    if clash.is_list:
        return three_way.combine_lists(clash.base or [], clash.mine, clash.theirs)
    if _longest_text(clash) > forms.LONGEST_LINE:
        return three_way.combine_texts(*map(forms.tidy, (clash.base, clash.mine, clash.theirs)))
    return f"{clash.theirs} {clash.mine}" if _longest_text(clash) else None


def _ask(_error: ClashError) -> ResponseReturnValue:
    stores.look_again()
    questions = [
        Question(_name(clash.revision, clash.field), clash, _combined(clash), _longest_text(clash))
        for clash in g.clashes
    ]
    return render_template("curate/clash.html", held=held.this_form(), questions=questions), 409
