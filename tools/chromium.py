"""Finding a browser, for the drawing kit and the tests."""

import shutil

# Without these, Chromium calls home as it starts.
QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
]

# The headless shell is the same engine, and opens a page for less than half the work.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)


def chromium_on_path() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)
