"""A small application in front of Flask that serves public IIIF tiles which are already in the cache.

Flask and the change of thread cost several times what checking and reading a tile does, so the event loop
runs this itself. It asks the same visibility rule, never waits for a lock, and leaves anything but a
success to the Flask route.
"""

import re
import sqlite3
from contextlib import suppress
from datetime import date
from functools import cached_property, lru_cache, partial
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import find_public_picture
from exhibit.data_folder import DataFolder
from exhibit.gallery.sized_pictures import get_source
from exhibit.scans.derivatives import Rendering
from exhibit.scans.geometry import Size
from exhibit.scans.tiles import pyramid, tile_grid
from exhibit.scans.tiles.pyramid import Source
from exhibit.scans.tiles.tile_grid import Tile
from exhibit.web.media import pictures

_CACHE_SIZE = 2000
_NUMBER = "([0-9]{1,7})"
_TILE_PATH = re.compile(
    rf"/iiif/([0-9a-f-]{{1,40}})/{_NUMBER},{_NUMBER},{_NUMBER},{_NUMBER}/{_NUMBER},{_NUMBER}/0/default\.jpg"
)
_HEADERS = [
    ("Content-Type", "image/jpeg"),
    ("Cache-Control", pictures.PUBLIC_CACHE_CONTROL),
    ("Access-Control-Allow-Origin", "*"),
    ("X-Content-Type-Options", "nosniff"),
]


class ReadyTiles:
    """Used only from the event loop."""

    def __init__(self, data: DataFolder) -> None:
        self._data = data
        self._state: tuple[int, date] | None = None
        self._allowed: dict[str, Source] = {}

    def find(self, environ: WSGIEnvironment) -> WSGIApplication | None:
        """Return a WSGI application that sends the requested tile, or None if Flask must answer."""
        match = _TILE_PATH.fullmatch(environ["PATH_INFO"])
        if not match or environ["REQUEST_METHOD"] != "GET" or "HTTP_IF_NONE_MATCH" in environ:
            return None
        with suppress(sqlite3.Error):
            source = self._source(match[1])
            if source and (tagged := _find_tile_and_etag(match[1], source.size, match.groups()[1:])):
                tile, tag = tagged
                for content in pyramid.read_cached_tiles(self._data, source, [tile]) or ():
                    return partial(_send, content, tag)
        return None

    @cached_property
    def _catalogue(self) -> Catalogue:
        return Catalogue(self._data.catalogue, lock_wait_seconds=0)

    def _source(self, key: str) -> Source | None:
        """Look up a public picture. A granted permission is cached until the next save, or midnight."""
        state = self._catalogue.data_version(), date.today()
        if state != self._state or len(self._allowed) > _CACHE_SIZE:
            self._state, self._allowed = state, {}
        if key not in self._allowed and (picture := find_public_picture(self._catalogue, "web", key)):
            self._allowed[key] = get_source(picture)
        return self._allowed.get(key)


def _send(content: bytes, tag: str, _environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
    start_response("200 OK", [*_HEADERS, ("ETag", f'"{tag}"'), ("Content-Length", str(len(content)))])
    return [content]


@lru_cache(_CACHE_SIZE)
def _find_tile_and_etag(key: str, whole: Size, numbers: tuple[str, ...]) -> tuple[Tile, str] | None:
    left, top, across, down, width, height = map(int, numbers)
    right, bottom = min(left + across, whole[0]), min(top + down, whole[1])
    if left >= right or top >= bottom:
        return None
    tile = tile_grid.find_exact_tile(whole, (left, top, right, bottom), (width, height))
    return tile and (tile, pictures.compute_etag(f"{key} {Rendering(tile.box, tile.size)}"))
