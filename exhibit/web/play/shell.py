"""The single HTML page in which the game screens run, and the settings passed to its script."""

from typing import Literal

from flask import Blueprint, render_template, url_for

from exhibit.gallery.tables.set_up import CHARACTERS
from exhibit.scans.derivatives import LONGEST_SIDES
from exhibit.web import audiences, urls
from exhibit.web.current_exhibition import get_named_slug
from exhibit.web.i18n import language, routing
from exhibit.web.i18n.language import gettext as _
from exhibit.web.media import pictures
from exhibit.web.media.assets import get_asset_url
from exhibit.web.play.edition import serialize_edition
from exhibit.web.play.messages import get_screen_messages
from exhibit.web.play.narrators.base import get_character_name
from exhibit.web.play.staff import serialize_kiosk_settings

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
        "language": language.get_html_tag(),
        "root": url_for("play.shell.page"),
        "exhibition": get_named_slug(),
        "collection": url_for("browse.collection.page"),
        "title": _("Come and play!"),
        "conduct": serialize_kiosk_settings(),
        "zoomWords": pictures.get_zoom_messages(),
        "words": get_screen_messages(),
    }


def serialize_languages() -> list[dict[str, str]]:
    return [
        {
            "tag": language.get_html_tag(code),
            "name": language.get_native_name(code),
            "root": url_for("play.shell.page", language=code),
        }
        for code in routing.list_enabled_languages()
    ]


def render_shell(
    place: Literal["kiosk", "online"], *, desk: str | None = None, **extra_settings: object
) -> str:
    """Render the page. In a curator's trial, `desk` is the URL that leads back to the desk."""
    settings = {
        "atKiosk": place == "kiosk",
        "isUnattended": place == "kiosk" and not audiences.is_desk_request(),
        "script": get_asset_url("js/main.js"),
        **serialize_edition(),
        "canInvite": place == "online" or urls.is_reachable_by_phones(),
        "characters": [{"character": name, "name": get_character_name(name)} for name in CHARACTERS],
        "pictureSizes": LONGEST_SIDES,
        "languages": serialize_languages(),
        **worded(),
    } | extra_settings
    return render_template("kiosk/shell.html", place=place, desk=desk, settings=settings)
