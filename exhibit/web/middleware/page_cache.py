"""Answer for a costly page without rendering it, for as long as nothing that it depends on has changed."""

import secrets
import threading
from collections import OrderedDict
from collections.abc import Callable
from datetime import date
from hashlib import sha256

from flask import Flask, Response, current_app, request

from exhibit.gallery import museum_time
from exhibit.web import audiences, db, urls

MAX_PAGES = 64
MAX_BYTES = 16_000_000


class _PageCache(threading.local):
    """One thread's latest pages. Each thread has its own, as SQLite counts changes for each connection."""

    def __init__(self) -> None:
        self.edition = ""
        self.pages: OrderedDict[str, bytes] = OrderedDict()
        self._state: tuple[object, ...] = ()

    def refresh(self) -> None:
        """Start an empty edition if anything was written to the catalogue, or the day has changed."""
        catalogue = db.get_catalogue()
        # Pictures end by the server's clock, and exhibitions by the museum's.
        state = (catalogue, catalogue.data_version(), date.today(), museum_time.get_today(catalogue))
        if state != self._state:
            # Random, so that no ETag outlives a restart, and so a restore, an upgrade or a new public URL.
            self._state, self.edition = state, secrets.token_hex(16)
            self.pages.clear()

    def get_or_render(self, tag: str, render: Callable[[], str]) -> bytes:
        if tag in self.pages:
            self.pages.move_to_end(tag)
            return self.pages[tag]
        page = self.pages[tag] = render().encode()
        while len(self.pages) > MAX_PAGES or sum(map(len, self.pages.values())) > MAX_BYTES:
            self.pages.popitem(last=False)
        return page


def init_app(app: Flask) -> None:
    app.extensions["page cache"] = _PageCache()


def send_page(render: Callable[[], str]) -> Response:
    """Send a 304, the cached page or else `render()`, which must abort if there is no such page.

    The page may depend only on the catalogue, the day, the URL and which gallery screen is asking.
    """
    if audiences.is_static_site():  # whose crawler learns a page's links as they are built
        return Response(render())
    cache: _PageCache = current_app.extensions["page cache"]
    cache.refresh()
    url = (urls.get_request_origin(), request.script_root, request.path, request.query_string)
    tag = sha256(repr((cache.edition, url, audiences.get_screen())).encode()).hexdigest()[:32]
    # Not `contains_weak`, by which "*" would match a page that does not exist.
    is_unchanged = tag in request.if_none_match.as_set(include_weak=True)
    response = Response(status=304) if is_unchanged else Response(cache.get_or_render(tag, render))
    response.set_etag(tag)
    return response
