"""IIIF Presentation 3: a manifest for each object that has pictures, and a collection of them all."""

from collections import defaultdict
from html import escape
from math import ceil

from flask import Blueprint, Response, abort, jsonify, request

from exhibit.catalogue import public_lists
from exhibit.catalogue.records import MuseumObject, PictureView
from exhibit.catalogue.showing import Picture, ShownObject, ShownPart, public_object
from exhibit.web import doors, iiif, labels, linked_art, statements, stores
from exhibit.web.iiif import Json
from exhibit.web.language import gettext as _
from exhibit.web.museum import museum

blueprint = Blueprint("manifests", __name__, url_prefix="/iiif")
blueprint.after_request(iiif.allow_any_origin)

PAGE_SIZE = 100
_THUMBNAIL_SIDE = 240
_CONTEXT = "http://iiif.io/api/presentation/3/context.json"

Uses = list[tuple[PictureView, ShownPart | None]]


def manifest_url(shown: ShownObject) -> str | None:
    """Return the manifest's URL, or None if the object has no picture, since a manifest needs one."""
    return _address(shown.item) if shown.pictures else None


def collection_url() -> str:
    return doors.public_address("manifests.collection")


@blueprint.get("/collection.json")
def collection() -> Response:
    """Serve the top-level collection. Version 3 has no paging, so each page is a sub-collection."""
    total = public_lists.count(stores.catalogue(), pictured=True)
    pages = [_page(number, total) for number in range(1, ceil(total / PAGE_SIZE) + 1)]
    return _reply({**_whole_collection(), **_provider(), "items": pages})


@blueprint.get("/collection/<int(min=1):number>.json")
def collection_page(number: int) -> Response:
    catalogue, skip = stores.catalogue(), (number - 1) * PAGE_SIZE
    total = public_lists.count(catalogue, pictured=True)
    if skip >= total:
        abort(404)
    references = list(map(_named, public_lists.objects(catalogue, pictured=True, skip=skip, most=PAGE_SIZE)))
    return _reply({**_page(number, total), "partOf": [_whole_collection()], "items": references})


@blueprint.get("/objects/<slug>/manifest.json")
def manifest(slug: str) -> Response:
    shown = public_object(stores.catalogue(), "web", slug=slug)
    if not shown or not shown.pictures:
        abort(404)
    item, uses = shown.item, _uses(shown)
    facts = statements.record(item) + labels.fact(_("Please note"), "\n\n".join(statements.cautions(shown)))
    rights = {statements.rights_address(picture.scan.rights) for picture in shown.pictures}
    return _reply(
        {
            **_named(shown),
            "summary": _text(*labels.paragraphs(item.description)[:1], safe_as_html=True),
            "metadata": _pairs(facts),
            "requiredStatement": _credit(
                item.credit_line,
                item.rights,
                *(paragraph for fact in labels.picture_credits(shown) for paragraph in fact.paragraphs),
                statements.stand_in_caution() if shown.has_stand_ins else "",
            ),
            "rights": rights.pop() if len(rights) == 1 else None,
            **_provider(),
            "homepage": [_web_page(statements.page_url(item), labels.title(item))],
            "seeAlso": [
                _data(linked_art.record_url(item), "Linked Art", "application/ld+json")
                | {"profile": linked_art.CONTEXT},
                _data(statements.api_url(item), _("The record as JSON"), "application/json"),
            ],
            "partOf": [_whole_collection()],
            "behavior": ["individuals"],
            "items": [_canvas(item, picture, uses[picture.scan.id]) for picture in shown.pictures],
            "structures": _ranges(shown, uses) or None,
        }
    )


def _reply(resource: Json) -> Response:
    response = jsonify({"@context": _CONTEXT, **_filled(resource)})
    if "application/ld+json" in request.headers.get("Accept", ""):
        response.content_type = f'application/ld+json;profile="{_CONTEXT}"'
    response.vary.add("Accept")
    return response


def _address(item: MuseumObject) -> str:
    return doors.public_address("manifests.manifest", slug=item.slug)


def _named(shown: ShownObject) -> Json:
    return {
        "id": _address(shown.item),
        "type": "Manifest",
        "label": _text(labels.title(shown.item)),
        "thumbnail": [_image((shown.cover_pictures() or shown.pictures)[0], _THUMBNAIL_SIDE)],
    }


def _whole_collection() -> Json:
    return {
        "id": collection_url(),
        "type": "Collection",
        "label": _text(museum().name or _("The collection")),
    }


def _page(number: int, total: int) -> Json:
    first, last = (number - 1) * PAGE_SIZE + 1, min(total, number * PAGE_SIZE)
    return {
        "id": doors.public_address("manifests.collection_page", number=number),
        "type": "Collection",
        "label": _text(_("Objects %(first)d to %(last)d", first=first, last=last)),
    }


def _provider() -> Json:
    name, logo = museum().name, museum().logo
    if not name:
        return {}
    home = doors.public_address("browse.collection.page")
    agent: Json = {"id": home, "type": "Agent", "label": _text(name), "homepage": [_web_page(home, name)]}
    if logo:
        url = doors.public_address("museum.logo", edition=logo[:16])
        agent["logo"] = [{"id": url, "type": "Image", "format": "image/webp"}]
    return {"provider": [agent]}


def _uses(shown: ShownObject) -> dict[int, Uses]:
    """Return each scan's (view, part) placements, by scan id. One back may serve every card."""
    uses: defaultdict[int, Uses] = defaultdict(list)
    for view, picture in shown.own_pictures:
        uses[picture.scan.id].append((view, None))
    for part in shown.parts:
        for view, picture in part.pictures:
            uses[picture.scan.id].append((view, part))
    return uses


def _canvas_address(item: MuseumObject, picture: Picture) -> str:
    return f"{_address(item)}/{picture.key}"


def _canvas(item: MuseumObject, picture: Picture, uses: Uses) -> Json:
    url, scan, (width, height) = _canvas_address(item, picture), picture.scan, picture.size
    painting = {"id": f"{url}/image", "type": "Annotation", "motivation": "painting", "target": url}
    painting_page = {"id": f"{url}/page", "type": "AnnotationPage"}
    part = uses[0][1] if len(uses) == 1 else None
    return _filled(
        {
            "id": url,
            "type": "Canvas",
            "label": _text(_canvas_label(item, picture, uses)),
            "summary": _text(scan.alt_text, safe_as_html=True),
            "metadata": part and _pairs(labels.fact(_("Notes"), "\n\n".join(labels.notes(part.part)))),
            "requiredStatement": _credit(scan.credit, scan.rights),
            "rights": statements.rights_address(scan.rights),
            "width": width,
            "height": height,
            "thumbnail": [_image(picture, _THUMBNAIL_SIDE)],
            "items": [{**painting_page, "items": [{**painting, "body": _image(picture)}]}],
        }
    )


def _canvas_label(item: MuseumObject, picture: Picture, uses: Uses) -> str:
    view, part = uses[0]
    is_of_one_part = len({each and each.part.title for _view, each in uses}) == 1
    notes = [labels.view_name(view)]
    if part and is_of_one_part and part.title_is_supplied:
        notes.append(_("name supplied"))
    if picture.scan.stand_in:
        notes.append(_("stand-in"))
    title = part.part.title if part and is_of_one_part else ""
    return f"{title or labels.title(item)} ({', '.join(notes).lower()})"


def _ranges(shown: ShownObject, uses: dict[int, Uses]) -> list[Json]:
    """Build a Range for each pair or family, leaving out pictures that it shares with other sets."""
    sets: defaultdict[str, list[Json]] = defaultdict(list)
    for picture in shown.pictures:
        names = {part and part.set_name for _view, part in uses[picture.scan.id]}
        if len(names) == 1 and (name := names.pop()):
            sets[name].append({"id": _canvas_address(shown.item, picture), "type": "Canvas"})
    return [
        {
            "id": f"{_address(shown.item)}/sets/{number}",
            "type": "Range",
            "label": _text(name),
            "items": canvases,
        }
        for number, (name, canvases) in enumerate(sets.items(), 1)
    ]


def _image(picture: Picture, longest_side: int | None = None) -> Json:
    url, (width, height) = iiif.whole_image(picture, longest_side)
    return {
        "id": url,
        "type": "Image",
        "format": "image/jpeg",
        "width": width,
        "height": height,
        "service": [iiif.service(picture)],
    }


def _web_page(url: str, label: str) -> Json:
    return {"id": url, "type": "Text", "label": _text(label), "format": "text/html"}


def _data(url: str, label: str, media_type: str) -> Json:
    return {"id": url, "type": "Dataset", "label": _text(label), "format": media_type}


def _credit(*lines: str) -> Json | None:
    value = _text(*dict.fromkeys(lines), safe_as_html=True)
    return value and {"label": _text(_("Credits and rights")), "value": value}


def _pairs(facts: list[labels.Fact]) -> list[Json] | None:
    return [
        {"label": _text(fact.label), "value": _text(*fact.paragraphs, safe_as_html=True)} for fact in facts
    ] or None


def _text(*values: str, safe_as_html: bool = False) -> Json | None:
    """Build a language map under “none”, since the catalogue does not record its text's language.

    Viewers render some properties as HTML if they look like it. Pass `safe_as_html` to escape those.
    """
    texts = [
        f"<span>{escape(value, quote=False)}</span>" if safe_as_html and "<" in value else value
        for value in values
        if value.strip()
    ]
    return {"none": texts} if texts else None


def _filled(resource: Json) -> Json:
    return {name: value for name, value in resource.items() if value is not None}
