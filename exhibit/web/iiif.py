"""IIIF: each public scan as an Image API 3.0 level 0 service, and a manifest for each object."""

from flask import Blueprint, Response, abort, redirect
from flask.typing import ResponseReturnValue

from exhibit.catalogue.records import PictureView
from exhibit.catalogue.showing import Picture, ShownObject, public_object
from exhibit.scans import derivatives
from exhibit.scans.derivatives import Format, Size
from exhibit.web import doors, labels, pictures, stores
from exhibit.web.language import gettext as _

blueprint = Blueprint("iiif", __name__, url_prefix="/iiif")

Json = dict[str, object]


@blueprint.after_request
def allow_any_origin(response: Response) -> Response:
    response.headers["Access-Control-Allow-Origin"] = "*"
    return response


def service_url(picture: Picture) -> str:
    return doors.public_address("iiif.service", key=picture.key)


def manifest_url(shown: ShownObject) -> str | None:
    return doors.public_address("iiif.manifest", slug=shown.item.slug) if shown.pictures else None


@blueprint.get("/<key>")
def service(key: str) -> ResponseReturnValue:
    return redirect(f"{service_url(pictures.find_picture('web', key))}/info.json", 303)


@blueprint.get("/<key>/info.json")
def info(key: str) -> Json:
    picture = pictures.find_picture("web", key)
    sizes = _sizes(picture)
    return {
        "@context": "http://iiif.io/api/image/3/context.json",
        **_service(picture),
        "protocol": "http://iiif.io/api/image",
        "width": picture.scan.width,
        "height": picture.scan.height,
        "maxWidth": max(derivatives.LONGEST_SIDES),
        "maxHeight": max(derivatives.LONGEST_SIDES),
        "sizes": [{"width": width, "height": height} for width, height in sizes],
        "extraFormats": ["webp"],
    }


@blueprint.get("/<key>/full/<size>/0/default.<any(jpg, webp):form>")
def image(key: str, size: str, form: Format) -> Response:
    picture = pictures.find_picture("web", key)
    sizes = _sizes(picture)
    offered = {"max": sizes[-1]} | {f"{width},{height}": (width, height) for width, height in sizes}
    if size not in offered:
        abort(400, _("Ask for “max”, or for a size that info.json lists."))
    return pictures.send(picture, max(offered[size]), form)


@blueprint.get("/objects/<slug>/manifest.json")
def manifest(slug: str) -> Json:
    shown = public_object(stores.catalogue(), "web", slug=slug)
    address = shown and manifest_url(shown)
    if not shown or not address:
        abort(404)
    placed = [(labels.title(shown.item), *pair) for pair in shown.own_pictures]
    placed += [(part.part.title, *pair) for part in shown.parts for pair in part.pictures]
    canvases: dict[str, Json] = {}
    for title, view, picture in placed:
        canvases.setdefault(picture.key, _canvas(f"{address}/{picture.key}", title, view, picture))
    manifest: Json = {
        "@context": "http://iiif.io/api/presentation/3/context.json",
        "id": address,
        "type": "Manifest",
        "label": {"none": [labels.title(shown.item)]},
        "items": list(canvases.values()),
    }
    for credit in labels.picture_credits(shown):
        manifest["requiredStatement"] = {
            "label": {"none": [credit.label]},
            "value": {"none": credit.paragraphs},
        }
    return manifest


def _sizes(picture: Picture) -> list[Size]:
    return derivatives.sizes((picture.scan.width, picture.scan.height))


def _service(picture: Picture) -> Json:
    return {"id": service_url(picture), "type": "ImageService3", "profile": "level0"}


def _canvas(address: str, title: str, view: PictureView, picture: Picture) -> Json:
    width, height = _sizes(picture)[-1]
    body = {
        "id": f"{service_url(picture)}/full/max/0/default.jpg",
        "type": "Image",
        "format": "image/jpeg",
        "width": width,
        "height": height,
        "service": [_service(picture)],
    }
    painting = {"id": f"{address}/image", "type": "Annotation", "motivation": "painting", "target": address}
    notes = [labels.view_name(view), *([_("stand-in")] if picture.scan.stand_in else [])]
    return {
        "id": address,
        "type": "Canvas",
        "label": {"none": [f"{title} ({', '.join(notes).lower()})"]},
        "width": picture.scan.width,
        "height": picture.scan.height,
        "items": [{"id": f"{address}/page", "type": "AnnotationPage", "items": [painting | {"body": body}]}],
    }
