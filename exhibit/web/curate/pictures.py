"""Pictures for curators' eyes, drafts and withheld ones included."""

from flask import Blueprint, Response, abort

from exhibit.catalogue.showing import any_picture
from exhibit.scans.derivatives import LONGEST_SIDES
from exhibit.web import pictures, stores

blueprint = Blueprint("pictures", __name__)


@blueprint.get("/pictures/<key>/<int:longest_side>.webp")
def sized(key: str, longest_side: int) -> Response:
    picture = any_picture(stores.catalogue(), key.partition("-")[0])
    if picture is None or picture.key != key or longest_side not in LONGEST_SIDES:
        abort(404)
    response = pictures.send(picture, longest_side, "webp")
    response.headers["Cache-Control"] = "private, max-age=600"
    return response
