"""A IIIF Image API 3.0 service for each public picture: level 2, or level 0 on the static site."""

from collections.abc import Iterator

from flask import Blueprint, Response, jsonify, redirect, request
from flask.typing import ResponseReturnValue

from exhibit.catalogue.showing import Picture
from exhibit.scans import tiling
from exhibit.scans.tiling import TILE_SIDE, Size
from exhibit.web import doors, pictures
from exhibit.web.iiif_requests import LARGEST_SIDE

blueprint = Blueprint("iiif", __name__, url_prefix="/iiif")

Json = dict[str, object]

_CONTEXT = "http://iiif.io/api/image/3/context.json"
_BEYOND_LEVEL_2 = {
    "extraFormats": ["webp"],
    "extraQualities": ["color", "gray", "bitonal"],
    "extraFeatures": ["mirroring", "sizeUpscaling"],
}


@blueprint.after_request
def allow_any_origin(response: Response) -> Response:
    response.headers["Access-Control-Allow-Origin"] = "*"
    if request.method == "OPTIONS":  # a browser sends a preflight if Accept names a profile
        response.headers["Access-Control-Allow-Headers"] = "*"
    return response


@blueprint.get("/<key>", endpoint="service")
def to_info(key: str) -> ResponseReturnValue:
    return redirect(f"{service_url(pictures.find_picture('web', key))}/info.json", 303)


@blueprint.get("/<key>/info.json")
def info(key: str) -> Response:
    picture = pictures.find_picture("web", key)
    response = jsonify(
        {
            "@context": _CONTEXT,
            **service(picture),
            "protocol": "http://iiif.io/api/image",
            "width": picture.size[0],
            "height": picture.size[1],
            "maxWidth": LARGEST_SIDE,
            "maxHeight": LARGEST_SIDE,
            "sizes": [{"width": width, "height": height} for width, height in pictures.level_sizes(picture)],
            "tiles": [
                {"width": TILE_SIDE, "height": TILE_SIDE, "scaleFactors": tiling.factors(picture.size)}
            ],
            **({} if doors.in_static_copy() else _BEYOND_LEVEL_2),
        }
    )
    if "application/ld+json" in request.headers.get("Accept", ""):
        response.content_type = f'application/ld+json;profile="{_CONTEXT}"'
    response.vary.add("Accept")
    response.headers["Cache-Control"] = pictures.FOR_ANY_CACHE
    return response


@blueprint.get("/<key>/<region>/<size>/<rotation>/<file_name>")
def image(key: str, **image_params: str) -> Response:
    return pictures.send_part(pictures.find_picture("web", key), **image_params)


def service_url(picture: Picture) -> str:
    return doors.public_address("iiif.service", key=picture.key)


def service(picture: Picture) -> Json:
    level = "level0" if doors.in_static_copy() else "level2"
    return {"id": service_url(picture), "type": "ImageService3", "profile": level}


def whole_image(picture: Picture, longest_side: int | None = None) -> tuple[str, Size]:
    """Return the URL and size of the smallest listed JPEG of at least `longest_side`, or else the largest."""
    for width, height in pictures.level_sizes(picture):
        if longest_side and max(width, height) >= longest_side:
            return f"{service_url(picture)}/full/{width},{height}/0/default.jpg", (width, height)
    return f"{service_url(picture)}/full/max/0/default.jpg", tiling.fitted(picture.size, LARGEST_SIDE)


def level0_paths(picture: Picture) -> Iterator[str]:
    """Yield the path of every image that a viewer may request from a level 0 service."""
    yield "full/max/0/default.jpg"
    for width, height in pictures.level_sizes(picture):  # the smallest is also the coarsest tile
        yield f"full/{width},{height}/0/default.jpg"
    for factor in tiling.factors(picture.size)[:-1]:
        for tile in tiling.tiles_in(picture.size, factor):
            region = ",".join(map(str, (*tile.box[:2], *tiling.size_of(tile.box))))
            yield f"{region}/{tile.size[0]},{tile.size[1]}/0/default.jpg"
