"""Working on pixels in a request, without keeping a lane's threads waiting behind one large picture.

A request that cannot soon have its turn is redirected to itself, which puts it at the back of the queue.
A 503 would do the same for a program, but an <img> never asks twice.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlencode

from flask import abort, current_app, redirect, request
from werkzeug.exceptions import ServiceUnavailable
from werkzeug.urls import iri_to_uri

from exhibit.scans import turns
from exhibit.scans.pixels import ScanError
from exhibit.web.language import gettext as _

# Those who are waiting share this between them, so it is about the longest that a small picture is held up.
_ROUND_SECONDS = 0.8
_MOST_WAITS = 18  # a browser follows 20 redirects

_put_off: dict[str, float] = {}  # when each address last was


@contextmanager
def taking_turns() -> Iterator[None]:
    """Wrap a request's work on pixels in this."""
    try:
        with turns.waiting_at_most(_ROUND_SECONDS / _length_of_queue()):
            yield
    except turns.BusyError as error:
        waits = max(0, request.args.get("waited", 0, type=int))
        if waits >= _MOST_WAITS:
            reason = _("The server is busy with large pictures. Please try again in a moment.")
            raise ServiceUnavailable(reason, retry_after=5) from error
        _put_off[request.path] = time.monotonic()
        query = urlencode(request.args.to_dict() | {"waited": waits + 1})
        again = redirect(iri_to_uri(f"{request.script_root}{request.path}?{query}"), 307)
        again.headers["Cache-Control"] = "no-store"
        abort(again)
    except ScanError as error:
        current_app.logger.warning("An original cannot be shown: %s", error)
        abort(503, _("This picture’s file is missing or damaged. The museum must restore it from a backup."))


def _length_of_queue() -> int:
    long_ago = time.monotonic() - 3 * _ROUND_SECONDS
    for path, when in _put_off.copy().items():
        if when < long_ago:
            _put_off.pop(path, None)
    return len(_put_off) + (request.path not in _put_off) or 1
