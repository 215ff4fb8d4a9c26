"""A step's picture and box, as the text that the editor's form holds."""

import re
from typing import get_args

from exhibit.catalogue.records import Detail, PictureView, Region, build_validated
from exhibit.errors import ExhibitError

_ID = "[1-9][0-9]{0,14}"
_PLACE = re.compile(f"({_ID})/({_ID})?/({'|'.join(get_args(PictureView))})/([0-9]{{1,6}})/(.{{0,64}})")
_NUMBER = re.compile(r"[0-9]{1,3}(\.[0-9]*)?|\.[0-9]+")
_DECIMALS = 6


def format_place(detail: Detail) -> str:
    """Return all of a detail but its box. It keeps `chosen_on`, so saving a form confirms no picture."""
    return f"{detail.object_id}/{detail.part_id or ''}/{detail.view}/{detail.index}/{detail.chosen_on}"


def parse_place(text: str) -> Detail | None:
    if not (match := _PLACE.fullmatch(text)):
        return None
    values = zip(("object_id", "part_id", "view", "index", "chosen_on"), match.groups(), strict=True)
    return build_validated(Detail, dict(values))


def format_box(region: Region | None) -> str:
    return ", ".join(f"{share * 100:.{_DECIMALS - 2}f}".rstrip("0").rstrip(".") for share in region or ())


def parse_box(text: str) -> Region | None:
    """Read left, top, width and height in per cent. Blank means the whole picture."""
    words = re.findall(r"[^\s,;%]+", text)
    if not words:
        return None
    if len(words) != len(Region._fields) or not all(map(_NUMBER.fullmatch, words)):
        raise ExhibitError("Give four numbers from 0 to 100, such as 10, 20, 50, 30.5.")
    box = Region(*(round(float(word) / 100, _DECIMALS) for word in words))
    if not (box.width and box.height):
        raise ExhibitError("The width and height, the last two numbers, must be more than 0.")
    if round(max(box.x + box.width, box.y + box.height), _DECIMALS) > 1:
        raise ExhibitError("The box runs off the picture. Move it, or make it smaller.")
    return box


def parse_ids(text: str) -> list[int]:
    return list(dict.fromkeys(int(word) for word in text.split() if re.fullmatch(_ID, word)))


def format_ids(ids: list[int] | tuple[int, ...]) -> str:
    return " ".join(map(str, ids))
