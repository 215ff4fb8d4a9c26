"""Limit how many pictures are decoded at once, so that a process holds one large picture at a time."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from exhibit.errors import ExhibitError

# Less work than this is over in a fraction of a second.
LARGE_PIXELS = 8_000_000

# Large work may include small work, but never the other way round, so the two cannot deadlock.
_large_lock = threading.RLock()
_small_slots = threading.BoundedSemaphore(2)
_blocking = ContextVar("blocking", default=True)


class BusyError(ExhibitError):
    """Another thread is working on a large picture."""


@contextmanager
def without_waiting() -> Iterator[None]:
    """Raise `BusyError` in this block, instead of waiting for another thread's large picture."""
    token = _blocking.set(False)
    try:
        yield
    finally:
        _blocking.reset(token)


@contextmanager
def hold_decode_lock(*, is_large: bool) -> Iterator[None]:
    """Hold the lock for work on a large picture, or one of the two slots for a small one."""
    if not is_large:
        with _small_slots:
            yield
        return
    if not _large_lock.acquire(blocking=_blocking.get()):
        raise BusyError("The server is busy with another large picture.")
    try:
        yield
    finally:
        _large_lock.release()
