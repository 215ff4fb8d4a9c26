"""Sized pictures for pages and screens."""

from flask import Blueprint, Response, abort, request, url_for

from exhibit.catalogue.showing import Door, Picture, public_picture
from exhibit.gallery.pictures import sized_picture
from exhibit.scans import derivatives
from exhibit.scans.derivatives import LONGEST_SIDES, Format
from exhibit.web import doors, stores

blueprint = Blueprint("pictures", __name__)

# No longer than this, so that a withdrawal takes hold.
_CACHE_SECONDS = 3600
_MEDIA_TYPES = {"jpg": "image/jpeg", "webp": "image/webp"}


@blueprint.get("/pictures/<any(kiosk, web):door>/<key>/<int:longest_side>.webp")
def sized(door: Door, key: str, longest_side: int) -> Response:
    if longest_side not in LONGEST_SIDES or door not in ("web", doors.current()):
        abort(404)
    response = send(find_picture(door, key), longest_side, "webp")
    if door == "kiosk":  # a shared cache would hand it to the web
        response.headers["Cache-Control"] = f"private, max-age={_CACHE_SECONDS}"
    return response


def find_picture(door: Door, key: str) -> Picture:
    return public_picture(stores.catalogue(), door, key) or abort(404)


def send(picture: Picture, longest_side: int, form: Format) -> Response:
    response = Response(mimetype=_MEDIA_TYPES[form])
    response.headers["Cache-Control"] = f"public, max-age={_CACHE_SECONDS}"
    tag = f"{picture.key}-{longest_side}"
    response.set_etag(tag)
    if request.if_none_match.contains_weak(tag):
        response.status_code = 304
    else:
        response.data = sized_picture(stores.data_folder(), picture, longest_side, form)
    return response


@blueprint.app_template_global()
def picture_url(picture: Picture, longest_side: int, door: Door = "web") -> str:
    if doors.at_desk():  # where drafts are shown too
        return url_for("curate.pictures.sized", key=picture.key, longest_side=longest_side)
    return url_for("pictures.sized", door=door, key=picture.key, longest_side=longest_side)


@blueprint.app_template_global()
def picture_srcset(picture: Picture) -> str:
    side_by_width = {derivatives.fitted(picture.size, side)[0]: side for side in reversed(LONGEST_SIDES)}
    return ", ".join(f"{picture_url(picture, side)} {width}w" for width, side in side_by_width.items())


def describe(picture: Picture | None, door: Door) -> dict[str, object] | None:
    """A picture as the scripts want it. They add a size from `LONGEST_SIDES` to its address."""
    if picture is None or not (picture.scan.on_kiosk if door == "kiosk" else picture.scan.on_web):
        return None
    return {
        "address": picture_url(picture, LONGEST_SIDES[0], door).rpartition("/")[0],
        "shape": round(picture.scan.width / picture.scan.height, 4),
        "alt": picture.scan.alt_text,
        "standIn": picture.scan.stand_in,
    }
