"""Taking turns at decoding, so that a process holds one large picture at a time."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from exhibit.errors import ExhibitError

# Less work than this is over in a fraction of a second.
LARGE_PIXELS = 8_000_000

# Large work may include small work, but never the other way round, so the two cannot deadlock.
_large = threading.RLock()
_small = threading.BoundedSemaphore(2)
_patience: ContextVar[float] = ContextVar("patience", default=-1)


class BusyError(ExhibitError):
    """Another thread has the turn for large work."""


@contextmanager
def waiting_at_most(seconds: float) -> Iterator[None]:
    """Within this, give up on a turn for large work instead of waiting for as long as it takes."""
    before = _patience.set(seconds)
    try:
        yield
    finally:
        _patience.reset(before)


@contextmanager
def turn(*, is_large: bool) -> Iterator[None]:
    if not is_large:
        with _small:
            yield
        return
    if not _large.acquire(timeout=_patience.get()):
        raise BusyError("The server is busy with another large picture.")
    try:
        yield
    finally:
        _large.release()
