"""Serialize records and search results for the API. A test checks the keys against the OpenAPI document."""

from dataclasses import replace

from exhibit.catalogue import relations
from exhibit.catalogue.records import GameRecord, MuseumObject, Part, PictureView, Scan
from exhibit.catalogue.records.fields import list_public_names
from exhibit.catalogue.search import Hit, Results, Search
from exhibit.catalogue.visibility import Picture, ShownObject, ShownPart
from exhibit.web import audiences, db, linked_art, metadata, search_params, urls
from exhibit.web.browse.object_page import get_public_columns
from exhibit.web.iiif import image_api, presentation
from exhibit.web.json_ld import Json

HIT_FIELDS = ("number", "title", "slug", "object_name", "makers", "date")
RELATED_FIELDS = ("number", "title", "slug")
OBJECT_FIELDS = (*list_public_names(MuseumObject), "slug", "modified")
PART_FIELDS = tuple(dict.fromkeys(("kind", "title", "slug", *list_public_names(Part))))
GAME_FIELDS = ("slug", *list_public_names(GameRecord))
SCAN_FIELDS = list_public_names(Scan, first=["stand_in"])


def serialize_results(criteria: Search, results: Results) -> Json:
    following = search_params.build_url_arguments(replace(criteria, page=criteria.page + 1))
    is_last = criteria.page * criteria.page_size >= results.total
    return {
        "total": results.total,
        "page": criteria.page,
        "next": None if is_last else urls.build_public_url("api.objects", **following),
        "suggestion": results.suggestion,
        "results": _serialize_hits(results.hits),
        "facets": {
            name: [{"value": value, "count": count} for value, count in counts]
            for name, counts in results.facets.items()
        },
    }


def serialize_object(shown: ShownObject) -> Json:
    item = shown.item
    return {
        **_pick_fields(item, OBJECT_FIELDS),
        "url": metadata.get_page_url(item),
        "api_url": metadata.get_api_url(item),
        "columns": get_public_columns(item),
        "manifest": presentation.get_manifest_url(shown),
        "linked_art": linked_art.get_record_url(item),
        "related_objects": [
            {
                "kind": kind,
                **_pick_fields(other, RELATED_FIELDS),
                "url": metadata.get_page_url(other),
                "api_url": metadata.get_api_url(other),
            }
            for kind, other in relations.list_public(db.get_catalogue(), item)
        ],
        "games": [_pick_fields(game, GAME_FIELDS) for game in shown.games],
        "pictures": _serialize_placements(shown.own_pictures),
        "parts": [_serialize_part(item, part) for part in shown.parts],
        "scans": [_serialize_scan(picture) for picture in shown.pictures],
    }


def _serialize_hits(hits: list[Hit]) -> list[Json]:
    slugs = [hit.item.slug for hit in hits]
    pages, records = (_list_urls(endpoint, slugs) for endpoint in ("browse.object.page", "api.one_object"))
    return [
        {
            **_pick_fields(hit.item, HIT_FIELDS),
            "url": page,
            "api_url": record,
            "has_pictures": hit.has_pictures,
            "matched_parts": [part.title for part in hit.matched_parts],
        }
        for hit, page, record in zip(hits, pages, records, strict=True)
    ]


def _list_urls(endpoint: str, slugs: list[str]) -> list[str]:
    """Return URLs that end in each slug. Building each one whole would take a fifth of a search's time."""
    if audiences.is_static_site():  # where a file's name follows the slug
        return [urls.build_public_url(endpoint, slug=slug) for slug in slugs]
    start = urls.build_public_url(endpoint, slug="")
    return [start + slug for slug in slugs]


def _serialize_part(item: MuseumObject, shown: ShownPart) -> Json:
    return {
        **_pick_fields(shown.part, PART_FIELDS),
        "url": urls.build_public_url("browse.object.part", slug=item.slug, part=shown.part.slug),
        "set": shown.set_name,
        "pictures": _serialize_placements(shown.pictures),
    }


def _serialize_scan(picture: Picture) -> Json:
    width, height = picture.size
    return {
        "width": width,
        "height": height,
        **_pick_fields(picture.scan, SCAN_FIELDS),
        "iiif": image_api.get_service_url(picture),
    }


def _serialize_placements(pictures: list[tuple[PictureView, Picture]]) -> list[Json]:
    return [{"view": view, "iiif": image_api.get_service_url(picture)} for view, picture in pictures]


def _pick_fields(record: object, names: tuple[str, ...]) -> Json:
    return {name: getattr(record, name) for name in names}
