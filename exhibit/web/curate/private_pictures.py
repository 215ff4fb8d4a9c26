"""Image routes for signed-in curators, which include draft and withheld pictures."""

from flask import Blueprint, Response, abort

from exhibit.catalogue.records import Exhibition
from exhibit.catalogue.visibility import Picture, find_any_picture
from exhibit.scans.derivatives import LONGEST_SIDES
from exhibit.web import db
from exhibit.web.media import branding, inks, pictures

blueprint = Blueprint("pictures", __name__)


@blueprint.get("/pictures/<key>/<int:longest_side>.webp")
@blueprint.get("/pictures/<key>/<any(oval, round):shape>-<int:longest_side>.webp")
def sized(key: str, longest_side: int, shape: str = "") -> Response:
    if longest_side not in LONGEST_SIDES:
        abort(404)
    return _set_private_cache(pictures.send_webp(_get_picture_or_404(key), longest_side, shape))


@blueprint.get("/pictures/<key>/<region>/<size>/<rotation>/<file_name>")
def part(key: str, **iiif_params: str) -> Response:
    return _set_private_cache(pictures.send_iiif_image(_get_picture_or_404(key), **iiif_params))


@blueprint.get("/pictures/<key>/inks.json")
def separation(key: str) -> Response:
    return _set_private_cache(inks.send_separation(_get_picture_or_404(key)))


@blueprint.get("/pictures/<key>/<any(plate, stage):kind>-<int:number>.webp")
def printed(key: str, kind: inks.PrintKind, number: int) -> Response:
    return _set_private_cache(inks.send_print(_get_picture_or_404(key), kind, number))


@blueprint.get("/logo/<version>.webp")
def logo(version: str) -> Response:
    every = db.get_catalogue().find(Exhibition, with_deleted=True)
    return _set_private_cache(branding.send_logo(version, every))


def _get_picture_or_404(key: str) -> Picture:
    picture = find_any_picture(db.get_catalogue(), key.partition("-")[0])
    return picture if picture and picture.has_key(key) else abort(404)


def _set_private_cache(response: Response) -> Response:
    response.headers["Cache-Control"] = "private, max-age=600"
    return response
