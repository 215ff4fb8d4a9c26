"""Run one gallery screen's browser, and its server if that is local, until told to stop."""

import logging
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from exhibit.cli.launcher.browser import Browser, BrowserGoneError
from exhibit.cli.launcher.processes import Timeouts
from exhibit.cli.launcher.server_watchdog import fetch_status, watch_server
from exhibit.cli.launcher.window import Window, build_waiting_page_url
from exhibit.errors import ExhibitError

_MAX_FIRST_TRIES = 3
_MAX_PENDING_ERRORS = 5

log = logging.getLogger(__name__)


class Screen:
    def __init__(self, program: str, url: str, timeouts: Timeouts) -> None:
        self._program, self._url, self._timeouts = program, url, timeouts
        self._pending_errors: deque[str] = deque(maxlen=_MAX_PENDING_ERRORS)
        self.stop = threading.Event()

    @contextmanager
    def run_server(self, base_url: str, options: Sequence[str]) -> Iterator[None]:
        """Keep a server running on this computer for the duration of the block."""
        arguments = (base_url, options, self._timeouts, self.stop, self._report_error)
        (watchdog := threading.Thread(target=watch_server, args=arguments)).start()
        try:
            deadline = time.monotonic() + self._timeouts.to_answer / 2
            while time.monotonic() < deadline and not fetch_status(f"{base_url}/healthz", 1):
                if self.stop.wait(0.1):
                    break
            yield
        finally:
            self.stop.set()
            watchdog.join()

    def show(self) -> None:
        """Run the browser until told to stop, restarting it whenever it dies or hangs.

        Raise `ExhibitError` if it fails to open at all in the first few tries.
        """
        has_ever_opened, tries = False, 0
        while not self.stop.is_set():
            is_reachable = fetch_status(self._url, self._timeouts.between_tries) == 200
            with closing(
                Browser(self._program, self._url if is_reachable else build_waiting_page_url())
            ) as browser:
                window = Window(browser, self._url, self._timeouts, self._pending_errors)
                try:
                    window.watch(self.stop)
                    return
                except BrowserGoneError as error:
                    self._report_error(f"The browser {error}, and was started again.")
            has_ever_opened, tries = has_ever_opened or window.has_opened, tries + 1
            if not has_ever_opened and tries == _MAX_FIRST_TRIES:
                reason = browser.process.last_words.rpartition("] ")[2].strip(" .") or "it gave no reason"
                raise ExhibitError(f"The browser would not open: check that there is a display ({reason}).")
            self.stop.wait(self._timeouts.between_tries)

    def _report_error(self, message: str) -> None:
        log.warning(message)
        self._pending_errors.append(message)
