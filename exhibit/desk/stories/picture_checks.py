"""What has happened to the pictures that steps show."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from exhibit.catalogue.records import Detail, MuseumObject, Step, Story
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import Audience, ShownObject, build_shown_object
from exhibit.gallery.stories import ShownDetail, locate_detail

Fault = Literal["lost", "withheld", "changed"]

_AUDIENCES: tuple[Audience, ...] = ("kiosk", "web")


@dataclass(frozen=True)
class CheckedDetail:
    detail: Detail
    shown: ShownDetail | None  # as curators see it; None if nothing is at its place
    hidden_from: tuple[Audience, ...] = ()  # by the picture's terms

    @property
    def fault(self) -> Fault | None:
        """What a curator must put right. Terms that allow only one audience are a choice, not a fault."""
        if not self.shown:
            return "lost"
        if self.hidden_from == _AUDIENCES:
            return "withheld"
        return "changed" if self.shown.is_outdated else None


class FaultyStep(NamedTuple):
    story: Story
    number: int
    step: Step
    fault: Fault


class PictureChecker:
    """Use one for one request: it reads each object only once."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self._found: dict[tuple[int, Audience | None], ShownObject | None] = {}

    def find_object(self, object_id: int, audience: Audience | None = None) -> ShownObject | None:
        """Return an object, draft or not, with the audience's pictures or else with all of them."""
        if (object_id, audience) not in self._found:
            items = self.catalogue.find(MuseumObject, id=object_id)
            shown = build_shown_object(self.catalogue, items[0], audience) if items else None
            self._found[object_id, audience] = shown
        return self._found[object_id, audience]

    def check(self, detail: Detail) -> CheckedDetail:
        item = self.find_object(detail.object_id)
        shown = locate_detail(item, detail) if item else None
        if not shown:
            return CheckedDetail(detail, None)
        return CheckedDetail(detail, shown, self.list_barred_audiences(shown.item.id, shown.picture.scan.id))

    def check_step(self, step: Step) -> list[CheckedDetail]:
        """Check the pictures that the step's kind uses."""
        return [self.check(detail) for detail in step.details[: 2 if step.kind == "compare" else 1]]

    def list_barred_audiences(self, object_id: int, scan_id: int) -> tuple[Audience, ...]:
        return tuple(
            audience
            for audience in _AUDIENCES
            if (shown := self.find_object(object_id, audience))
            and all(picture.scan.id != scan_id for picture in shown.pictures)
        )


def list_faulty_steps(catalogue: Catalogue) -> list[FaultyStep]:
    """List the steps whose picture was replaced, recropped, withheld or lost, published ones first."""
    checker = PictureChecker(catalogue)
    return [
        FaultyStep(story, number, step, fault)
        for story in sorted(catalogue.find(Story), key=lambda story: story.status == "draft")
        for number, step in enumerate(catalogue.find(Step, story_id=story.id), 1)
        if (fault := next((each.fault for each in checker.check_step(step) if each.fault), None))
    ]
