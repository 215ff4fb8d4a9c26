"""Lanes: a thread pool for each kind of request, so that no kind can block another."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from wsgiref.types import WSGIEnvironment

from flask import Flask
from werkzeug.exceptions import HTTPException

from exhibit.web import audiences
from exhibit.web.curate import auth

Result = TypeVar("Result")

MAX_QUEUED_REQUESTS = 400  # in one lane

# Threads share the GIL, so a lane has more than two only if they mostly wait.
THREADS = {
    "games": 2,
    "screen media": 2,
    "pages": 1,
    "pictures": 2,
    "feeds": 1,
    "sign-in": 1,
    "desk": 3,
    "saves": 16,
}

# (endpoint prefix, lane, lane for a gallery screen). The first match wins.
_LANES_BY_ENDPOINT = (
    ("play.tables.", "games", "games"),
    ("play.games.edition", "games", "games"),
    ("health.healthz", "games", "games"),
    ("assets.", "games", "games"),
    ("look.", "pages", "games"),
    ("health.heartbeat", "pages", "screen media"),  # it waits for the disk
    ("play.speech.", "pages", "screen media"),
    ("play.staff.", "pages", "screen media"),
    ("play.", "pages", "games"),
    ("kiosk.", "pages", "games"),
    ("pictures.", "pictures", "screen media"),
    ("inks.", "pictures", "screen media"),
    ("museum.logo", "pictures", "screen media"),
    ("iiif.image", "pictures", "pictures"),
    ("browse.sitemap.", "feeds", "feeds"),
    ("manifests.collection", "feeds", "feeds"),
    ("api.makers", "feeds", "feeds"),
    ("oai.", "feeds", "feeds"),
    ("printing.", "feeds", "feeds"),
    ("", "pages", "pages"),
)


class Lane:
    """A thread pool with a bounded queue. Use it only from the event loop."""

    def __init__(self, name: str, threads: int) -> None:
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._free_slots = threads + MAX_QUEUED_REQUESTS

    @property
    def is_full(self) -> bool:
        return self._free_slots <= 0

    async def run(self, work: Callable[[], Result]) -> Result:
        self._free_slots -= 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, work)
        finally:
            self._free_slots += 1


def choose_lane(app: Flask, environ: WSGIEnvironment) -> str:
    """Choose a request's lane. This runs on the event loop, so it reads only the URL and cookies."""
    request = app.request_class(environ, populate_request=False)
    try:
        endpoint, _values = app.url_map.bind("").match(request.path, request.method)
    except HTTPException:
        return "pages"
    if endpoint.startswith("curate."):
        if not auth.has_been_signed_in(app, request):
            return "sign-in"
        return "desk" if request.method in auth.SAFE_METHODS else "saves"
    lane, screen_lane = next(lanes for prefix, *lanes in _LANES_BY_ENDPOINT if endpoint.startswith(prefix))
    return screen_lane if lane != screen_lane and audiences.was_gallery_screen(app, request) else lane
