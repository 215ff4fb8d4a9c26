"""Style sheets, scripts and fonts, served under a URL that changes whenever any of them does."""

from functools import cache
from hashlib import sha256
from importlib import resources as package_files
from pathlib import Path

from flask import Blueprint, Response, abort, url_for

from exhibit import resources
from exhibit.scans.fonts import FONTS

blueprint = Blueprint("assets", __name__)

# Stated here because Windows takes these from its registry, where scripts are often "text/plain".
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}


@cache
def _load_files() -> dict[str, bytes]:
    own = sorted(path for path in resources.STATIC.rglob("*") if path.suffix in _MEDIA_TYPES)
    return {
        **{path.relative_to(resources.STATIC).as_posix(): path.read_bytes() for path in own},
        **{f"fonts/{name}.ttf": font.read() for name, font in FONTS.items()},
        "leaflet/leaflet.js": package_files.files("xstatic.pkg.leaflet")
        .joinpath("data/leaflet.js")
        .read_bytes(),
    }


@cache
def _compute_version() -> str:
    return sha256(b"".join(_load_files().values())).hexdigest()[:12]


def list_names() -> list[str]:
    return list(_load_files())


@blueprint.app_template_global()
def get_asset_url(name: str) -> str:
    return url_for("assets.file", version=_compute_version(), name=name)


@blueprint.get("/static/<version>/<path:name>")
def file(version: str, name: str) -> Response:
    if name not in _load_files():
        abort(404)
    response = Response(_load_files()[name], mimetype=_MEDIA_TYPES[Path(name).suffix])
    response.set_etag(_compute_version())
    # A page left open over an upgrade still gets its files, but they must not be cached under the old URL.
    if version == _compute_version():
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
