"""Start the local server, and restart it if it stops or hangs."""

import logging
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

from exhibit.cli.launcher.processes import Process, Timeouts

_GRACE_SECONDS = 5

log = logging.getLogger(__name__)


def fetch_status(url: str, timeout: float) -> int | None:
    """Request the URL and return the HTTP status, or None if nothing answers."""
    try:
        with build_opener(ProxyHandler({})).open(url, timeout=timeout) as response:
            return int(response.status)
    except HTTPError as error:
        return error.code
    except (OSError, HTTPException):
        return None


def watch_server(
    base_url: str,
    options: Sequence[str],
    timeouts: Timeouts,
    stop: threading.Event,
    report_error: Callable[[str], None],
) -> None:
    """Poll the server until `stop` is set, and start or restart it whenever it does not answer.

    A server that someone else started is left alone for as long as it answers.
    """
    process: Process | None = None
    deadline = 0.0
    try:
        while not stop.is_set():
            if fetch_status(f"{base_url}/healthz", timeouts.to_answer / 4):
                deadline = time.monotonic() + timeouts.to_answer
            elif process is None or process.has_ended or time.monotonic() > deadline:
                if process:
                    report_error(
                        f"The server {'stopped' if process.has_ended else 'hung'}, and was started again."
                    )
                    process.end()
                process, deadline = _start_server(options), time.monotonic() + timeouts.to_start
            stop.wait(timeouts.between_tries)
    finally:
        if process:
            process.end(grace=_GRACE_SECONDS)


def _start_server(options: Sequence[str]) -> Process | None:
    # -P keeps the working folder off the import path.
    command = [sys.executable, "-P", "-m", "exhibit", "serve", *options]
    try:
        return Process("server", command, stdin=subprocess.DEVNULL)
    except OSError as error:
        log.error("The server could not be started: %s", error)
        return None
