"""A look as a style sheet, since the Content Security Policy forbids inline styles.

Its URL spells out the look and names no exhibition, so it tells nobody anything that they did not know.
"""

import re
from dataclasses import astuple
from hashlib import sha256

from flask import Blueprint, Response, abort, url_for

from exhibit.gallery.look import THEMES, TYPEFACES, Look, derive_colours
from exhibit.web.current_exhibition import get_current_exhibition

blueprint = Blueprint("look", __name__)

_NAME = re.compile(f"({'|'.join(THEMES)})-({'|'.join(TYPEFACES)}|)" + "-([0-9A-F]{6}|)" * 3)


@blueprint.app_template_global()
def get_look(*, is_plain: bool = False) -> Look:
    """Return this request's look. The plain one needs no catalogue, so an error page can have it."""
    return Look.from_exhibition(None if is_plain else get_current_exhibition())


@blueprint.app_template_global()
def get_look_url(look: Look) -> str:
    name = "-".join(astuple(look)).replace("#", "")
    return url_for("look.sheet", version=_compute_version(look), name=name)


def serialize_look() -> dict[str, str]:
    """Return what a running screen needs to take up this request's look."""
    look = get_look()
    return {"theme": look.theme, "styleSheet": get_look_url(look)}


@blueprint.get("/look/<version>/<name>.css")
def sheet(version: str, name: str) -> Response:
    theme, typeface, *colours = (_NAME.fullmatch(name) or abort(404)).groups()
    look = Look(theme, typeface, *(colour and f"#{colour}" for colour in colours))
    response = Response(_build_css(look), mimetype="text/css")
    if version == _compute_version(look):
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response


def _build_css(look: Look) -> str:
    typeface = look.shown_typeface
    variables = derive_colours(look) | {"display": f"{typeface.title()}, {TYPEFACES[typeface]}"}
    if look.background_colour:
        variables["wall-rays"] = "none"  # they are drawn in the theme's own yellow
    return ":root {\n" + "".join(f"  --{name}: {value};\n" for name, value in variables.items()) + "}\n"


def _compute_version(look: Look) -> str:
    return sha256(_build_css(look).encode()).hexdigest()[:12]
