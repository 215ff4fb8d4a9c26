"""A field that two people changed: asking which value to keep, and reading the answer."""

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
    """Undoes the edit, and shows the clashes in `g.clashes`."""


class Question(NamedTuple):
    name: str
    clash: Clash
    combined: str | list[Any] | None  # text to edit, or a list with both sides' items
    longest: int


def attach(blueprint: Blueprint) -> None:
    blueprint.register_error_handler(ClashError, _ask)


def mine_wins(clash: Clash) -> bool:
    """A clash that the request has no answer to is noted, and stops the whole edit."""
    choice = request.form.get(_name(clash.revision, clash.field))
    if choice not in ("mine", "theirs"):
        g.clashes.append(clash)
    return choice == "mine"


def chosen_value(catalogue: Catalogue, clash: Clash) -> Any:
    """The same, where the answer may also be a value made of both."""
    if request.form.get(name := _name(clash.revision, clash.field)) == "both":
        if _longest_text(clash):
            return forms.tidy(request.form.get(f"{name}-text"))
        if (combined := _combined(clash)) is not None:
            return combined
    # If the field has changed yet again since they combined two texts, that text is now their side.
    for revision in catalogue.history(clash.record) if _longest_text(clash) else ():
        if request.form.get(name := _name(revision.id, clash.field)) == "both":
            clash = replace(clash, mine=forms.tidy(request.form.get(f"{name}-text")))
    return clash.mine if mine_wins(clash) else clash.theirs


def _name(revision: int, field: str) -> str:
    """It names the other person's revision, so a choice does not carry over to a yet newer change."""
    return f"{CHOICE_PREFIX}{revision}-{field}"


def _longest_text(clash: Clash) -> int:
    """0 unless the field takes any text at all. Names, codes and addresses have rules of their own."""
    record_type = inspect.type_info(type(clash.record))
    assert isinstance(record_type, inspect.StructType)
    kind = next((each.type for each in record_type.fields if each.name == clash.field), None)
    return kind.max_length or 0 if isinstance(kind, inspect.StrType) and not kind.min_length else 0


def _combined(clash: Clash) -> str | list[Any] | None:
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
