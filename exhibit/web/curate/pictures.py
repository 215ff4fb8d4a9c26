"""Image routes for signed-in curators, which include draft and withheld pictures."""

from flask import Blueprint, Response, abort

from exhibit.catalogue.showing import Picture, any_picture
from exhibit.scans.derivatives import LONGEST_SIDES
from exhibit.web import pictures, stores

blueprint = Blueprint("pictures", __name__)


@blueprint.get("/pictures/<key>/<int:longest_side>.webp")
def sized(key: str, longest_side: int) -> Response:
    if longest_side not in LONGEST_SIDES:
        abort(404)
    return _kept_private(pictures.send(_find(key), longest_side, "webp"))


@blueprint.get("/pictures/<key>/<region>/<size>/<rotation>/<file_name>")
def part(key: str, **iiif_params: str) -> Response:
    return _kept_private(pictures.send_part(_find(key), **iiif_params))


def _find(key: str) -> Picture:
    picture = any_picture(stores.catalogue(), key.partition("-")[0])
    return picture if picture and picture.key == key else abort(404)


def _kept_private(response: Response) -> Response:
    response.headers["Cache-Control"] = "private, max-age=600"
    return response
