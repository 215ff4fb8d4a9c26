"""Show the progress of long work on standard error."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from shutil import get_terminal_size

from exhibit.desk.jobs import Progress
from exhibit.text import drop_unprintable

_UPDATE_INTERVAL_SECONDS = {"terminal": 0.1, "log": 5.0}


@contextmanager
def show_progress() -> Iterator[Progress]:
    """Yield a `Progress` callback that rewrites one line on a terminal, or else logs every few seconds."""
    on_terminal = sys.stderr.isatty()
    width = get_terminal_size().columns - 1
    last_shown = time.monotonic()

    def show(done: int, total: int, doing: str) -> None:
        nonlocal last_shown
        if time.monotonic() - last_shown < _UPDATE_INTERVAL_SECONDS["terminal" if on_terminal else "log"]:
            return
        last_shown = time.monotonic()
        message = drop_unprintable(doing)
        line = f"{done / total:4.0%} {message}" if total else f"{message} ({done:,})"
        print(
            f"\r{line[:width]:{width}}" if on_terminal else line,
            end="" if on_terminal else "\n",
            file=sys.stderr,
            flush=True,
        )

    try:
        yield show
    finally:
        if on_terminal:
            print(f"\r{'':{width}}\r", end="", file=sys.stderr, flush=True)
