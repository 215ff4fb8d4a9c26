"""The related objects that the object's form shows, and the search for another."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from flask import request, url_for

from exhibit.catalogue import relations, search
from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.visibility import Picture, build_shown_object
from exhibit.web import db, labels
from exhibit.web.media.pictures import get_picture_url

_MAX_CHOICES = 6
_MAX_SHOWN = 50
_MAX_TITLE_LENGTH = 100
_THUMBNAIL_SIDE = 240


class Summary(NamedTuple):
    item: MuseumObject
    title: str
    url: str
    picture: Picture | None


def find_by_number(number: str) -> MuseumObject | None:
    return next(iter(db.get_catalogue().find(MuseumObject, with_deleted=True, number=number)), None)


def describe_for_form(item: MuseumObject, numbers: Iterable[str]) -> dict[str, Any]:
    """Return the template's variables. `numbers` are those in the form's rows, saved or not."""
    named = filter(None, map(find_by_number, list(numbers)[:_MAX_SHOWN]))
    elsewhere = relations.list_stated_elsewhere(db.get_catalogue(), item) if item.id else []
    return {
        "related": {other.number: _summarize(other) for other in named},
        "related_elsewhere": [(each.label, _summarize(each.item)) for each in elsewhere[:_MAX_SHOWN]],
        "more_related": len(elsewhere[_MAX_SHOWN:]),
    }


def reply() -> dict[str, object]:
    """Answer a search with the objects that might be related, drafts included."""
    query, own_id = (
        request.args.get("q", "")[: search.MAX_QUERY_LENGTH],
        request.args.get("besides", type=int),
    )
    criteria = search.Search(query, states=("draft", "public"), page_size=_MAX_CHOICES + 1)
    hits = search.find_desk_objects(db.get_catalogue().db, criteria).hits
    found = [_summarize(hit.item) for hit in hits if hit.item.id != own_id][:_MAX_CHOICES]
    return {
        "choices": [
            {
                "number": each.item.number,
                "title": each.title,
                "is_draft": each.item.status == "draft",
                "picture": each.picture and get_picture_url(each.picture, _THUMBNAIL_SIDE),
            }
            for each in found
        ]
    }


def _summarize(item: MuseumObject) -> Summary:
    cover = build_shown_object(db.get_catalogue(), item, None).cover_pictures()
    title = labels.truncate(labels.format_title(item), _MAX_TITLE_LENGTH)
    return Summary(item, title, url_for("curate.objects.edit", object_id=item.id), next(iter(cover), None))
