"""A story as curators see it: whether visitors can see it and why, and what its steps lack."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from exhibit.catalogue.records import Entry, Exhibition, Step, Story
from exhibit.catalogue.visibility import Picture
from exhibit.desk.exhibitions.venues import format_day
from exhibit.desk.stories.picture_checks import CheckedDetail, PictureChecker
from exhibit.gallery.exhibitions import get_state
from exhibit.games.phrases import format_names


class Standing(NamedTuple):
    tag: str
    reason: str

    @property
    def is_public(self) -> bool:
        return self.tag == "Public"


class StoryReview:
    def __init__(self, checker: PictureChecker, story: Story) -> None:
        self.checker, self.catalogue, self.story = checker, checker.catalogue, story
        self.steps = self.catalogue.find(Step, story_id=story.id)

    @cached_property
    def exhibitions(self) -> list[Exhibition]:
        """Those that list the story, open or not."""
        listing = {entry.exhibition_id for entry in self.catalogue.find(Entry, story_id=self.story.id)}
        return [each for each in self.catalogue.find(Exhibition) if each.id in listing]

    @cached_property
    def details(self) -> list[CheckedDetail]:
        return [checked for step in self.steps for checked in self.checker.check_step(step)]

    @property
    def first_picture(self) -> Picture | None:
        return next((each.shown.picture for each in self.details if each.shown), None)

    @cached_property
    def standing(self) -> Standing:
        if self.story.deleted:
            return Standing("Deleted", "It is deleted, so visitors cannot see it.")
        if self.story.status == "draft":
            return Standing("Draft", "It is a draft: only curators can see it.")
        if not self.steps:
            return Standing("Not shown", "It has no steps, so visitors cannot see it.")
        if not self.exhibitions:
            return Standing("Not shown", "It is in no exhibition, so visitors cannot see it.")
        states = [(each, get_state(self.catalogue, each)) for each in self.exhibitions]
        if showing := [f"“{each.title}”" for each, state in states if state == "open"]:
            return Standing("Public", f"Visitors can see it in {format_names(showing)}.")
        reasons = [f"“{each.title}” {describe_opening(each, state)}" for each, state in states]
        if all(state == "closed" for _, state in states):
            return Standing("Not shown", f"Visitors can no longer see it: {format_names(reasons)}.")
        return Standing("Waiting", f"It is waiting for an exhibition to open: {format_names(reasons)}.")

    @property
    def problems(self) -> list[str]:
        """What stops it from being published."""
        lacks = [
            f"Step {number}: {lack}" for number, step in enumerate(self.steps, 1) for lack in list_lacks(step)
        ]
        return lacks if self.steps else ["It needs at least one step."]

    @property
    def cautions(self) -> list[str]:
        """What visitors will miss, though the story can be published."""
        numbers: dict[str, dict[str, None]] = {}
        for number, step in enumerate(self.steps, 1):
            for checked in self.checker.check_step(step):
                for caution in _list_cautions(checked):
                    numbers.setdefault(caution, {})[str(number)] = None
        return [
            f"Step{'s' if len(steps) > 1 else ''} {format_names(list(steps))}: {caution}"
            for caution, steps in numbers.items()
        ]


def describe_opening(exhibition: Exhibition, state: str) -> str:
    """Return the end of a sentence that starts with the exhibition's title."""
    if state == "coming":
        return f"opens on {format_day(exhibition.first_day)}"
    if state == "closed":
        return f"ended on {format_day(exhibition.last_day)}"
    return "is open" if state == "open" else "is still a draft"


def list_lacks(step: Step) -> list[str]:
    """List what a step needs before it works as its kind."""
    has_box = bool(step.details and step.details[0].region)
    needs = {
        "look": {"Give it a picture or some words.": bool(step.details or step.text)},
        "compare": {"Choose two pictures to compare.": len(step.details) == 2},
        "find": {
            "Choose the picture to search.": bool(step.details),
            "Draw a box round the thing to find.": has_box or not step.details,
            "Write the question.": bool(step.text),
        },
        "inks": {"Choose the picture to print.": bool(step.details)},
    }
    return [message for message, is_met in needs[step.kind].items() if not is_met]


def _list_cautions(checked: CheckedDetail) -> Iterator[str]:
    if not checked.shown:
        yield "a picture has been removed from the catalogue."
        return
    if checked.shown.item.status == "draft":
        yield "a picture is from a draft object, so visitors will not see it until that object is published."
    if checked.fault == "withheld":
        yield "a picture is withheld, so visitors will not see it."
    elif checked.hidden_from:
        yield f"a picture’s terms keep it off the {checked.hidden_from[0]}."
    if checked.fault == "changed":
        yield "a picture has been replaced or recropped. Visitors see it whole until you check the step."
