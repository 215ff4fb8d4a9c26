"""Showing how long work is going, on standard error."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from shutil import get_terminal_size

from exhibit.desk.jobs import Progress

_SECONDS_BETWEEN = {"terminal": 0.1, "log": 5.0}


@contextmanager
def shown_progress() -> Iterator[Progress]:
    """One line that rewrites itself on a terminal, or a line every few seconds in a log."""
    on_terminal = sys.stderr.isatty()
    width = get_terminal_size().columns - 1
    shown = time.monotonic()

    def show(done: int, total: int, doing: str) -> None:
        nonlocal shown
        if time.monotonic() - shown < _SECONDS_BETWEEN["terminal" if on_terminal else "log"]:
            return
        shown = time.monotonic()
        words = "".join(filter(str.isprintable, doing))
        line = f"{done / total:4.0%} {words}" if total else f"{words} ({done:,})"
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
