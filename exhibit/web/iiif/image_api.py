"""A IIIF Image API 3.0 service for each public picture: level 2, or level 0 on the static site."""

from collections.abc import Iterator

from flask import Blueprint, Response, redirect, request
from flask.typing import ResponseReturnValue

from exhibit.catalogue.visibility import Picture
from exhibit.scans.geometry import Size
from exhibit.scans.tiles import tile_grid
from exhibit.scans.tiles.tile_grid import TILE_SIDE
from exhibit.web import audiences, json_ld, urls
from exhibit.web.iiif.params import MAX_IMAGE_SIDE
from exhibit.web.json_ld import Json
from exhibit.web.media import pictures

blueprint = Blueprint("iiif", __name__, url_prefix="/iiif")


_CONTEXT = "http://iiif.io/api/image/3/context.json"
_EXTRA_FEATURES = {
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
    return redirect(f"{get_service_url(pictures.get_picture_or_404('web', key))}/info.json", 303)


@blueprint.get("/<key>/info.json")
def info(key: str) -> Response:
    picture = pictures.get_picture_or_404("web", key)
    response = json_ld.build_response(
        _CONTEXT,
        {
            **describe_service(picture),
            "protocol": "http://iiif.io/api/image",
            "width": picture.size[0],
            "height": picture.size[1],
            "maxWidth": MAX_IMAGE_SIDE,
            "maxHeight": MAX_IMAGE_SIDE,
            "sizes": [
                {"width": width, "height": height} for width, height in pictures.list_level_sizes(picture)
            ],
            "tiles": [
                {
                    "width": TILE_SIDE,
                    "height": TILE_SIDE,
                    "scaleFactors": tile_grid.list_scale_factors(picture.size),
                }
            ],
            **({} if audiences.is_static_site() else _EXTRA_FEATURES),
        },
    )
    response.headers["Cache-Control"] = pictures.PUBLIC_CACHE_CONTROL
    return response


@blueprint.get("/<key>/<region>/<size>/<rotation>/<file_name>")
def image(key: str, **image_params: str) -> Response:
    return pictures.send_iiif_image(pictures.get_picture_or_404("web", key), **image_params)


def get_service_url(picture: Picture) -> str:
    return urls.build_public_url("iiif.service", key=picture.key)


def describe_service(picture: Picture) -> Json:
    level = "level0" if audiences.is_static_site() else "level2"
    return {"id": get_service_url(picture), "type": "ImageService3", "profile": level}


def choose_full_image(picture: Picture, longest_side: int | None = None) -> tuple[str, Size]:
    """Return the URL and size of the smallest listed JPEG of at least `longest_side`, or else the largest."""
    for width, height in pictures.list_level_sizes(picture):
        if longest_side and max(width, height) >= longest_side:
            return f"{get_service_url(picture)}/full/{width},{height}/0/default.jpg", (width, height)
    return f"{get_service_url(picture)}/full/max/0/default.jpg", tile_grid.fit_size(
        picture.size, MAX_IMAGE_SIDE
    )


def list_level0_paths(picture: Picture) -> Iterator[str]:
    """Yield the path of every image that a viewer may request from a level 0 service."""
    yield "full/max/0/default.jpg"
    for width, height in pictures.list_level_sizes(picture):  # the smallest is also the coarsest tile
        yield f"full/{width},{height}/0/default.jpg"
    for factor in tile_grid.list_scale_factors(picture.size)[:-1]:
        for tile in tile_grid.list_tiles(picture.size, factor):
            region = ",".join(map(str, (*tile.box[:2], *tile_grid.get_box_size(tile.box))))
            yield f"{region}/{tile.size[0]},{tile.size[1]}/0/default.jpg"
