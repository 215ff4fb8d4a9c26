"""IIIF Presentation 3: a manifest for each object that has pictures, and a collection of them all."""

from collections import defaultdict
from math import ceil

from flask import Blueprint, Response, abort

from exhibit.catalogue import public_lists
from exhibit.catalogue.records import MuseumObject, PictureView
from exhibit.catalogue.visibility import Picture, ShownObject, ShownPart, find_public_object
from exhibit.web import db, labels, linked_art, metadata, urls
from exhibit.web.i18n.language import gettext as _
from exhibit.web.iiif import image_api, resources
from exhibit.web.json_ld import Json
from exhibit.web.media.branding import get_museum

blueprint = Blueprint("manifests", __name__, url_prefix="/iiif")
blueprint.after_request(image_api.allow_any_origin)

PAGE_SIZE = 100

ScanUses = list[tuple[PictureView, ShownPart | None]]


def get_manifest_url(shown: ShownObject) -> str | None:
    """Return the manifest's URL, or None if the object has no picture, since a manifest needs one."""
    return _build_manifest_id(shown.item) if shown.pictures else None


def get_collection_url() -> str:
    return urls.build_public_url("manifests.collection")


@blueprint.get("/collection.json")
def collection() -> Response:
    """Serve the top-level collection. Version 3 has no paging, so each page is a sub-collection."""
    total = public_lists.count_objects(db.get_catalogue(), pictured=True)
    pages = [_build_page_reference(number, total) for number in range(1, ceil(total / PAGE_SIZE) + 1)]
    return resources.build_response(
        {**_build_collection_reference(), **resources.build_provider(), "items": pages}
    )


@blueprint.get("/collection/<int(min=1):number>.json")
def collection_page(number: int) -> Response:
    catalogue, skip = db.get_catalogue(), (number - 1) * PAGE_SIZE
    total = public_lists.count_objects(catalogue, pictured=True)
    if skip >= total:
        abort(404)
    references = list(
        map(
            _build_manifest_reference,
            public_lists.list_objects(catalogue, pictured=True, skip=skip, limit=PAGE_SIZE),
        )
    )
    return resources.build_response(
        {
            **_build_page_reference(number, total),
            "partOf": [_build_collection_reference()],
            "items": references,
        }
    )


@blueprint.get("/objects/<slug>/manifest.json")
def manifest(slug: str) -> Response:
    shown = find_public_object(db.get_catalogue(), "web", slug=slug)
    if not shown or not shown.pictures:
        abort(404)
    item, uses = shown.item, _group_uses_by_scan(shown)
    facts = metadata.list_record_facts(item) + labels.build_optional_fact(
        _("Please note"), "\n\n".join(metadata.list_caveats(shown))
    )
    rights = {metadata.find_picture_rights_url(item, picture) for picture in shown.pictures}
    return resources.build_response(
        {
            **_build_manifest_reference(shown),
            "summary": resources.build_language_map(
                *labels.split_paragraphs(item.description)[:1], safe_as_html=True
            ),
            "metadata": resources.build_metadata(facts),
            "requiredStatement": resources.build_required_statement(
                item.credit_line,
                item.rights,
                *(paragraph for fact in labels.list_picture_credits(shown) for paragraph in fact.paragraphs),
                metadata.get_stand_in_caveat() if shown.has_stand_ins else "",
            ),
            "rights": rights.pop() if len(rights) == 1 else None,
            **resources.build_provider(),
            "homepage": [resources.build_web_page(metadata.get_page_url(item), labels.format_title(item))],
            "seeAlso": [
                resources.build_dataset(linked_art.get_record_url(item), "Linked Art", "application/ld+json")
                | {"profile": linked_art.CONTEXT},
                resources.build_dataset(
                    metadata.get_api_url(item), _("The record as JSON"), "application/json"
                ),
            ],
            "partOf": [_build_collection_reference()],
            "behavior": ["individuals"],
            "items": [_build_canvas(item, picture, uses[picture.scan.id]) for picture in shown.pictures],
            "structures": _build_ranges(shown, uses) or None,
        }
    )


def build_picture_labels(shown: ShownObject) -> dict[int, str]:
    """Return what each picture shows, as its canvas is labelled, by scan id."""
    uses = _group_uses_by_scan(shown)
    return {
        each.scan.id: _format_canvas_label(shown.item, each, uses[each.scan.id]) for each in shown.pictures
    }


def _build_manifest_id(item: MuseumObject) -> str:
    return urls.build_public_url("manifests.manifest", slug=item.slug)


def _build_manifest_reference(shown: ShownObject) -> Json:
    return {
        "id": _build_manifest_id(shown.item),
        "type": "Manifest",
        "label": resources.build_language_map(labels.format_title(shown.item)),
        "thumbnail": [resources.build_thumbnail((shown.cover_pictures() or shown.pictures)[0])],
    }


def _build_collection_reference() -> Json:
    return {
        "id": get_collection_url(),
        "type": "Collection",
        "label": resources.build_language_map(get_museum().name or _("The collection")),
    }


def _build_page_reference(number: int, total: int) -> Json:
    first, last = (number - 1) * PAGE_SIZE + 1, min(total, number * PAGE_SIZE)
    return {
        "id": urls.build_public_url("manifests.collection_page", number=number),
        "type": "Collection",
        "label": resources.build_language_map(_("Objects %(first)d to %(last)d", first=first, last=last)),
    }


def _group_uses_by_scan(shown: ShownObject) -> dict[int, ScanUses]:
    """Return each scan's (view, part) placements, by scan id. One back may serve every card."""
    uses: defaultdict[int, ScanUses] = defaultdict(list)
    for view, picture in shown.own_pictures:
        uses[picture.scan.id].append((view, None))
    for part in shown.parts:
        for view, picture in part.pictures:
            uses[picture.scan.id].append((view, part))
    return uses


def _build_canvas_id(item: MuseumObject, picture: Picture) -> str:
    return f"{_build_manifest_id(item)}/{picture.key}"


def _build_canvas(item: MuseumObject, picture: Picture, uses: ScanUses) -> Json:
    part = uses[0][1] if len(uses) == 1 else None
    notes = "\n\n".join(labels.list_part_notes(part.part)) if part else ""
    return resources.build_canvas(
        _build_canvas_id(item, picture),
        item,
        picture,
        _format_canvas_label(item, picture, uses),
        labels.build_optional_fact(_("Notes"), notes),
    )


def _format_canvas_label(item: MuseumObject, picture: Picture, uses: ScanUses) -> str:
    view, part = uses[0]
    is_of_one_part = len({each and each.part.title for _view, each in uses}) == 1
    notes = [labels.get_view_label(view)]
    if part and is_of_one_part and part.title_is_supplied:
        notes.append(_("name supplied"))
    if picture.scan.stand_in:
        notes.append(_("stand-in"))
    title = part.part.title if part and is_of_one_part else ""
    return f"{title or labels.format_title(item)} ({', '.join(notes).lower()})"


def _build_ranges(shown: ShownObject, uses: dict[int, ScanUses]) -> list[Json]:
    """Build a Range for each pair or family, leaving out pictures that it shares with other sets."""
    sets: defaultdict[str, list[Json]] = defaultdict(list)
    for picture in shown.pictures:
        names = {part and part.set_name for _view, part in uses[picture.scan.id]}
        if len(names) == 1 and (name := names.pop()):
            sets[name].append({"id": _build_canvas_id(shown.item, picture), "type": "Canvas"})
    return [
        {
            "id": f"{_build_manifest_id(shown.item)}/sets/{number}",
            "type": "Range",
            "label": resources.build_language_map(name),
            "items": canvases,
        }
        for number, (name, canvases) in enumerate(sets.items(), 1)
    ]
