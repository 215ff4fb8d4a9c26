"""Separate threads for each kind of request, so that no kind can hold up another."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from wsgiref.types import WSGIEnvironment

from flask import Flask
from werkzeug.exceptions import HTTPException

from exhibit.web import doors
from exhibit.web.curate import guard

Result = TypeVar("Result")

MOST_WAITING = 400  # in one lane

# Threads that compute share one interpreter, so a lane has more than two only if they mostly wait.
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

# The start of an endpoint's name, its lane, and its lane for a gallery screen. The first match counts.
_LANES = (
    ("play.tables.", "games", "games"),
    ("play.games.edition", "games", "games"),
    ("health.healthz", "games", "games"),
    ("assets.", "games", "games"),
    ("health.heartbeat", "pages", "screen media"),  # it waits for the disk
    ("play.speech.", "pages", "screen media"),
    ("play.staff.", "pages", "screen media"),
    ("play.", "pages", "games"),
    ("kiosk.", "pages", "games"),
    ("pictures.", "pictures", "screen media"),
    ("museum.logo", "pictures", "screen media"),
    ("iiif.image", "pictures", "pictures"),
    ("browse.sitemap.", "feeds", "feeds"),
    ("manifests.collection", "feeds", "feeds"),
    ("oai.", "feeds", "feeds"),
    ("printing.", "feeds", "feeds"),
    ("", "pages", "pages"),
)


class Lane:
    """Used only from the event loop."""

    def __init__(self, name: str, threads: int) -> None:
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._room = threads + MOST_WAITING

    @property
    def is_full(self) -> bool:
        return self._room <= 0

    async def run(self, work: Callable[[], Result]) -> Result:
        self._room -= 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, work)
        finally:
            self._room += 1


def lane_name(app: Flask, environ: WSGIEnvironment) -> str:
    """Decided from the address and the cookies alone, since it runs on the event loop."""
    request = app.request_class(environ, populate_request=False)
    try:
        endpoint, _values = app.url_map.bind("").match(request.path, request.method)
    except HTTPException:
        return "pages"
    if endpoint.startswith("curate."):
        if not guard.has_been_signed_in(app, request):
            return "sign-in"
        return "desk" if request.method in guard.READING_METHODS else "saves"
    lane, for_screens = next(lanes for start, *lanes in _LANES if endpoint.startswith(start))
    return for_screens if lane != for_screens and doors.is_screen(app, request) else lane
