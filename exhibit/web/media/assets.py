"""Style sheets, scripts and fonts, served under a URL that changes whenever any of them does."""

import gzip
from functools import cache
from hashlib import sha256
from importlib import resources as package_files
from pathlib import Path

from flask import Blueprint, Response, abort, url_for

from exhibit import resources
from exhibit.scans import web_fonts
from exhibit.web.db import get_data_folder
from exhibit.web.media import shell_assets
from exhibit.web.middleware import compression

blueprint = Blueprint("assets", __name__)

# Stated here because Windows takes these from its registry, where scripts are often "text/plain".
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@cache
def _read_files() -> dict[str, bytes]:
    own = sorted(path for path in resources.STATIC.rglob("*") if path.suffix in _MEDIA_TYPES)
    return {
        **{path.relative_to(resources.STATIC).as_posix(): path.read_bytes() for path in own},
        "css/base.css": (resources.STATIC / "css/base.css").read_bytes() + web_fonts.build_css().encode(),
        "leaflet/leaflet.js": package_files.files("xstatic.pkg.leaflet")
        .joinpath("data/leaflet.js")
        .read_bytes(),
    }


@cache
def _load_files() -> dict[str, bytes]:
    return _read_files() | shell_assets.build_files(_read_files())


@cache
def _compute_version() -> str:
    fonts = [subset.key.encode() for subset in web_fonts.list_subsets().values()]
    return sha256(b"".join([*_load_files().values(), *fonts])).hexdigest()[:12]


@cache
def _compress_once(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def list_names() -> list[str]:
    """List the files for the static site, which has no game screens."""
    return [*_read_files(), *web_fonts.list_subsets()]


@blueprint.app_template_global()
def get_asset_url(name: str) -> str:
    return url_for("assets.file", version=_compute_version(), name=name)


@blueprint.get("/static/<version>/<path:name>")
def file(version: str, name: str) -> Response:
    if subset := web_fonts.list_subsets().get(name):
        response = Response(web_fonts.read(get_data_folder(), subset), mimetype="font/woff2")
    elif name in _load_files():
        response = Response(_load_files()[name], mimetype=_MEDIA_TYPES[Path(name).suffix])
    else:
        abort(404)
    response.set_etag(_compute_version())
    # A page left open over an upgrade still gets its files, but they must not be cached under the old URL.
    if version == _compute_version():
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return compression.compress(response, _compress_once)
