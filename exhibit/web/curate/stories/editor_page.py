"""Renders the story editor from its form, saved or not."""

from typing import NamedTuple

import wtforms
from flask import render_template
from msgspec.structs import replace

from exhibit.catalogue.records import Exhibition, MuseumObject, Part, Story
from exhibit.catalogue.visibility import Picture
from exhibit.desk.stories import review
from exhibit.desk.stories.picture_checks import CheckedDetail, PictureChecker
from exhibit.gallery.exhibitions import get_state
from exhibit.gallery.stories import MAX_COVER_PICTURES
from exhibit.web import labels
from exhibit.web.curate.stories import detail_text, picker
from exhibit.web.curate.stories.form import KIND_NAMES, StepForm, StoryForm, describe_box_problem


class Slot(NamedTuple):
    """One of a step's two pictures."""

    picture: wtforms.Field
    box: wtforms.Field
    checked: CheckedDetail | None
    name: str = ""
    confirmed_place: str = ""  # what `picture` holds once the curator has confirmed today's picture

    @property
    def box_problem(self) -> str:
        return describe_box_problem(self.box.data)


class StepPanel(NamedTuple):
    form: StepForm
    slots: list[Slot]
    lacks: list[str]
    has_fault: bool


class Chosen(NamedTuple):
    """A card on the cover, or an object that the story is about."""

    name: str
    picture: Picture | None
    other_ids: str  # what the field holds without it


def render_editor(checker: PictureChecker, story: Story, form: StoryForm, *, with_picker: bool = True) -> str:
    catalogue = checker.catalogue
    return render_template(
        "curate/stories/edit.html",
        item=story,
        form=form,
        review=review.StoryReview(checker, story),
        panels=[_build_panel(checker, step) for step in form.steps],
        blank_panel=_build_panel(checker, StepForm("KEY")),
        picker=picker.Picker(checker, form) if with_picker else None,
        cover=_list_cover(checker, detail_text.parse_ids(form.cover_ids.data)[:MAX_COVER_PICTURES]),
        about=_list_about(checker, detail_text.parse_ids(form.object_ids.data)),
        exhibitions=[
            (each, review.describe_opening(each, get_state(catalogue, each)))
            for each in catalogue.find(Exhibition)
        ],
        kind_names=KIND_NAMES,
        max_cover=MAX_COVER_PICTURES,
    )


def _build_panel(checker: PictureChecker, form: StepForm) -> StepPanel:
    slots = []
    for (picture, box), detail in zip(form.slots, form.list_details(), strict=True):
        checked = checker.check(detail) if detail else None
        if checked and (shown := checked.shown):
            name = picker.format_picture_name(shown.item, shown.part, shown.detail.view)
            place = detail_text.format_place(replace(shown.detail, chosen_on=shown.picture.fingerprint))
            slots.append(Slot(picture, box, checked, name, place))
        else:
            slots.append(Slot(picture, box, checked))
    step = form.to_unsaved_step()
    return StepPanel(
        form, slots, review.list_lacks(step), any(each.fault for each in checker.check_step(step))
    )


def _list_cover(checker: PictureChecker, ids: list[int]) -> list[Chosen]:
    cover = []
    for part in (part for each in ids for part in checker.catalogue.find(Part, with_deleted=True, id=each)):
        item = checker.find_object(part.object_id)
        shown = item.find_part(part.id) if item else None
        picture = shown.picture("front") if shown else None
        cover.append(Chosen(labels.format_part_title(part), picture, _format_others(ids, part.id)))
    return cover


def _list_about(checker: PictureChecker, ids: list[int]) -> list[Chosen]:
    about = []
    for item in (
        it for each in ids for it in checker.catalogue.find(MuseumObject, with_deleted=True, id=each)
    ):
        shown = checker.find_object(item.id)
        picture = next(iter(shown.cover_pictures()), None) if shown else None
        about.append(Chosen(labels.format_title(item), picture, _format_others(ids, item.id)))
    return about


def _format_others(ids: list[int], without: int) -> str:
    return detail_text.format_ids([each for each in ids if each != without])
