"""Letting a quick request finish before the next begins.

Two threads that run together swap the interpreter at every query, and so make fewer pages than one does.
The second is there to keep a slow request from holding others up, so it waits only while the first is young.
"""

import threading
import time
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask

_QUICK_SECONDS = 0.01


def attach(app: Flask) -> None:
    app.wsgi_app = GivingWay(app.wsgi_app, _QUICK_SECONDS)  # type: ignore[method-assign]


class GivingWay:
    def __init__(self, answer: WSGIApplication, quick_seconds: float) -> None:
        self._answer, self._quick_seconds = answer, quick_seconds
        self._turn = threading.Lock()
        self._slow_after = 0.0

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not self._turn.acquire(timeout=max(0, self._slow_after - time.monotonic())):
            return self._answer(environ, start_response)
        try:
            self._slow_after = time.monotonic() + self._quick_seconds
            return self._answer(environ, start_response)
        finally:
            self._turn.release()
