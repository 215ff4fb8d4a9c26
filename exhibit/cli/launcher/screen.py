"""One gallery screen, from switching on until it is told to stop."""

import logging
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from exhibit.cli.launcher.browser import Browser, BrowserGoneError
from exhibit.cli.launcher.processes import Patience
from exhibit.cli.launcher.server import keep_serving, status_of
from exhibit.cli.launcher.window import Window, waiting_page
from exhibit.errors import ExhibitError

_FIRST_TRIES = 3
_MOST_TROUBLES = 5

log = logging.getLogger(__name__)


class Screen:
    def __init__(self, program: str, address: str, patience: Patience) -> None:
        self._program, self._address, self._patience = program, address, patience
        self._troubles: deque[str] = deque(maxlen=_MOST_TROUBLES)
        self.stop = threading.Event()

    @contextmanager
    def serving(self, site: str, options: Sequence[str]) -> Iterator[None]:
        """Keep a server going on this computer meanwhile."""
        arguments = (site, options, self._patience, self.stop, self._tell)
        (keeper := threading.Thread(target=keep_serving, args=arguments)).start()
        try:
            deadline = time.monotonic() + self._patience.to_answer / 2
            while time.monotonic() < deadline and not status_of(f"{site}/healthz", 1):
                if self.stop.wait(0.1):
                    break
            yield
        finally:
            self.stop.set()
            keeper.join()

    def show(self) -> None:
        """A browser that has never opened is given up on. One that has is started again for ever."""
        has_ever_opened, tries = False, 0
        while not self.stop.is_set():
            is_there = status_of(self._address, self._patience.between_tries) == 200
            with closing(Browser(self._program, self._address if is_there else waiting_page())) as browser:
                window = Window(browser, self._address, self._patience, self._troubles)
                try:
                    window.watch(self.stop)
                    return
                except BrowserGoneError as what:
                    self._tell(f"The browser {what}, and was started again.")
            has_ever_opened, tries = has_ever_opened or window.has_opened, tries + 1
            if not has_ever_opened and tries == _FIRST_TRIES:
                said = browser.process.last_words.rpartition("] ")[2].strip(" .") or "it gave no reason"
                raise ExhibitError(f"The browser would not open: check that there is a display ({said}).")
            self.stop.wait(self._patience.between_tries)

    def _tell(self, trouble: str) -> None:
        log.warning(trouble)
        self._troubles.append(trouble)
