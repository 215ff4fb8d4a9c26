"""The public records as JSON."""

import msgspec
from flask import Blueprint, abort

from exhibit.catalogue.records import PUBLIC_FIELDS, MuseumObject, PictureView
from exhibit.catalogue.showing import Picture, ShownPart, public_object
from exhibit.web import doors, iiif, stores
from exhibit.web.iiif import Json
from exhibit.web.listing import requested_search

blueprint = Blueprint("api", __name__, url_prefix="/api")
blueprint.after_request(iiif.allow_any_origin)

_PART_FIELDS = (
    *("kind", "title", "slug", "description", "inscriptions", "dimensions"),
    *("state", "state_note", "traits", "supplied"),
)
_GAME_FIELDS = ("slug", "title", "rules", "rulings", "context_note")
_SCAN_FIELDS = ("width", "height", "stand_in", "alt_text", "credit", "rights")


@blueprint.get("/objects")
def objects() -> Json:
    _, _, results = requested_search()
    return {
        "total": results.total,
        "results": [
            {
                "number": hit.item.number,
                "title": hit.item.title,
                **_addresses(hit.item),
                "matched_parts": [part.title for part in hit.matched_parts],
            }
            for hit in results.hits
        ],
        "facets": {
            name: [{"value": value, "count": count} for value, count in counts]
            for name, counts in results.facets.items()
        },
    }


@blueprint.get("/objects/<slug>")
def one_object(slug: str) -> Json:
    shown = public_object(stores.catalogue(), "web", slug=slug) or abort(404)
    return {
        **_fields(shown.item, (*PUBLIC_FIELDS, "slug", "modified")),
        **_addresses(shown.item),
        "manifest": iiif.manifest_url(shown),
        "games": [_fields(game, _GAME_FIELDS) for game in shown.games],
        "pictures": _placed(shown.own_pictures),
        "parts": [_part(part) for part in shown.parts],
        "scans": [
            {**_fields(picture.scan, _SCAN_FIELDS), "iiif": iiif.service_url(picture)}
            for picture in shown.pictures
        ],
    }


def _addresses(item: MuseumObject) -> Json:
    return {
        "url": doors.public_address("browse.object.page", slug=item.slug),
        "api_url": doors.public_address("api.one_object", slug=item.slug),
    }


def _part(shown: ShownPart) -> Json:
    return {**_fields(shown.part, _PART_FIELDS), "set": shown.set_name, "pictures": _placed(shown.pictures)}


def _placed(pictures: list[tuple[PictureView, Picture]]) -> list[Json]:
    return [{"view": view, "iiif": iiif.service_url(picture)} for view, picture in pictures]


def _fields(record: object, names: tuple[str, ...]) -> Json:
    return {name: msgspec.to_builtins(getattr(record, name)) for name in names}
