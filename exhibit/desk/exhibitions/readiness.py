"""The drafts that an exhibition needs. It opens by itself, but they are not published with it."""

from collections.abc import Iterator
from datetime import date, timedelta

from exhibit.catalogue.records import Entry, Exhibition, GameRecord, MuseumObject, Step, Story
from exhibit.catalogue.store import Catalogue
from exhibit.desk.exhibitions.entries import Target, get_target
from exhibit.gallery import exhibitions, museum_time

_NEWLY_OPEN = timedelta(days=7)


def list_needed_drafts(catalogue: Catalogue, exhibition: Exhibition) -> list[Target]:
    """List the drafts that a coming or open exhibition lists, plays with, or shows in its stories."""
    if exhibitions.get_state(catalogue, exhibition) not in ("coming", "open"):
        return []
    needed = {
        (each.table, each.id): each
        for entry in catalogue.find(Entry, exhibition_id=exhibition.id)
        for each in _list_needs(catalogue, get_target(catalogue, entry))
    }
    return [each for each in needed.values() if each.status == "draft" and not each.deleted]


def list_opening_exhibitions(catalogue: Catalogue) -> list[Exhibition]:
    """List those whose first day is still to come, or was in the last week.

    One with no first day opens when it is published, so it counts from its last save.
    """
    earliest = (date.fromisoformat(museum_time.get_today(catalogue)) - _NEWLY_OPEN).isoformat()
    return [
        each
        for each in catalogue.find(Exhibition)
        if (each.first_day or max((saved.time for saved in catalogue.history(each)), default="")) >= earliest
    ]


def _list_needs(catalogue: Catalogue, target: Target) -> Iterator[Target]:
    if target.deleted:
        return
    yield target
    if isinstance(target, GameRecord):
        yield catalogue.get(MuseumObject, target.object_id)
    elif isinstance(target, Story):
        steps = catalogue.find(Step, story_id=target.id)
        for object_id in dict.fromkeys(detail.object_id for step in steps for detail in step.details):
            yield from catalogue.find(MuseumObject, id=object_id)
