"""Routes and URLs for pictures. Each route checks that its picture may be shown before reading the cache."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from hashlib import sha256

from flask import Blueprint, Response, abort, current_app, request, url_for

from exhibit.catalogue.showing import Door, Picture, public_picture
from exhibit.gallery.pictures import sized_picture, source_of
from exhibit.scans import derivatives, tiling, turns
from exhibit.scans.derivatives import LONGEST_SIDES, Format, Rendering
from exhibit.scans.pixels import ScanError
from exhibit.scans.tiling import Size, fitted
from exhibit.web import doors, iiif_requests, stores
from exhibit.web.iiif_requests import LARGEST_SIDE
from exhibit.web.language import gettext as _

blueprint = Blueprint("pictures", __name__)

# A callable in the WSGI environ, with which a view asks the server to run its request again later.
DEFER = "exhibit.defer"
# An hour and no longer, so that a withdrawal takes hold.
FOR_ANY_CACHE = "public, max-age=3600"
_FOR_THIS_SCREEN = "private, max-age=3600"  # a shared cache would hand it to the web
_MEDIA_TYPES = {"jpg": "image/jpeg", "png": "image/png", "webp": "image/webp"}
_LARGEST_DOWNLOAD_SIDE = 5000


@blueprint.get("/pictures/<any(kiosk, web):door>/<key>/<int:longest_side>.webp")
def sized(door: Door, key: str, longest_side: int) -> Response:
    if longest_side not in LONGEST_SIDES or door not in ("web", doors.current()):
        abort(404)
    response = send(find_picture(door, key), longest_side, "webp")
    if door == "kiosk":
        response.headers["Cache-Control"] = _FOR_THIS_SCREEN
    return response


@blueprint.get("/pictures/kiosk/<key>/<region>/<size>/<rotation>/<file_name>")
def part_for_kiosk(key: str, **params: str) -> Response:
    if doors.current() != "kiosk":
        abort(404)
    response = send_part(find_picture("kiosk", key), **params)
    response.headers["Cache-Control"] = _FOR_THIS_SCREEN
    return response


@blueprint.get("/pictures/download/<key>.jpg")
def download(key: str) -> Response:
    picture = find_picture("web", key)
    if not picture.scan.downloadable:
        abort(404)
    response = send(picture, _LARGEST_DOWNLOAD_SIDE, "jpg")
    name = f"{'stand-in' if picture.scan.stand_in else 'picture'}-{picture.scan.id}.jpg"
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


def find_picture(door: Door, key: str) -> Picture:
    return public_picture(stores.catalogue(), door, key) or abort(404)


def send(picture: Picture, longest_side: int, form: Format) -> Response:
    return send_made(
        f"{picture.key} {longest_side} {form}",
        _MEDIA_TYPES[form],
        lambda: sized_picture(stores.data_folder(), picture, longest_side, form),
    )


def send_part(picture: Picture, region: str, size: str, rotation: str, file_name: str) -> Response:
    """Send the region, size and rotation that IIIF Image API parameters ask for."""
    rendering = iiif_requests.rendering(picture.size, region, size, rotation, file_name)

    def make() -> bytes:
        data, source = stores.data_folder(), source_of(picture)
        is_whole = rendering == Rendering((0, 0, *picture.size), rendering.size, form=rendering.form)
        if is_whole and rendering.form != "png" and rendering.size in _sizes_worth_keeping(picture):
            return derivatives.sized(data, source, rendering.size, rendering.form)
        return derivatives.rendered(data, source, rendering)

    return send_made(f"{picture.key} {rendering}", _MEDIA_TYPES[rendering.form], make)


def send_made(recipe: str, media_type: str, make: Callable[[], bytes]) -> Response:
    """Send `make()`, or a 304 if the client has it. `recipe` names all that decides the content."""
    tag = tag_for(recipe)
    headers = {"Cache-Control": FOR_ANY_CACHE, "ETag": f'"{tag}"'}
    if request.if_none_match.contains_weak(tag):
        return Response(status=304, headers=headers)
    with decoding():
        return Response(make(), headers=headers, content_type=media_type)


@contextmanager
def decoding() -> Iterator[None]:
    """Wrap a view's work on pixels. If it would wait behind another large picture, defer the request."""
    defer = request.environ.get(DEFER)
    try:
        with turns.without_waiting() if defer else nullcontext():
            yield
    except turns.BusyError:
        request.environ[DEFER]()
        abort(Response(status=503))  # the server discards this
    except ScanError as error:
        current_app.logger.warning("An original cannot be shown: %s", error)
        abort(503, _("This picture’s file is missing or damaged. The museum must restore it from a backup."))


def tag_for(recipe: str) -> str:
    return sha256(recipe.encode()).hexdigest()[:24]


def level_sizes(picture: Picture) -> list[Size]:
    """Return the sizes for info.json, smallest first. Some viewers assume that they match the levels."""
    levels = (tiling.reduced(picture.size, factor) for factor in reversed(tiling.factors(picture.size)))
    return [size for size in levels if max(size) <= LARGEST_SIDE]


def _sizes_worth_keeping(picture: Picture) -> list[Size]:
    """Return the whole-picture sizes to cache. The smallest level is a tile already."""
    return [
        *level_sizes(picture)[1:],
        *(fitted(picture.size, side) for side in (*LONGEST_SIDES, LARGEST_SIDE)),
    ]


@blueprint.app_template_global()
def picture_url(picture: Picture, longest_side: int, door: Door = "web") -> str:
    if doors.at_desk():  # where drafts are shown too
        return url_for("curate.pictures.sized", key=picture.key, longest_side=longest_side)
    return url_for("pictures.sized", door=door, key=picture.key, longest_side=longest_side)


@blueprint.app_template_global()
def picture_srcset(picture: Picture) -> str:
    side_by_width = {fitted(picture.size, side)[0]: side for side in reversed(LONGEST_SIDES)}
    return ", ".join(f"{picture_url(picture, side)} {width}w" for width, side in side_by_width.items())


def describe(picture: Picture | None, door: Door) -> dict[str, object] | None:
    """Serialize a picture for the game scripts, which append a size from `LONGEST_SIDES` to its URL."""
    if picture is None or not (picture.scan.on_kiosk if door == "kiosk" else picture.scan.on_web):
        return None
    return {
        "address": picture_url(picture, LONGEST_SIDES[0], door).rpartition("/")[0],
        "shape": round(picture.scan.width / picture.scan.height, 4),
        "alt": picture.scan.alt_text,
        "standIn": picture.scan.stand_in,
    }


@blueprint.app_template_global()
def download_url(picture: Picture) -> str | None:
    return url_for("pictures.download", key=picture.key) if picture.scan.downloadable else None


@blueprint.app_template_global()
def zoomable(picture: Picture, door: Door = "web") -> dict[str, object]:
    """Serialize a picture for the deep-zoom viewer."""
    if door == "web" and not doors.at_desk():
        tiles = url_for("iiif.service", key=picture.key)
    else:
        tiles = picture_url(picture, LONGEST_SIDES[0], door).rpartition("/")[0]
    return {"tiles": tiles, "width": picture.size[0], "height": picture.size[1], "alt": picture.scan.alt_text}


@blueprint.app_template_global()
def zoom_words() -> dict[str, str]:
    return {
        "zoomIn": _("Zoom in"),
        "zoomOut": _("Zoom out"),
        "whole": _("Whole picture"),
        "left": _("Look left"),
        "right": _("Look right"),
        "up": _("Look up"),
        "down": _("Look down"),
        "together": _("Move together"),
        "keys": _("Plus and minus zoom, the arrow keys move, and 0 shows the whole picture."),
        "failed": _("This picture cannot be shown just now."),
    }
