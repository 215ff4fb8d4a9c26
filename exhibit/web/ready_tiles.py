"""A short cut for the commonest request of all: a public tile that has already been cut.

Flask's own work on a request costs several times what checking and reading a tile does. This answers only
with success, after the same access check, and leaves everything else to the route in iiif.py.
"""

import re
import sqlite3
import threading
from collections.abc import Iterable
from contextlib import suppress
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

from exhibit.catalogue.showing import public_picture
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.gallery.pictures import source_of
from exhibit.scans import pyramid, tiling
from exhibit.scans.derivatives import Rendering
from exhibit.scans.tiling import Size, Tile
from exhibit.web import pictures

_NUMBER = "([0-9]{1,7})"
_ADDRESS = re.compile(
    rf"/iiif/([0-9a-f-]{{1,40}})/{_NUMBER},{_NUMBER},{_NUMBER},{_NUMBER}/{_NUMBER},{_NUMBER}/0/default\.jpg"
)
_HEADERS = [
    ("Content-Type", "image/jpeg"),
    ("Cache-Control", pictures.FOR_ANY_CACHE),
    ("Access-Control-Allow-Origin", "*"),
    ("X-Content-Type-Options", "nosniff"),
]


def attach(app: Flask) -> None:
    app.wsgi_app = _ReadyTiles(app)  # type: ignore[method-assign]


class _ReadyTiles:
    def __init__(self, app: Flask) -> None:
        self._long_way = app.wsgi_app
        self._data: DataFolder = app.config["DATA_FOLDER"]
        self._connections = threading.local()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        asked = _ADDRESS.fullmatch(environ.get("PATH_INFO", ""))
        is_plain = asked and environ["REQUEST_METHOD"] == "GET" and "HTTP_IF_NONE_MATCH" not in environ
        if asked and is_plain and (found := self._find(*asked.groups())):
            content, tag = found
            start_response("200 OK", [*_HEADERS, ("ETag", f'"{tag}"'), ("Content-Length", str(len(content)))])
            return [content]
        return self._long_way(environ, start_response)

    def _find(self, key: str, *numbers: str) -> tuple[bytes, str] | None:
        with suppress(sqlite3.Error):
            picture = public_picture(self._catalogue(), "web", key)
            if picture and (tile := _tile(picture.size, *map(int, numbers))):
                for content in pyramid.ready_tiles(self._data, source_of(picture), [tile]) or ():
                    return content, pictures.tag_for(f"{key} {Rendering(tile.box, tile.size)}")
        return None

    def _catalogue(self) -> Catalogue:
        if not hasattr(self._connections, "catalogue"):
            self._connections.catalogue = Catalogue(self._data.catalogue)
        opened: Catalogue = self._connections.catalogue
        return opened


def _tile(whole: Size, left: int, top: int, across: int, down: int, width: int, height: int) -> Tile | None:
    right, bottom = min(left + across, whole[0]), min(top + down, whole[1])
    if left >= right or top >= bottom:
        return None
    return tiling.tile_at(whole, (left, top, right, bottom), (width, height))
