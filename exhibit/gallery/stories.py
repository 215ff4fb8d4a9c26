"""Stories as an audience sees them: each step with today's pictures."""

from dataclasses import dataclass

from exhibit.catalogue.records import Detail, MuseumObject, Part, Region, Step, StepKind, Story
from exhibit.catalogue.visibility import Picture, ShownObject
from exhibit.gallery.object_finder import ObjectFinder

MAX_COVER_PICTURES = 3


@dataclass(frozen=True)
class ShownDetail:
    detail: Detail
    item: MuseumObject
    part: Part | None
    picture: Picture

    @property
    def is_outdated(self) -> bool:
        """Whether the picture has been replaced or recropped since the step was written."""
        return self.detail.chosen_on != self.picture.fingerprint

    @property
    def region(self) -> Region | None:
        """The box to show, or None for the whole picture."""
        return None if self.is_outdated else self.detail.region

    @property
    def pixel_box(self) -> tuple[int, int, int, int]:
        """The region's left, top, width and height, in the public picture's pixels."""
        region, (width, height) = self.region or Region(0, 0, 1, 1), self.picture.size
        left, top = min(round(region.x * width), width - 1), min(round(region.y * height), height - 1)
        return (
            left,
            top,
            max(1, min(round(region.width * width), width - left)),
            max(1, min(round(region.height * height), height - top)),
        )


@dataclass(frozen=True)
class ShownStep:
    step: Step
    details: list[ShownDetail]  # without those that this audience may not see

    @property
    def kind(self) -> StepKind:
        """The step's kind, or "look" if a picture or box that its kind needs is gone."""
        has_enough = {
            "compare": len(self.details) == 2,
            "find": bool(self.details and self.details[0].region),
            "inks": bool(self.details),
        }
        return self.step.kind if has_enough.get(self.step.kind) else "look"


@dataclass(frozen=True)
class ShownStory:
    story: Story
    steps: list[ShownStep]
    objects: list[ShownObject]  # those that it is about, then any others that it shows
    cover: list[Picture]

    @property
    def pictures(self) -> list[Picture]:
        """The steps' pictures, once each."""
        shown = (detail.picture for step in self.steps for detail in step.details)
        return list({picture.scan.id: picture for picture in shown}.values())


def build_shown_story(finder: ObjectFinder, story: Story, steps: list[Step] | None = None) -> ShownStory:
    """Return a story as the finder's audience would see it. A preview may pass unsaved `steps`."""
    stored = finder.catalogue.find(Step, story_id=story.id) if steps is None else steps
    shown = [build_shown_step(finder, step) for step in stored]
    details = [detail for step in shown for detail in step.details]
    object_ids = dict.fromkeys([*story.object_ids, *(detail.item.id for detail in details)])
    cover = find_cover(finder, story.cover) or [detail.picture for detail in details]
    return ShownStory(
        story,
        shown,
        [found for object_id in object_ids if (found := finder.find_object(object_id))],
        list({picture.scan.id: picture for picture in cover}.values())[:MAX_COVER_PICTURES],
    )


def build_shown_step(finder: ObjectFinder, step: Step) -> ShownStep:
    wanted = step.details if step.kind == "compare" else step.details[:1]
    return ShownStep(step, [found for detail in wanted if (found := find_detail(finder, detail))])


def find_detail(finder: ObjectFinder, detail: Detail) -> ShownDetail | None:
    """Return the picture that is now at the detail's place, if the audience may see it."""
    shown = finder.find_object(detail.object_id)
    return locate_detail(shown, detail) if shown else None


def locate_detail(shown: ShownObject, detail: Detail) -> ShownDetail | None:
    """Return the one of an object's pictures that is at the detail's place."""
    part = shown.find_part(detail.part_id) if detail.part_id else None
    if detail.part_id and not part:
        return None
    placed = part.pictures if part else shown.own_pictures
    pictures = [picture for view, picture in placed if view == detail.view]
    # Hiding one picture of a view moves the rest up, so look for the chosen one before counting.
    same = [picture for picture in pictures if picture.fingerprint == detail.chosen_on]
    picture = next(iter(same or pictures[detail.index :]), None)
    return ShownDetail(detail, shown.item, part.part if part else None, picture) if picture else None


def find_cover(finder: ObjectFinder, part_ids: tuple[int, ...]) -> list[Picture]:
    """Return the fronts of these parts, without those that the audience may not see."""
    parts = (part for part_id in part_ids if (part := finder.find_part(part_id)))
    return [picture for part in parts if (picture := part.picture("front"))]
