"""Reading the region, size, rotation, quality and format of a IIIF Image API 3.0 request."""

import re
from typing import NoReturn

from flask import abort

from exhibit.scans.derivatives import Format, Quality, Rendering
from exhibit.scans.tiling import Box, Size, size_of
from exhibit.web.language import gettext as _

LARGEST_SIDE = 3000

_WHOLE = "([0-9]{1,10})"
_DECIMAL = r"([0-9]{1,10}(?:\.[0-9]{1,20})?)"
_PIXEL_REGION = re.compile(",".join([_WHOLE] * 4))
_PERCENT_REGION = re.compile("pct:" + ",".join([_DECIMAL] * 4))
_SIDES = re.compile(f"{_WHOLE}?,{_WHOLE}?")
_WITHIN = re.compile(f"!{_WHOLE},{_WHOLE}")
_PERCENT = re.compile(f"pct:{_DECIMAL}")
_ROTATION = re.compile(r"(!?)(0|90|180|270|360)(?:\.0+)?")
_QUALITIES: dict[str, Quality] = {"default": "color", "color": "color", "gray": "gray", "bitonal": "bitonal"}
_FORMATS: dict[str, Format] = {"jpg": "jpg", "png": "png", "webp": "webp"}


def rendering(whole: Size, region: str, size: str, rotation: str, file_name: str) -> Rendering:
    """What is being asked for. A request that cannot be met ends here, with 400 and the reason."""
    box = _region(whole, region)
    turned = _ROTATION.fullmatch(rotation) or _refuse(_("The rotation must be 0, 90, 180 or 270."))
    quality, _dot, form = file_name.rpartition(".")
    if quality not in _QUALITIES:
        _refuse(_("The quality must be default, color, gray or bitonal."))
    if form not in _FORMATS:
        _refuse(_("The format must be jpg, png or webp."))
    shown_at = _size(size_of(box), size)
    return Rendering(
        box, shown_at, bool(turned[1]), int(turned[2]) % 360, _QUALITIES[quality], _FORMATS[form]
    )


def _region(whole: Size, text: str) -> Box:
    width, height = whole
    if text == "full":
        return 0, 0, width, height
    if text == "square":
        side = min(whole)
        left, top = (width - side) // 2, (height - side) // 2
        return left, top, left + side, top + side
    if found := _PIXEL_REGION.fullmatch(text):
        left, top, across, down = map(int, found.groups())
    elif found := _PERCENT_REGION.fullmatch(text):
        shares = zip(found.groups(), whole * 2, strict=True)
        left, top, across, down = (round(float(share) * side / 100) for share, side in shares)
    else:
        _refuse(_("The region must be full, square, x,y,w,h or pct:x,y,w,h."))
    if left >= width or top >= height or not across or not down:
        _refuse(_("The region holds none of the picture."))
    return left, top, min(left + across, width), min(top + down, height)


def _size(region: Size, text: str) -> Size:
    may_enlarge, text = text.startswith("^"), text.removeprefix("^")
    width, height = region
    largest_scale = LARGEST_SIDE / max(region)
    if text == "max":
        size = _scaled(region, largest_scale if may_enlarge else min(1, largest_scale))
    elif found := _PERCENT.fullmatch(text):
        size = _scaled(region, float(found[1]) / 100)
    elif found := _WITHIN.fullmatch(text):
        size = _scaled(region, min(int(found[1]) / width, int(found[2]) / height, largest_scale))
    elif (found := _SIDES.fullmatch(text)) and found[1] and found[2]:
        size = int(found[1]), int(found[2])
    elif found and (found[1] or found[2]):
        size = _scaled(region, int(found[1]) / width if found[1] else int(found[2]) / height)
    else:
        _refuse(_("The size must be one of “max”, “w,”, “,h”, “w,h”, “!w,h” and “pct:n”."))
    if 0 in size:
        _refuse(_("The size is less than one pixel."))
    if not may_enlarge and (size[0] > width or size[1] > height):
        _refuse(_("The size is larger than the region. Put ^ before it to enlarge."))
    if max(size) > LARGEST_SIDE:
        _refuse(_("Neither side may be more than %(most)s pixels.", most=LARGEST_SIDE))
    return size


def _scaled(region: Size, scale: float) -> Size:
    """A thin strip keeps one pixel of thickness, unless nothing is left of its length either."""
    least = min(1, round(max(region) * scale))
    return max(least, round(region[0] * scale)), max(least, round(region[1] * scale))


def _refuse(reason: str) -> NoReturn:
    abort(400, reason)
