"""Keeping this computer's server answering."""

import logging
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

from exhibit.cli.launcher.processes import Patience, Process

_GRACE_SECONDS = 5

log = logging.getLogger(__name__)


def status_of(address: str, seconds: float) -> int | None:
    """None if nothing answers."""
    try:
        with build_opener(ProxyHandler({})).open(address, timeout=seconds) as reply:
            return int(reply.status)
    except HTTPError as error:
        return error.code
    except (OSError, HTTPException):
        return None


def keep_serving(
    site: str, options: Sequence[str], patience: Patience, stop: threading.Event, tell: Callable[[str], None]
) -> None:
    """A server that someone else started is left alone for as long as it answers."""
    ours: Process | None = None
    deadline = 0.0
    try:
        while not stop.is_set():
            if status_of(f"{site}/healthz", patience.to_answer / 4):
                deadline = time.monotonic() + patience.to_answer
            elif ours is None or ours.has_ended or time.monotonic() > deadline:
                if ours:
                    tell(f"The server {'stopped' if ours.has_ended else 'hung'}, and was started again.")
                    ours.end()
                ours, deadline = _started(options), time.monotonic() + patience.to_start
            stop.wait(patience.between_tries)
    finally:
        if ours:
            ours.end(grace=_GRACE_SECONDS)


def _started(options: Sequence[str]) -> Process | None:
    # -P keeps the working folder off the import path.
    command = [sys.executable, "-P", "-m", "exhibit", "serve", *options]
    try:
        return Process("server", command, stdin=subprocess.DEVNULL)
    except OSError as error:
        log.error("The server could not be started: %s", error)
        return None
