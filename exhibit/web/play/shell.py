"""The single HTML page in which the game screens run, and the settings passed to its script."""

from typing import Literal

from flask import Blueprint, render_template, url_for

from exhibit.gallery import exhibits
from exhibit.gallery.deck import FEWEST_SEATS
from exhibit.gallery.seating import CHARACTERS
from exhibit.scans.derivatives import LONGEST_SIDES
from exhibit.web import doors, language, language_addresses, pictures, stores
from exhibit.web.assets import asset
from exhibit.web.language import gettext as _
from exhibit.web.play.screen_words import character_name, screen_words
from exhibit.web.play.staff import describe_conduct

blueprint = Blueprint("shell", __name__)


@blueprint.get("")
def page() -> str:
    return render_shell("online")


@blueprint.get("/join/<invitation>")
def join(invitation: str) -> str:
    """Serve an invitation's page. Its script takes the seat, so that a link preview cannot."""
    return render_shell("online", invitation=invitation)


@blueprint.get("/words")
def worded() -> dict[str, object]:
    """Return the settings that depend on the language, so that a screen can switch without reloading."""
    return {
        "language": language.tag(),
        "root": url_for("play.shell.page"),
        "collection": url_for("browse.collection.page"),
        "title": _("Come and play!"),
        "conduct": describe_conduct(),
        "zoomWords": pictures.zoom_words(),
        "words": screen_words(),
    }


def describe_languages() -> list[dict[str, str]]:
    return [
        {
            "tag": language.tag(code),
            "name": language.own_name(code),
            "root": url_for("play.shell.page", language=code),
        }
        for code in language_addresses.offered()
    ]


def render_shell(
    place: Literal["kiosk", "online"], *, desk: str | None = None, **extra_settings: object
) -> str:
    """Render the page. In a curator's trial, `desk` is the URL that leads back to the desk."""
    settings = {
        "atKiosk": place == "kiosk",
        "isUnattended": place == "kiosk" and not doors.at_desk(),
        "script": asset("js/main.js"),
        "edition": exhibits.edition(stores.catalogue(), stores.data_folder()),
        "canInvite": place == "online" or doors.phones_can_reach_us(),
        "fewestSeats": FEWEST_SEATS,
        "characters": [{"character": name, "name": character_name(name)} for name in CHARACTERS],
        "pictureSizes": LONGEST_SIDES,
        "languages": describe_languages(),
        **worded(),
    } | extra_settings
    return render_template("kiosk/shell.html", place=place, desk=desk, settings=settings)
