"""Find Chromium, for the drawing kit and the tests."""

import shutil

# Without these, Chromium contacts Google at startup.
QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
]

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def chromium_on_path() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)
