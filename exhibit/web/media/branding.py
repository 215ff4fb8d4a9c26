"""The museum's name and logo, available to every template."""

from flask import Blueprint, Response, abort, g, url_for

from exhibit.catalogue import settings
from exhibit.catalogue.settings import Museum
from exhibit.scans.decoder import Cut
from exhibit.scans.derivatives import get_derivative
from exhibit.web import db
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


@blueprint.app_template_global()
def get_logo_url() -> str | None:
    """Return the logo's URL, if there is a logo. It is always served on a white background."""
    return url_for("museum.logo", version=get_museum().logo[:16]) if get_museum().logo else None


@blueprint.get("/logo/<version>.webp")
def logo(version: str) -> Response:
    if version != get_museum().logo[:16]:
        abort(404)
    original = get_museum().logo
    return pictures.send_generated(
        original,
        "image/webp",
        lambda: get_derivative(db.get_data_folder(), original, Cut(), _LOGO_SIDE, "webp"),
    )
