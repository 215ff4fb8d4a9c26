"""The museum's name, and its logo or the exhibition's, available to every template."""

from flask import Blueprint, Response, abort, g, url_for

from exhibit.catalogue import settings
from exhibit.catalogue.records import Exhibition
from exhibit.catalogue.settings import Museum
from exhibit.gallery import exhibitions
from exhibit.scans.decoder import Cut
from exhibit.scans.derivatives import get_derivative
from exhibit.web import audiences, db
from exhibit.web.current_exhibition import get_current_exhibition
from exhibit.web.media import pictures

blueprint = Blueprint("museum", __name__)

_LOGO_SIDE = 480


@blueprint.app_template_global()
def get_museum() -> Museum:
    """Return the museum's settings, read once for each request."""
    if "museum" not in g:
        g.museum = settings.read(db.get_catalogue(), Museum)
    museum_settings: Museum = g.museum
    return museum_settings


def get_logo() -> str:
    """Return the checksum of the current exhibition's logo, or else of the museum's, or a blank."""
    exhibition = get_current_exhibition()
    return (exhibition and exhibition.logo) or get_museum().logo


@blueprint.app_template_global()
def get_logo_url(checksum: str | None = None) -> str | None:
    """Return the URL of this logo, or else the current one, if there is one. It is served on white."""
    checksum = get_logo() if checksum is None else checksum
    endpoint = "curate.pictures.logo" if audiences.is_desk_request() else "museum.logo"
    return url_for(endpoint, version=checksum[:16]) if checksum else None


@blueprint.get("/logo/<version>.webp")
def logo(version: str) -> Response:
    response = send_logo(version, exhibitions.list_open_exhibitions(db.get_catalogue()))
    if version != get_museum().logo[:16]:
        response.headers["Cache-Control"] = "no-cache"  # its exhibition may close at any time
    return response


def send_logo(version: str, allowed: list[Exhibition]) -> Response:
    """Send a logo, if it is the museum's or that of one of these exhibitions."""
    logos = (get_museum().logo, *(each.logo for each in allowed))
    original = next((each for each in logos if each[:16] == version), None) or abort(404)
    return pictures.send_generated(
        original,
        "image/webp",
        lambda: get_derivative(db.get_data_folder(), original, Cut(), _LOGO_SIDE, "webp"),
    )
