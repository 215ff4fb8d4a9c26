"""Style sheets, scripts and fonts, served under a URL that changes whenever any of them does."""

from functools import cache
from hashlib import sha256
from importlib import resources as package_files
from pathlib import Path

from flask import Blueprint, Response, abort, url_for

from exhibit import resources

blueprint = Blueprint("assets", __name__)

_PACKAGE_FILES = {
    "fonts/plain.ttf": ("fontpkg_atkinson_hyperlegible", "files/AtkinsonHyperlegible-Regular.ttf"),
    "fonts/plain-bold.ttf": ("fontpkg_atkinson_hyperlegible", "files/AtkinsonHyperlegible-Bold.ttf"),
    "fonts/display.ttf": ("fontpkg_bitter", "files/Bitter[wght].ttf"),
    "leaflet/leaflet.js": ("xstatic.pkg.leaflet", "data/leaflet.js"),
}
# Stated here because Windows takes these from its registry, where scripts are often "text/plain".
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}


@cache
def _load_files() -> dict[str, bytes]:
    own = sorted(path for path in resources.STATIC.rglob("*") if path.suffix in _MEDIA_TYPES)
    return {
        **{path.relative_to(resources.STATIC).as_posix(): path.read_bytes() for path in own},
        **{
            name: package_files.files(package).joinpath(file).read_bytes()
            for name, (package, file) in _PACKAGE_FILES.items()
        },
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
