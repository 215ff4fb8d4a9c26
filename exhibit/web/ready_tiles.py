"""A short cut for the commonest request of all: a public tile that has already been cut.

Flask's own work on a request costs several times what checking and reading a tile does. This answers only
with success, after the same access check, and leaves everything else to the route in iiif.py.
"""

import re
import sqlite3
import threading
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import lru_cache
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

from exhibit.catalogue.showing import public_picture
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.gallery.pictures import source_of
from exhibit.scans import pyramid, tiling
from exhibit.scans.derivatives import Rendering
from exhibit.scans.pyramid import Source
from exhibit.scans.tiling import Size, Tile
from exhibit.web import pictures

_REMEMBERED = 2000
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


class _Gate:
    """One thread's access check. A yes is remembered until anything at all is saved, or the day ends."""

    def __init__(self, data: DataFolder) -> None:
        self._catalogue = Catalogue(data.catalogue)
        self._state: tuple[int, date] | None = None
        self._allowed: dict[str, Source] = {}

    def source(self, key: str) -> Source | None:
        state = self._catalogue.data_version(), date.today()
        if state != self._state or len(self._allowed) > _REMEMBERED:
            self._state, self._allowed = state, {}
        if key not in self._allowed and (picture := public_picture(self._catalogue, "web", key)):
            self._allowed[key] = source_of(picture)
        return self._allowed.get(key)


class _ReadyTiles:
    def __init__(self, app: Flask) -> None:
        self._long_way = app.wsgi_app
        self._data: DataFolder = app.config["DATA_FOLDER"]
        self._threads = threading.local()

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
            source = self._gate().source(key)
            if source and (tagged := _tagged_tile(key, source.size, numbers)):
                tile, tag = tagged
                for content in pyramid.ready_tiles(self._data, source, [tile]) or ():
                    return content, tag
        return None

    def _gate(self) -> _Gate:
        if not hasattr(self._threads, "gate"):
            self._threads.gate = _Gate(self._data)
        gate: _Gate = self._threads.gate
        return gate


@lru_cache(_REMEMBERED)
def _tagged_tile(key: str, whole: Size, numbers: tuple[str, ...]) -> tuple[Tile, str] | None:
    left, top, across, down, width, height = map(int, numbers)
    right, bottom = min(left + across, whole[0]), min(top + down, whole[1])
    if left >= right or top >= bottom:
        return None
    tile = tiling.tile_at(whole, (left, top, right, bottom), (width, height))
    return tile and (tile, pictures.tag_for(f"{key} {Rendering(tile.box, tile.size)}"))
