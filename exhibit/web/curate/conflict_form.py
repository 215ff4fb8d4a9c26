"""Edit conflicts: ask which value to keep when two users changed a field, and read the answer."""

from dataclasses import replace
from typing import Any, NamedTuple

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue
from msgspec import inspect

from exhibit.catalogue import three_way
from exhibit.catalogue.conflicts import Conflict
from exhibit.catalogue.records.fields import MAX_LINE_LENGTH, list_fields
from exhibit.catalogue.store import Catalogue
from exhibit.web import db
from exhibit.web.curate import forms, pending_form

CHOICE_PREFIX = "choice-"


class ConflictError(Exception):
    """Rolls the edit back and shows the conflicts collected in `g.clashes`."""


class ConflictQuestion(NamedTuple):
    name: str
    clash: Conflict
    combined: str | list[Any] | None  # text to edit, or a list with both sides' items
    longest: int


def init_blueprint(blueprint: Blueprint) -> None:
    blueprint.register_error_handler(ConflictError, _render_conflicts)


def should_keep_mine(clash: Conflict) -> bool:
    """Return whether the user chose their own value.

    If the request holds no choice yet, record the conflict, which rolls back the whole edit.
    """
    choice = request.form.get(_build_choice_name(clash.revision, clash.field))
    if choice not in ("mine", "theirs"):
        g.clashes.append(clash)
    return choice == "mine"


def resolve_conflict(catalogue: Catalogue, clash: Conflict) -> Any:
    """Return the value that the user chose: their own, the other user's, or a combination."""
    if request.form.get(name := _build_choice_name(clash.revision, clash.field)) == "both":
        if _get_max_text_length(clash):
            return forms.clean_text(request.form.get(f"{name}-text"))
        if (combined := _combine_values(clash)) is not None:
            return combined
    # If the field changed again after the user combined two texts, the combined text is now their value.
    for revision in catalogue.history(clash.record) if _get_max_text_length(clash) else ():
        if request.form.get(name := _build_choice_name(revision.id, clash.field)) == "both":
            clash = replace(clash, mine=forms.clean_text(request.form.get(f"{name}-text")))
    return clash.mine if should_keep_mine(clash) else clash.theirs


def _build_choice_name(revision: int, field: str) -> str:
    """Return the name of the form field that holds the choice for a conflict.

    It includes the other user's revision, so that a choice does not apply to a still newer change.
    """
    return f"{CHOICE_PREFIX}{revision}-{field}"


def _get_max_text_length(clash: Conflict) -> int:
    """Return the field's maximum length if it is free text, or else 0.

    Names, codes and URLs have their own validation, so do not count as free text.
    """
    kind = next((each.type for each in list_fields(type(clash.record)) if each.name == clash.field), None)
    return kind.max_length or 0 if isinstance(kind, inspect.StrType) and not kind.min_length else 0


def _combine_values(clash: Conflict) -> str | list[Any] | None:
    """Return a suggested combination of both users' values, or None if they cannot be combined."""
    if not clash.mine or not clash.theirs:
        return None
    if clash.is_list:
        return three_way.combine_lists(clash.base or [], clash.mine, clash.theirs)
    if _get_max_text_length(clash) > MAX_LINE_LENGTH:
        return three_way.combine_texts(*map(forms.clean_text, (clash.base, clash.mine, clash.theirs)))
    return f"{clash.theirs} {clash.mine}" if _get_max_text_length(clash) else None


def _render_conflicts(_error: ConflictError) -> ResponseReturnValue:
    db.release_catalogue()
    questions = [
        ConflictQuestion(
            _build_choice_name(clash.revision, clash.field),
            clash,
            _combine_values(clash),
            _get_max_text_length(clash),
        )
        for clash in g.clashes
    ]
    return render_template(
        "curate/conflicts.html", held=pending_form.capture_form(), questions=questions
    ), 409
