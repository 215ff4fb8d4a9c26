"""The picker, in which a curator finds an object and chooses one of its pictures."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from exhibit.catalogue import search
from exhibit.catalogue.records import Detail, MuseumObject, Part, PictureView
from exhibit.catalogue.visibility import Picture, ShownObject
from exhibit.desk.stories.picture_checks import PictureChecker
from exhibit.web import labels
from exhibit.web.curate.stories import detail_text
from exhibit.web.curate.stories.form import StoryForm

_OBJECTS_PER_PAGE = 8
_MAX_PAGE = 999_999


class PictureChoice(NamedTuple):
    place: str
    name: str
    picture: Picture


class Picker:
    """Its state is in the form. `target` names the field that a choice fills, or is blank for a new step."""

    max_query_length = search.MAX_QUERY_LENGTH

    def __init__(self, checker: PictureChecker, form: StoryForm) -> None:
        given = form.submitted
        self.target = given.get("picker-target", "")
        self.query = given.get("picker-query", "").strip()[: search.MAX_QUERY_LENGTH]
        self.page = min(max(given.get("picker-page", 1, type=int), 1), _MAX_PAGE)
        criteria = search.Search(
            self.query,
            filters={} if self.target == "object_ids" else {"has_pictures": ("yes",)},
            sort="relevance" if self.query else "modified",
            page=self.page,
            page_size=_OBJECTS_PER_PAGE,
        )
        results = search.find_desk_objects(checker.catalogue.db, criteria)
        self.total, self.last_page = results.total, ceil(results.total / _OBJECTS_PER_PAGE)
        in_use = [] if self.query or self.page > 1 else _list_object_ids(form)[:_OBJECTS_PER_PAGE]
        ids = dict.fromkeys([*in_use, *(hit.item.id for hit in results.hits)])
        self.objects = [shown for each in ids if (shown := checker.find_object(each))]
        wanted = detail_text.parse_ids(given.get("picker-object", ""))
        chosen = [shown for shown in self.objects if shown.item.id in wanted] or self.objects
        self.current = next(iter(chosen), None)
        self._matched_ids = {part.id for hit in results.hits for part in hit.matched_parts}

    def list_pictures(self) -> list[PictureChoice]:
        """List the current object's pictures: any that match the search, then fronts, then other views."""
        placed = _list_placed(self.current) if self.current else []
        if self.target == "cover_ids":
            placed = [each for each in placed if each[1] and (each[0].view, each[0].index) == ("front", 0)]
        placed.sort(key=lambda each: (each[0].view != "front", each[0].part_id not in self._matched_ids))
        # A back that all the cards share is offered once.
        choices: dict[int, PictureChoice] = {}
        for detail, part, picture in placed:
            name = format_picture_name(self.current.item, part, detail.view) if self.current else ""
            choices.setdefault(
                picture.scan.id, PictureChoice(detail_text.format_place(detail), name, picture)
            )
        return list(choices.values())


def format_picture_name(item: MuseumObject, part: Part | None, view: PictureView = "front") -> str:
    name = (part.title.strip() or labels.get_kind_label(part)) if part else labels.format_title(item)
    return name if view == "front" else f"{name} ({view})"


def _list_object_ids(form: StoryForm) -> list[int]:
    """List the objects that the story uses, starting with its last step's."""
    details = (detail for step in reversed(form.kept_steps) for detail in step.list_details() if detail)
    ids = [*(detail.object_id for detail in details), *detail_text.parse_ids(form.object_ids.data)]
    return list(dict.fromkeys(ids))


def _list_placed(shown: ShownObject) -> list[tuple[Detail, Part | None, Picture]]:
    placed = []
    for part, pictures in [(None, shown.own_pictures), *((each.part, each.pictures) for each in shown.parts)]:
        counts: Counter[PictureView] = Counter()
        for view, picture in pictures:
            detail = Detail(
                object_id=shown.item.id,
                part_id=part.id if part else None,
                view=view,
                index=counts[view],
                chosen_on=picture.fingerprint,
            )
            placed.append((detail, part, picture))
            counts[view] += 1
    return placed
