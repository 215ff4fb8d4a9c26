"""The records of a story, its steps, and the facts that are shown in play."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from exhibit.catalogue.records.base import Owner, Record
from exhibit.catalogue.records.fields import Count, Field, Id, Ids, Line, Name, Prose, Slug, Status
from exhibit.catalogue.records.objects import MuseumObject
from exhibit.catalogue.records.scans import PictureView

MAX_STEP_TEXT_LENGTH = 2000
MAX_SENTENCE_LENGTH = 500

Fraction = Annotated[float, Meta(ge=0, le=1)]
Sentence = Annotated[str, Meta(max_length=MAX_SENTENCE_LENGTH)]
StepKind = Literal["look", "compare", "find", "inks"]


class Region(NamedTuple):
    """A box, in fractions of a picture's width and height from its top left corner."""

    x: Fraction
    y: Fraction
    width: Fraction
    height: Fraction


class Detail(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What a step shows. It names a place, not a scan, so that it follows when the picture is replaced."""

    object_id: Id
    part_id: Id | None = None  # None for the object's own pictures
    view: PictureView = "front"
    index: Count = 0  # among the pictures with that view
    region: Region | None = None  # None for the whole picture
    chosen_on: Line = ""  # the `Picture.fingerprint` that the region and the words were written for

    def __post_init__(self) -> None:
        if self.region:
            x, y, width, height = self.region
            if not (width and height) or round(x + width, 6) > 1 or round(y + height, 6) > 1:
                raise ValueError("A box must have a size, and lie inside its picture")


class Story(Record, frozen=True, kw_only=True):
    table = "stories"
    noun = "story"
    heading = "The story"
    slug_source = "title"

    slug: Slug = ""
    status: Annotated[Status, Field(controls_access=True)] = "draft"
    title: Annotated[Name, Field(public=True, translatable=True)]
    summary: Annotated[Sentence, Field(multiline=True, public=True, translatable=True)] = ""
    cover: Annotated[Ids, Field(refers_to="parts")] = ()  # if empty, the first steps' pictures
    # Besides those that its steps show.
    object_ids: Annotated[Ids, Field(label="About", refers_to="objects")] = ()
    sources: Annotated[Prose, Field(public=True, translatable=True)] = ""


class Step(Record, frozen=True, kw_only=True):
    table = "steps"
    noun = "step"
    owner = Owner(Story, "story_id")

    story_id: Annotated[Id, Field(label="Story", refers_to="stories")]
    position: Count = 0
    kind: StepKind = "look"
    title: Annotated[Name, Field(public=True, translatable=True)]
    text: Annotated[str, Meta(max_length=MAX_STEP_TEXT_LENGTH), Field(public=True, translatable=True)] = ""
    details: Annotated[tuple[Detail, ...], Meta(max_length=2), Field(label="Pictures")] = ()
    # For a "find" step, whose text is the question and whose region is the answer.
    hint: Annotated[Sentence, Field(public=True, translatable=True)] = ""
    answer: Annotated[Sentence, Field(public=True, translatable=True)] = ""


class Fact(Record, frozen=True, kw_only=True):
    """One line about one card, or about the cards whose `trait` has `value`: a pair or a family."""

    table = "facts"
    noun = "line"
    heading = "Lines shown in play"
    owner = Owner(MuseumObject, "object_id")

    object_id: Annotated[Id, Field(label="Object", refers_to="objects")]
    status: Annotated[Status, Field(controls_access=True)] = "draft"
    part_id: Annotated[Id | None, Field(label="Card or part", refers_to="parts")] = None
    trait: Line = ""
    value: Line = ""
    text: Annotated[Sentence, Field(translatable=True)]
