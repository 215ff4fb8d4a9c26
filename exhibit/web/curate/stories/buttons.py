"""The editor's buttons that change the form and save nothing. They work the same with and without script."""

import secrets

from exhibit.catalogue.records.fields import MAX_NAME_LENGTH
from exhibit.desk.stories.picture_checks import PictureChecker
from exhibit.gallery.stories import MAX_COVER_PICTURES
from exhibit.text import truncate
from exhibit.web.curate.stories import detail_text, picker
from exhibit.web.curate.stories.form import StoryForm


def list_changes(checker: PictureChecker, form: StoryForm) -> dict[str, str]:
    """Return the fields that the pressed button fills. `step` is the key of a step to add."""
    given = form.submitted
    if "set" in given:
        name, _, value = given["set"].partition("=")
        return {name: value} | (_aim_picker(form, value) if name == "picker-target" else {})
    if "search" in given:
        return {"picker-page": "1", "picker-object": ""}
    if "pick" not in given:
        return {}
    target, place = given.get("picker-target", ""), given["pick"]
    changes = _fill_target(checker, form, target, place) if target else _add_step(checker, form, place)
    if detail := detail_text.parse_place(place):
        changes["picker-object"] = str(detail.object_id)
    return changes | {"picker-target": ""}


def _aim_picker(form: StoryForm, target: str) -> dict[str, str]:
    """Start the picker at the object of the picture that is to be changed."""
    detail = detail_text.parse_place(form.submitted.get(target, ""))
    at_object = {"picker-object": str(detail.object_id), "picker-query": ""} if detail else {}
    return {"picker-page": "1"} | at_object


def _fill_target(checker: PictureChecker, form: StoryForm, target: str, choice: str) -> dict[str, str]:
    if target == "object_ids":
        return {target: detail_text.format_ids(detail_text.parse_ids(f"{form.object_ids.data} {choice}"))}
    if target == "cover_ids":
        detail = detail_text.parse_place(choice)
        ids = detail_text.parse_ids(f"{form.cover_ids.data} {detail.part_id if detail else ''}")
        return {target: detail_text.format_ids(ids[:MAX_COVER_PICTURES])}
    for step in form.steps:
        for picture, box in step.slots:
            if picture.name == target:
                changes = {target: choice, "open-step": step.key}
                if picture.data != choice:
                    changes[box.name] = ""
                if picture is step.picture1 and step.title.data == _suggest_title(checker, picture.data):
                    changes[step.title.name] = _suggest_title(checker, choice)
                return changes
    return {}


def _add_step(checker: PictureChecker, form: StoryForm, place: str) -> dict[str, str]:
    """Add a last step that shows the picture, headed by its card's name."""
    key = f"new{secrets.token_hex(4)}"
    values = {
        "position": str(max((step.position.number or 0 for step in form.steps), default=0) + 1),
        "kind": "look",
        "title": _suggest_title(checker, place),
        "picture1": place,
    }
    return {"step": key, "open-step": key} | {f"step-{key}-{name}": value for name, value in values.items()}


def _suggest_title(checker: PictureChecker, place: str) -> str:
    detail = detail_text.parse_place(place)
    shown = checker.check(detail).shown if detail else None
    name = picker.format_picture_name(shown.item, shown.part) if shown else ""
    return truncate(" ".join(name.split()), MAX_NAME_LENGTH)
