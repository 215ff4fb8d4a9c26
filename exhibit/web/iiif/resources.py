"""The pieces of IIIF Presentation 3 that objects' and stories' manifests share."""

from html import escape

from flask import Response

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.visibility import Picture
from exhibit.web import json_ld, labels, metadata, urls
from exhibit.web.i18n.language import gettext as _
from exhibit.web.iiif import image_api
from exhibit.web.json_ld import Json
from exhibit.web.media.branding import get_museum

_THUMBNAIL_SIDE = 240
_CONTEXT = "http://iiif.io/api/presentation/3/context.json"


def build_response(resource: Json) -> Response:
    return json_ld.build_response(_CONTEXT, _drop_none(resource))


def build_provider() -> Json:
    name, logo = get_museum().name, get_museum().logo
    if not name:
        return {}
    home = urls.build_public_url("browse.collection.page")
    agent: Json = {
        "id": home,
        "type": "Agent",
        "label": build_language_map(name),
        "homepage": [build_web_page(home, name)],
    }
    if logo:
        url = urls.build_public_url("museum.logo", version=logo[:16])
        agent["logo"] = [{"id": url, "type": "Image", "format": "image/webp"}]
    return {"provider": [agent]}


def build_canvas(
    url: str, item: MuseumObject, picture: Picture, label: str, facts: list[labels.Fact] | None = None
) -> Json:
    scan, (width, height) = picture.scan, picture.size
    painting = {"id": f"{url}/image", "type": "Annotation", "motivation": "painting", "target": url}
    painting_page = {"id": f"{url}/page", "type": "AnnotationPage"}
    return _drop_none(
        {
            "id": url,
            "type": "Canvas",
            "label": build_language_map(label),
            "summary": build_language_map(scan.alt_text, safe_as_html=True),
            "metadata": build_metadata(facts or []),
            "requiredStatement": build_required_statement(scan.credit, scan.rights),
            "rights": metadata.find_picture_rights_url(item, picture),
            "width": width,
            "height": height,
            "thumbnail": [build_thumbnail(picture)],
            "items": [{**painting_page, "items": [{**painting, "body": _build_image(picture)}]}],
        }
    )


def build_thumbnail(picture: Picture) -> Json:
    return _build_image(picture, _THUMBNAIL_SIDE)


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


def build_web_page(url: str, label: str) -> Json:
    return {"id": url, "type": "Text", "label": build_language_map(label), "format": "text/html"}


def build_dataset(url: str, label: str, media_type: str) -> Json:
    return {"id": url, "type": "Dataset", "label": build_language_map(label), "format": media_type}


def build_required_statement(*lines: str) -> Json | None:
    value = build_language_map(*dict.fromkeys(lines), safe_as_html=True)
    return value and {"label": build_language_map(_("Credits and rights")), "value": value}


def build_metadata(facts: list[labels.Fact]) -> list[Json] | None:
    return [
        {
            "label": build_language_map(fact.label),
            "value": build_language_map(*fact.paragraphs, safe_as_html=True),
        }
        for fact in facts
    ] or None


def build_language_map(*values: str, safe_as_html: bool = False) -> Json | None:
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
