"""Routes and URLs for pictures. Each route checks that its picture may be shown before reading the cache."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from hashlib import sha256

from flask import Blueprint, Response, abort, current_app, request, url_for

from exhibit.catalogue.records.objects import CURVED_SHAPES
from exhibit.catalogue.visibility import Audience, Picture, find_public_picture
from exhibit.gallery.sized_pictures import get_source, render_curved_picture, render_sized_picture
from exhibit.scans import cache, decode_lock, derivatives
from exhibit.scans.decoder import ScanError
from exhibit.scans.derivatives import LONGEST_SIDES, Format, Rendering
from exhibit.scans.geometry import Size
from exhibit.scans.tiles import tile_grid
from exhibit.scans.tiles.tile_grid import fit_size
from exhibit.web import audiences, db
from exhibit.web.i18n.language import gettext as _
from exhibit.web.iiif import params
from exhibit.web.iiif.params import MAX_IMAGE_SIDE

blueprint = Blueprint("pictures", __name__)

# A callable in the WSGI environ, with which a view asks the server to run its request again later.
DEFER = "exhibit.defer"
# An hour and no longer, so that a withdrawal takes hold.
PUBLIC_CACHE_CONTROL = "public, max-age=3600"
_PRIVATE_CACHE_CONTROL = "private, max-age=3600"  # a shared cache would hand it to the web
_MEDIA_TYPES = {"jpg": "image/jpeg", "png": "image/png", "webp": "image/webp"}
_MAX_DOWNLOAD_SIDE = 5000


@blueprint.get("/pictures/<any(kiosk, web):audience>/<key>/<int:longest_side>.webp")
@blueprint.get("/pictures/<any(kiosk, web):audience>/<key>/<any(oval, round):shape>-<int:longest_side>.webp")
def sized(audience: Audience, key: str, longest_side: int, shape: str = "") -> Response:
    if longest_side not in LONGEST_SIDES:
        abort(404)
    return send_to_audience(audience, key, lambda picture: send_webp(picture, longest_side, shape))


@blueprint.get("/pictures/kiosk/<key>/<region>/<size>/<rotation>/<file_name>")
def part_for_kiosk(key: str, **params: str) -> Response:
    if audiences.get_audience() != "kiosk":
        abort(404)
    response = send_iiif_image(get_picture_or_404("kiosk", key), **params)
    response.headers["Cache-Control"] = _PRIVATE_CACHE_CONTROL
    return response


@blueprint.get("/pictures/download/<key>.jpg")
def download(key: str) -> Response:
    picture = get_picture_or_404("web", key)
    if not picture.scan.downloadable:
        abort(404)
    response = send_resized(picture, _MAX_DOWNLOAD_SIDE, "jpg")
    name = f"{'stand-in' if picture.scan.stand_in else 'picture'}-{picture.scan.id}.jpg"
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


def get_picture_or_404(audience: Audience, key: str) -> Picture:
    return find_public_picture(db.get_catalogue(), audience, key) or abort(404)


def send_to_audience(audience: Audience, key: str, send: Callable[[Picture], Response]) -> Response:
    """Send something made from a picture, if this request may see what its URL's audience may."""
    if audience not in ("web", audiences.get_audience()):
        abort(404)
    response = send(get_picture_or_404(audience, key))
    if audience == "kiosk":
        response.headers["Cache-Control"] = _PRIVATE_CACHE_CONTROL
    return response


def send_webp(picture: Picture, longest_side: int, shape: str) -> Response:
    """Send a picture whole or, given a curved `shape`, with transparent corners."""
    if not shape:
        return send_resized(picture, longest_side, "webp")
    return send_generated(
        f"{picture.key} {longest_side} {shape}",
        _MEDIA_TYPES["webp"],
        lambda: render_curved_picture(db.get_data_folder(), picture, longest_side, shape),
    )


def send_resized(picture: Picture, longest_side: int, form: Format) -> Response:
    return send_generated(
        f"{picture.key} {longest_side} {form}",
        _MEDIA_TYPES[form],
        lambda: render_sized_picture(db.get_data_folder(), picture, longest_side, form),
    )


def send_iiif_image(picture: Picture, region: str, size: str, rotation: str, file_name: str) -> Response:
    """Send the region, size and rotation that IIIF Image API parameters ask for."""
    rendering = params.parse_rendering(picture.size, region, size, rotation, file_name)

    def make() -> bytes:
        data, source = db.get_data_folder(), get_source(picture)
        is_whole = rendering == Rendering((0, 0, *picture.size), rendering.size, form=rendering.form)
        if is_whole and rendering.form != "png" and rendering.size in _list_cached_sizes(picture):
            return derivatives.get_at_size(data, source, rendering.size, rendering.form)
        return derivatives.render_region(data, source, rendering)

    return send_generated(f"{picture.key} {rendering}", _MEDIA_TYPES[rendering.form], make)


def send_generated(recipe: str, media_type: str, make: Callable[[], bytes]) -> Response:
    """Send `make()`, or a 304 if the client has it. `recipe` names all that decides the content."""
    tag = compute_etag(recipe)
    headers = {"Cache-Control": PUBLIC_CACHE_CONTROL, "ETag": f'"{tag}"'}
    if request.if_none_match.contains_weak(tag):
        return Response(status=304, headers=headers)
    with decoding():
        return Response(make(), headers=headers, content_type=media_type)


@contextmanager
def decoding() -> Iterator[None]:
    """Wrap a view's work on pixels. If it would wait behind another large picture, defer the request."""
    defer = request.environ.get(DEFER)
    try:
        with decode_lock.without_waiting() if defer else nullcontext():
            yield
    except decode_lock.BusyError:
        request.environ[DEFER]()
        abort(Response(status=503))  # the server discards this
    except ScanError as error:
        current_app.logger.warning("An original cannot be shown: %s", error)
        abort(503, _("This picture’s file is missing or damaged. The museum must restore it from a backup."))


def compute_etag(recipe: str) -> str:
    return sha256(f"{cache.VERSION} {recipe}".encode()).hexdigest()[:24]


def list_level_sizes(picture: Picture) -> list[Size]:
    """Return the sizes for info.json, smallest first. Some viewers assume that they match the levels."""
    levels = (
        tile_grid.reduce_size(picture.size, factor)
        for factor in reversed(tile_grid.list_scale_factors(picture.size))
    )
    return [size for size in levels if max(size) <= MAX_IMAGE_SIDE]


def _list_cached_sizes(picture: Picture) -> list[Size]:
    """Return the whole-picture sizes to cache. The smallest level is a tile already."""
    return [
        *list_level_sizes(picture)[1:],
        *(fit_size(picture.size, side) for side in (*LONGEST_SIDES, MAX_IMAGE_SIDE)),
    ]


@blueprint.app_template_global()
def get_picture_url(
    picture: Picture, longest_side: int, audience: Audience = "web", *, shaped: bool = False
) -> str:
    """Return the URL of the whole picture or, with `shaped`, of the card cut to its shape."""
    shape = picture.card_shape if shaped and picture.card_shape in CURVED_SHAPES else None
    if audiences.is_desk_request():  # where drafts are shown too
        return url_for("curate.pictures.sized", key=picture.key, longest_side=longest_side, shape=shape)
    return url_for(
        "pictures.sized", audience=audience, key=picture.key, longest_side=longest_side, shape=shape
    )


@blueprint.app_template_global()
def build_picture_srcset(picture: Picture, *, shaped: bool) -> str:
    side_by_width = {fit_size(picture.size, side)[0]: side for side in reversed(LONGEST_SIDES)}
    return ", ".join(
        f"{get_picture_url(picture, side, shaped=shaped)} {width}w" for width, side in side_by_width.items()
    )


def serialize_picture(picture: Picture | None, audience: Audience) -> dict[str, object] | None:
    """Serialize a picture for the game scripts, which append a size from `LONGEST_SIDES` to its URL."""
    if picture is None or not (picture.scan.on_kiosk if audience == "kiosk" else picture.scan.on_web):
        return None
    return {
        "address": get_picture_url(picture, LONGEST_SIDES[0], audience).rpartition("/")[0],
        "shape": round(picture.scan.width / picture.scan.height, 4),
        "cardShape": picture.card_shape,
        "alt": picture.scan.alt_text,
        "standIn": picture.scan.stand_in,
    }


@blueprint.app_template_global()
def get_download_url(picture: Picture) -> str | None:
    return url_for("pictures.download", key=picture.key) if picture.scan.downloadable else None


@blueprint.app_template_global()
def build_zoom_source(picture: Picture, audience: Audience = "web") -> dict[str, object]:
    """Serialize a picture for the deep-zoom viewer."""
    if audience == "web" and not audiences.is_desk_request():
        tiles = url_for("iiif.service", key=picture.key)
    else:
        tiles = get_picture_url(picture, LONGEST_SIDES[0], audience).rpartition("/")[0]
    return {"tiles": tiles, "width": picture.size[0], "height": picture.size[1], "alt": picture.scan.alt_text}


@blueprint.app_template_global()
def get_zoom_messages() -> dict[str, str]:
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
