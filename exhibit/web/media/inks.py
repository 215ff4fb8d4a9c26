"""Routes and URLs for a picture's simulated inks. They follow the picture's own terms."""

from contextlib import suppress
from typing import Literal, NamedTuple

import msgspec
from flask import Blueprint, Response, abort, url_for

from exhibit.catalogue.visibility import Audience, Picture
from exhibit.gallery.sized_pictures import get_source
from exhibit.scans.decoder import ScanError
from exhibit.scans.inks import prints
from exhibit.scans.inks.colour_names import ColourName
from exhibit.web import audiences, db
from exhibit.web.i18n.language import gettext as _
from exhibit.web.media import pictures

blueprint = Blueprint("inks", __name__, url_prefix="/pictures/<any(kiosk, web):audience>/<key>")

PrintKind = Literal["plate", "stage"]


class ShownInk(NamedTuple):
    name: str  # translated
    colour: str  # as #rrggbb
    plate_url: str  # this ink alone, on white
    stage_url: str  # the card once this ink is on it


@blueprint.get("/inks.json")
def separation(audience: Audience, key: str) -> Response:
    return pictures.send_to_audience(audience, key, send_separation)


@blueprint.get("/<any(plate, stage):kind>-<int:number>.webp")
def printed(audience: Audience, key: str, kind: PrintKind, number: int) -> Response:
    return pictures.send_to_audience(audience, key, lambda picture: send_print(picture, kind, number))


def send_separation(picture: Picture) -> Response:
    return pictures.send_generated(
        f"{picture.key} inks {prints.VERSION}",
        "application/json",
        lambda: msgspec.json.encode(prints.get_separation(db.get_data_folder(), get_source(picture))),
    )


def send_print(picture: Picture, kind: PrintKind, number: int) -> Response:
    def make() -> bytes:
        data, source = db.get_data_folder(), get_source(picture)
        if not 1 <= number <= len(prints.get_separation(data, source).inks):
            abort(404)
        return (prints.get_plate if kind == "plate" else prints.get_stage)(data, source, number)

    return pictures.send_generated(f"{picture.key} {kind} {number} {prints.VERSION}", "image/webp", make)


@blueprint.app_template_global()
def list_inks(picture: Picture) -> list[ShownInk]:
    """List a picture's inks for a web page, in the order of printing, or none if its file is damaged.

    Each print fits within `prints.PRINT_SIDE`. Say beside them that they are a simulation.
    """

    def build_url(kind: PrintKind, number: int) -> str:
        if audiences.is_desk_request():
            return url_for("curate.pictures.printed", key=picture.key, kind=kind, number=number)
        return url_for("inks.printed", audience="web", key=picture.key, kind=kind, number=number)

    with pictures.decoding(), suppress(ScanError):
        inks, names = prints.get_separation(db.get_data_folder(), get_source(picture)).inks, get_ink_names()
        return [
            ShownInk(
                names[ink.name], f"#{bytes(ink.colour).hex()}", build_url("plate", n), build_url("stage", n)
            )
            for n, ink in enumerate(inks, start=1)
        ]
    return []


def get_ink_names() -> dict[ColourName, str]:
    return {
        "yellow": _("yellow"),
        "orange": _("orange"),
        "pink": _("pink"),
        "red": _("red"),
        "purple": _("purple"),
        "light blue": _("light blue"),
        "blue": _("blue"),
        "green": _("green"),
        "brown": _("brown"),
        "grey": _("grey"),
        "black": _("black"),
    }
