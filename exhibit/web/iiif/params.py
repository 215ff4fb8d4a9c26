"""Parse the region, size, rotation, quality and format of a IIIF Image API 3.0 request."""

import re
from typing import NoReturn

from flask import abort

from exhibit.scans.derivatives import Format, Quality, Rendering
from exhibit.scans.geometry import Box, Size
from exhibit.scans.tiles.tile_grid import get_box_size
from exhibit.web.i18n.language import gettext as _

MAX_IMAGE_SIDE = 3000

_INTEGER = "([0-9]{1,10})"
_DECIMAL = r"([0-9]{1,10}(?:\.[0-9]{1,20})?)"
_PIXEL_REGION = re.compile(",".join([_INTEGER] * 4))
_PERCENT_REGION = re.compile("pct:" + ",".join([_DECIMAL] * 4))
_WIDTH_HEIGHT = re.compile(f"{_INTEGER}?,{_INTEGER}?")
_BEST_FIT = re.compile(f"!{_INTEGER},{_INTEGER}")
_PERCENT = re.compile(f"pct:{_DECIMAL}")
_ROTATION = re.compile(r"(!?)(0|90|180|270|360)(?:\.0+)?")
_QUALITIES: dict[str, Quality] = {"default": "color", "color": "color", "gray": "gray", "bitonal": "bitonal"}
_FORMATS: dict[str, Format] = {"jpg": "jpg", "png": "png", "webp": "webp"}


def parse_rendering(full_size: Size, region: str, size: str, rotation: str, file_name: str) -> Rendering:
    """Parse the request's parameters, or abort with 400 and the reason."""
    box = _parse_region(full_size, region)
    rotation_match = _ROTATION.fullmatch(rotation) or _abort_bad_request(
        _("The rotation must be 0, 90, 180 or 270.")
    )
    quality, _dot, image_format = file_name.rpartition(".")
    if quality not in _QUALITIES:
        _abort_bad_request(_("The quality must be default, color, gray or bitonal."))
    if image_format not in _FORMATS:
        _abort_bad_request(_("The format must be jpg, png or webp."))
    output_size = _parse_size(get_box_size(box), size)
    return Rendering(
        box,
        output_size,
        bool(rotation_match[1]),
        int(rotation_match[2]) % 360,
        _QUALITIES[quality],
        _FORMATS[image_format],
    )


def _parse_region(full_size: Size, text: str) -> Box:
    width, height = full_size
    if text == "full":
        return 0, 0, width, height
    if text == "square":
        side = min(full_size)
        left, top = (width - side) // 2, (height - side) // 2
        return left, top, left + side, top + side
    if match := _PIXEL_REGION.fullmatch(text):
        left, top, region_width, region_height = map(int, match.groups())
    elif match := _PERCENT_REGION.fullmatch(text):
        percentages = zip(match.groups(), full_size * 2, strict=True)
        left, top, region_width, region_height = (
            round(float(percent) * side / 100) for percent, side in percentages
        )
    else:
        _abort_bad_request(_("The region must be full, square, x,y,w,h or pct:x,y,w,h."))
    if left >= width or top >= height or not region_width or not region_height:
        _abort_bad_request(_("The region holds none of the picture."))
    return left, top, min(left + region_width, width), min(top + region_height, height)


def _parse_size(region: Size, text: str) -> Size:
    may_enlarge, text = text.startswith("^"), text.removeprefix("^")
    width, height = region
    max_scale = MAX_IMAGE_SIDE / max(region)
    if text == "max":
        size = _scale_size(region, max_scale if may_enlarge else min(1, max_scale))
    elif match := _PERCENT.fullmatch(text):
        size = _scale_size(region, float(match[1]) / 100)
    elif match := _BEST_FIT.fullmatch(text):
        size = _scale_size(region, min(int(match[1]) / width, int(match[2]) / height, max_scale))
    elif (match := _WIDTH_HEIGHT.fullmatch(text)) and match[1] and match[2]:
        size = int(match[1]), int(match[2])
    elif match and (match[1] or match[2]):
        size = _scale_size(region, int(match[1]) / width if match[1] else int(match[2]) / height)
    else:
        _abort_bad_request(_("The size must be one of “max”, “w,”, “,h”, “w,h”, “!w,h” and “pct:n”."))
    if 0 in size:
        _abort_bad_request(_("The size is less than one pixel."))
    if not may_enlarge and (size[0] > width or size[1] > height):
        _abort_bad_request(_("The size is larger than the region. Put ^ before it to enlarge."))
    if max(size) > MAX_IMAGE_SIDE:
        _abort_bad_request(_("Neither side may be more than %(most)s pixels.", most=MAX_IMAGE_SIDE))
    return size


def _scale_size(region: Size, scale: float) -> Size:
    """Scale a size, keeping each side at least one pixel unless both round to zero."""
    min_side = min(1, round(max(region) * scale))
    return max(min_side, round(region[0] * scale)), max(min_side, round(region[1] * scale))


def _abort_bad_request(reason: str) -> NoReturn:
    abort(400, reason)
