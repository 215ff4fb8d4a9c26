"""IIIF Presentation 3: a manifest for each object that has pictures, and a collection of them all."""

from collections import defaultdict
from html import escape
from math import ceil

from flask import Blueprint, Response, abort

from exhibit.catalogue import public_lists
from exhibit.catalogue.records import MuseumObject, PictureView
from exhibit.catalogue.visibility import Picture, ShownObject, ShownPart, find_public_object
from exhibit.web import db, json_ld, labels, linked_art, metadata, urls
from exhibit.web.i18n.language import gettext as _
from exhibit.web.iiif import image_api
from exhibit.web.json_ld import Json
from exhibit.web.media.branding import get_museum

blueprint = Blueprint("manifests", __name__, url_prefix="/iiif")
blueprint.after_request(image_api.allow_any_origin)

PAGE_SIZE = 100
_THUMBNAIL_SIDE = 240
_CONTEXT = "http://iiif.io/api/presentation/3/context.json"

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
    return _build_response({**_build_collection_reference(), **_build_provider(), "items": pages})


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
    return _build_response(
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
    rights = {metadata.find_rights_url(picture.scan.rights) for picture in shown.pictures}
    return _build_response(
        {
            **_build_manifest_reference(shown),
            "summary": _build_language_map(*labels.split_paragraphs(item.description)[:1], safe_as_html=True),
            "metadata": _build_metadata(facts),
            "requiredStatement": _build_required_statement(
                item.credit_line,
                item.rights,
                *(paragraph for fact in labels.list_picture_credits(shown) for paragraph in fact.paragraphs),
                metadata.get_stand_in_caveat() if shown.has_stand_ins else "",
            ),
            "rights": rights.pop() if len(rights) == 1 else None,
            **_build_provider(),
            "homepage": [_build_web_page(metadata.get_page_url(item), labels.format_title(item))],
            "seeAlso": [
                _build_dataset(linked_art.get_record_url(item), "Linked Art", "application/ld+json")
                | {"profile": linked_art.CONTEXT},
                _build_dataset(metadata.get_api_url(item), _("The record as JSON"), "application/json"),
            ],
            "partOf": [_build_collection_reference()],
            "behavior": ["individuals"],
            "items": [_build_canvas(item, picture, uses[picture.scan.id]) for picture in shown.pictures],
            "structures": _build_ranges(shown, uses) or None,
        }
    )


def _build_response(resource: Json) -> Response:
    return json_ld.build_response(_CONTEXT, _drop_none(resource))


def _build_manifest_id(item: MuseumObject) -> str:
    return urls.build_public_url("manifests.manifest", slug=item.slug)


def _build_manifest_reference(shown: ShownObject) -> Json:
    return {
        "id": _build_manifest_id(shown.item),
        "type": "Manifest",
        "label": _build_language_map(labels.format_title(shown.item)),
        "thumbnail": [_build_image((shown.cover_pictures() or shown.pictures)[0], _THUMBNAIL_SIDE)],
    }


def _build_collection_reference() -> Json:
    return {
        "id": get_collection_url(),
        "type": "Collection",
        "label": _build_language_map(get_museum().name or _("The collection")),
    }


def _build_page_reference(number: int, total: int) -> Json:
    first, last = (number - 1) * PAGE_SIZE + 1, min(total, number * PAGE_SIZE)
    return {
        "id": urls.build_public_url("manifests.collection_page", number=number),
        "type": "Collection",
        "label": _build_language_map(_("Objects %(first)d to %(last)d", first=first, last=last)),
    }


def _build_provider() -> Json:
    name, logo = get_museum().name, get_museum().logo
    if not name:
        return {}
    home = urls.build_public_url("browse.collection.page")
    agent: Json = {
        "id": home,
        "type": "Agent",
        "label": _build_language_map(name),
        "homepage": [_build_web_page(home, name)],
    }
    if logo:
        url = urls.build_public_url("museum.logo", version=logo[:16])
        agent["logo"] = [{"id": url, "type": "Image", "format": "image/webp"}]
    return {"provider": [agent]}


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
    url, scan, (width, height) = _build_canvas_id(item, picture), picture.scan, picture.size
    painting = {"id": f"{url}/image", "type": "Annotation", "motivation": "painting", "target": url}
    painting_page = {"id": f"{url}/page", "type": "AnnotationPage"}
    part = uses[0][1] if len(uses) == 1 else None
    return _drop_none(
        {
            "id": url,
            "type": "Canvas",
            "label": _build_language_map(_format_canvas_label(item, picture, uses)),
            "summary": _build_language_map(scan.alt_text, safe_as_html=True),
            "metadata": part
            and _build_metadata(
                labels.build_optional_fact(_("Notes"), "\n\n".join(labels.list_part_notes(part.part)))
            ),
            "requiredStatement": _build_required_statement(scan.credit, scan.rights),
            "rights": metadata.find_rights_url(scan.rights),
            "width": width,
            "height": height,
            "thumbnail": [_build_image(picture, _THUMBNAIL_SIDE)],
            "items": [{**painting_page, "items": [{**painting, "body": _build_image(picture)}]}],
        }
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
            "label": _build_language_map(name),
            "items": canvases,
        }
        for number, (name, canvases) in enumerate(sets.items(), 1)
    ]


def _build_image(picture: Picture, longest_side: int | None = None) -> Json:
    url, (width, height) = image_api.choose_full_image(picture, longest_side)
    return {
        "id": url,
        "type": "Image",
        "format": "image/jpeg",
        "width": width,
        "height": height,
        "service": [image_api.describe_service(picture)],
    }


def _build_web_page(url: str, label: str) -> Json:
    return {"id": url, "type": "Text", "label": _build_language_map(label), "format": "text/html"}


def _build_dataset(url: str, label: str, media_type: str) -> Json:
    return {"id": url, "type": "Dataset", "label": _build_language_map(label), "format": media_type}


def _build_required_statement(*lines: str) -> Json | None:
    value = _build_language_map(*dict.fromkeys(lines), safe_as_html=True)
    return value and {"label": _build_language_map(_("Credits and rights")), "value": value}


def _build_metadata(facts: list[labels.Fact]) -> list[Json] | None:
    return [
        {
            "label": _build_language_map(fact.label),
            "value": _build_language_map(*fact.paragraphs, safe_as_html=True),
        }
        for fact in facts
    ] or None


def _build_language_map(*values: str, safe_as_html: bool = False) -> Json | None:
    """Build a language map under “none”, since the catalogue does not record its text's language.

    Viewers render some properties as HTML if they look like it. Pass `safe_as_html` to escape those.
    """
    texts = [
        f"<span>{escape(value, quote=False)}</span>" if safe_as_html and "<" in value else value
        for value in values
        if value.strip()
    ]
    return {"none": texts} if texts else None


def _drop_none(resource: Json) -> Json:
    return {name: value for name, value in resource.items() if value is not None}
