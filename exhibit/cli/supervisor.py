"""Run the server in a child process, and restart it if it crashes."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import wait

import click

from exhibit.errors import ExhibitError

_STOP_TIMEOUT_SECONDS = 3
_MIN_UPTIME_SECONDS = 2
_MAX_FAILED_STARTS = 3


def supervise(work: Callable[[], None]) -> None:
    """Run `work` in a child process, restarting it, until Ctrl+C, SIGTERM or the terminal is closed."""
    stop = threading.Event()
    for number in _list_stop_signals():
        signal.signal(number, lambda *_: stop.set())
    failed_starts = 0
    while True:
        worker, started = multiprocessing.Process(target=_run, args=(work,)), time.monotonic()
        worker.start()
        while not stop.is_set() and not wait([worker.sentinel], timeout=0.1):
            pass
        worker.terminate()
        worker.join(_STOP_TIMEOUT_SECONDS)
        worker.kill()
        if stop.is_set():
            return
        failed_starts = failed_starts + 1 if time.monotonic() - started < _MIN_UPTIME_SECONDS else 0
        if failed_starts >= _MAX_FAILED_STARTS:
            raise ExhibitError("The server keeps stopping as soon as it starts: see the messages above.")
        click.echo("The server stopped unexpectedly, and is being started again.", err=True)


def exit_with_parent() -> None:
    """Make this process exit when its parent dies, so that the port is free for the next start."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _list_stop_signals() -> list[signal.Signals]:
    """Return the signals that stop the server. SIGHUP is left out if it is ignored, as under `nohup`."""
    sighup = getattr(signal, "SIGHUP", None)
    is_handled = sighup and signal.getsignal(sighup) != signal.SIG_IGN
    return [signal.SIGINT, signal.SIGTERM, *([sighup] if sighup and is_handled else [])]


def _run(work: Callable[[], None]) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # a forked process has its parent's handlers
    exit_with_parent()
    with suppress(KeyboardInterrupt):
        work()
