"""The story editor's form: the story's own fields, and a smaller form for each step."""

import re
from typing import Any

import wtforms
from flask import abort
from msgspec.structs import replace
from werkzeug.datastructures import MultiDict
from wtforms.validators import ValidationError

from exhibit.catalogue.records import Detail, Region, Step, Story
from exhibit.catalogue.records.fields import MAX_NAME_LENGTH
from exhibit.catalogue.records.stories import MAX_SENTENCE_LENGTH, MAX_STEP_TEXT_LENGTH
from exhibit.errors import ExhibitError
from exhibit.web.curate import forms
from exhibit.web.curate.stories import detail_text

FormData = MultiDict[str, str]

MAX_STEPS = 100
MAX_OBJECTS = 100
KIND_NAMES = {"look": "Look", "compare": "Compare", "find": "Find it", "inks": "Inks"}

# A stored step's id, or a random name for one that has not been saved.
_STEP_KEY = re.compile("[1-9][0-9]{0,14}|new[0-9a-f]{1,16}")
_BOX_HINT = "Left, top, width and height, in per cent."
_MAX_BOX_LENGTH = 100


class StepForm(forms.Form):
    position = forms.WholeNumberField("Step number", minimum=0, maximum=9999)
    removed = forms.build_checkbox("Remove this step")
    kind = forms.build_choice_field("Kind of step", KIND_NAMES)
    title = forms.build_text_field("Heading", max_length=MAX_NAME_LENGTH, required=True)
    text = forms.build_textarea("Words", max_length=MAX_STEP_TEXT_LENGTH)
    hint = forms.build_textarea("Hint", "For a visitor who is stuck.", max_length=MAX_SENTENCE_LENGTH, rows=2)
    answer = forms.build_textarea("Answer", "Shown once it is found.", max_length=MAX_SENTENCE_LENGTH, rows=2)
    picture1 = forms.build_text_field("Picture")
    box1 = forms.build_text_field("Box", _BOX_HINT, max_length=_MAX_BOX_LENGTH)
    picture2 = forms.build_text_field("Second picture")
    box2 = forms.build_text_field("Second box", _BOX_HINT, max_length=_MAX_BOX_LENGTH)

    def __init__(self, key: str, submitted: FormData | None = None) -> None:
        super().__init__(submitted, prefix=f"step-{key}")
        self.key = key

    @property
    def slots(self) -> list[tuple[wtforms.Field, wtforms.Field]]:
        """The fields of each picture and its box."""
        return [(self.picture1, self.box1), (self.picture2, self.box2)]

    def validate_box1(self, field: wtforms.Field) -> None:
        if problem := describe_box_problem(field.data):
            raise ValidationError(problem)

    validate_box2 = validate_box1

    def list_details(self) -> list[Detail | None]:
        """Return each slot's detail. One whose box cannot be read has none."""
        return [
            (detail := detail_text.parse_place(picture.data)) and replace(detail, region=_read_box(box.data))
            for picture, box in self.slots
        ]

    def to_record_values(self) -> dict[str, Any]:
        values = {name: self[name].data for name in ("title", "text", "hint", "answer")}
        kind = self.kind.data if self.kind.data in KIND_NAMES else "look"
        return values | {"kind": kind, "details": tuple(filter(None, self.list_details()))}

    def to_unsaved_step(self) -> Step:
        """Return the step as typed, valid or not, for checks and previews."""
        values = self.to_record_values()
        return Step(story_id=0, **values | {"text": values["text"][:MAX_STEP_TEXT_LENGTH]})


class StoryForm(forms.Form):
    title = forms.build_text_field(
        "Title", "It names the story on menus and above each step.", max_length=MAX_NAME_LENGTH, required=True
    )
    summary = forms.build_textarea(
        "Summary", "A sentence that invites visitors in.", max_length=MAX_SENTENCE_LENGTH, rows=2
    )
    sources = forms.build_textarea("Sources", "Where the facts come from. Visitors can read this.")
    cover_ids = forms.build_text_field("Cover")
    object_ids = forms.build_text_field("About")

    def __init__(self, submitted: FormData) -> None:
        super().__init__(submitted)
        self.submitted = submitted
        keys = [key for key in dict.fromkeys(submitted.getlist("step")) if _STEP_KEY.fullmatch(key)]
        if len(keys) > MAX_STEPS * 10:  # more than the editor could have sent, counting removed ones
            abort(422, f"A story can have {MAX_STEPS} steps.")
        steps = [StepForm(key, submitted) for key in keys]
        self.steps = sorted(steps, key=lambda step: step.position.number or 0)
        self.ticked_ids = detail_text.parse_ids(" ".join(submitted.getlist("exhibition_ids")))
        self.listed_ids = detail_text.parse_ids(submitted.get("listed_ids", ""))  # when it was first drawn
        self.problems: list[tuple[str, str]] = []  # each control's id, and a message

    @property
    def kept_steps(self) -> list[StepForm]:
        return [step for step in self.steps if not step.removed.data]

    def validate_object_ids(self, field: wtforms.Field) -> None:
        if len(detail_text.parse_ids(field.data)) > MAX_OBJECTS:
            raise ValidationError(f"A story can be about {MAX_OBJECTS} objects.")

    def validate(self, extra_validators: Any = None) -> bool:
        named: list[tuple[str, forms.Form]] = [("", self)]
        named += [(f"Step {number}, ", step) for number, step in enumerate(self.kept_steps, 1)]
        super().validate(extra_validators)
        for step in self.kept_steps:
            step.validate()
        self.problems = [
            (field.id, f"{name}{field.label.text}: {message}")
            for name, form in named
            for field in form
            for message in field.errors
        ]
        if len(self.kept_steps) > MAX_STEPS:
            message = f"A story can have {MAX_STEPS} steps, and this has {len(self.kept_steps)}."
            self.problems.append(("steps", message))
        return not self.problems


def build_form_data(
    story: Story, steps: list[Step], listed_ids: list[int], ticked_ids: list[int]
) -> FormData:
    """Return what the form for a stored story would submit."""
    data = FormData({name: getattr(story, name) for name in ("title", "summary", "sources")})
    for name, ids in (("cover", story.cover), ("object", story.object_ids), ("listed", listed_ids)):
        data[f"{name}_ids"] = detail_text.format_ids(ids)
    data.setlist("exhibition_ids", map(str, ticked_ids))
    for number, step in enumerate(steps, 1):
        values = {name: getattr(step, name) for name in ("kind", "title", "text", "hint", "answer")}
        for slot, detail in enumerate(step.details, 1):
            values[f"picture{slot}"] = detail_text.format_place(detail)
            values[f"box{slot}"] = detail_text.format_box(detail.region)
        data.add("step", str(step.id))
        data.update({f"step-{step.id}-{name}": value for name, value in values.items()})
        data[f"step-{step.id}-position"] = str(number)
    return data


def describe_box_problem(text: str) -> str:
    """Return why a typed box cannot be read, or blank."""
    try:
        detail_text.parse_box(text)
    except ExhibitError as error:
        return str(error)
    return ""


def _read_box(text: str) -> Region | None:
    return None if describe_box_problem(text) else detail_text.parse_box(text)
