"""Keeping one browser on the kiosk's page.

Every page load passes through here first. One that fails is cancelled, so the page before it stays
and no error page is drawn, and it is tried again until it works.
"""

import json
import logging
import threading
import time
from collections import deque
from typing import Any
from urllib.parse import quote, urlsplit

from exhibit import resources
from exhibit.cli.launcher.browser import Browser, BrowserGoneError, Message
from exhibit.cli.launcher.processes import Patience

# The page calls this with "alive" every 20 seconds, and with "exit" from the staff panel.
_BINDING = "exhibitLauncher"
_SILENT_PAGE_SECONDS = 90
_TICK_SECONDS = 0.25
_WATCHED = [
    {"resourceType": "Document", "requestStage": "Request"},
    *({"resourceType": kind, "requestStage": "Response"} for kind in ("Document", "Script", "Stylesheet")),
]

log = logging.getLogger(__name__)


def waiting_page() -> str:
    return "data:text/html," + quote((resources.TEMPLATES / "unattended/waiting.html").read_bytes())


class Window:
    def __init__(self, browser: Browser, address: str, patience: Patience, troubles: deque[str]) -> None:
        """`troubles` are passed to the page once it is running, and so reach the desk."""
        self._browser, self._address, self._patience, self._troubles = browser, address, patience, troubles
        self._target: str | None = None
        self._session: str | None = None
        self._probe: int | None = None  # a question that the page has yet to answer
        self._asked = time.monotonic()
        self._load_at = 0.0  # put off by each sign of life
        self._is_broken = self._has_stopped_loading = self._is_exiting = False
        self._failure = ""
        self.has_opened = False

    def watch(self, stop: threading.Event) -> None:
        """Returns when it is told to stop, or staff choose Exit. Raises if the browser dies or hangs."""
        self._browser.send("Target.setDiscoverTargets", discover=True)
        while not stop.is_set() and not self._is_exiting:
            self._handle(self._browser.receive(_TICK_SECONDS))
            self._keep_time(time.monotonic())

    def _keep_time(self, now: float) -> None:
        waited = now - self._asked
        if not self._session:
            if waited > self._patience.to_start:
                raise BrowserGoneError("did not start")
        elif self._probe:
            if waited > self._patience.to_answer:
                raise BrowserGoneError("hung")
            if waited > self._patience.to_answer / 2 and not self._has_stopped_loading:
                # A page answers nothing while its successor waits for a silent server.
                self._has_stopped_loading = True
                self._send("Page.stopLoading")
                self._load_at = min(self._load_at, now)
        elif now >= self._load_at:
            self._load(self._address)
        elif waited > self._patience.between_tries:
            self._ask()

    def _handle(self, message: Message) -> None:
        params = message.get("params", {})
        match message.get("method"):
            case None if self._probe and message.get("id") == self._probe:
                self._probe = None
            case "Target.targetCreated" if params["targetInfo"]["type"] == "page":
                self._adopt_or_close(params["targetInfo"]["targetId"])
            case "Target.targetDestroyed" if params["targetId"] == self._target:
                raise BrowserGoneError("was closed")
            case "Target.attachedToTarget":
                self._begin(params["sessionId"])
            case "Inspector.targetCrashed":
                self._troubles.append("The page crashed, and was loaded again.")
                self._load(waiting_page())
            case "Fetch.requestPaused":
                self._judge(params)
            case "Page.frameNavigated" if "parentId" not in params["frame"]:
                self._arrive(params["frame"]["url"])
            case "Runtime.bindingCalled":
                self._hear(params["payload"])

    def _adopt_or_close(self, target: str) -> None:
        if self._target is None:
            self._target = target
            self._browser.send("Target.attachToTarget", targetId=target, flatten=True)
        elif target != self._target:
            self._browser.send("Target.closeTarget", targetId=target)

    def _begin(self, session: str) -> None:
        self._session, self.has_opened = session, True
        self._send("Fetch.enable", patterns=_WATCHED)
        for domain in ("Inspector", "Page", "Runtime"):
            self._send(f"{domain}.enable")
        self._send("Runtime.addBinding", name=_BINDING)
        self._ask()

    def _judge(self, paused: Message) -> None:
        status = paused.get("responseStatusCode", 0)
        failure = paused.get("responseErrorReason") or (f"status {status}" if status >= 400 else "")
        is_page = paused["resourceType"] == "Document"
        is_elsewhere = is_page and not self._is_kiosk(paused["request"]["url"])
        if failure:
            if failure != self._failure:
                log.warning("The kiosk could not be loaded (%s). It will be tried until it can be.", failure)
            self._failure = failure
            self._load_at = time.monotonic() + self._patience.between_tries
            self._is_broken = True
        if failure or is_elsewhere:
            self._send("Fetch.failRequest", requestId=paused["requestId"], errorReason="Aborted")
        else:
            self._send("Fetch.continueRequest", requestId=paused["requestId"])
        if failure and not is_page:
            self._load(waiting_page())

    def _arrive(self, address: str) -> None:
        self._is_broken = not self._is_kiosk(address)
        if address.startswith("chrome-error:"):
            self._load(waiting_page())
        seconds = self._patience.between_tries if self._is_broken else self._patience.to_answer
        self._load_at = time.monotonic() + seconds

    def _hear(self, word: str) -> None:
        self._is_exiting = word == "exit"
        if not self._is_broken:
            self._load_at, self._failure = time.monotonic() + _SILENT_PAGE_SECONDS, ""
            # The page's errors are not wanted here, and the browser would keep them all for us.
            self._send("Runtime.discardConsoleEntries")
            while self._troubles:
                event = json.dumps({"message": self._troubles.popleft()})
                self._send("Runtime.evaluate", expression=f"dispatchEvent(new ErrorEvent('error', {event}))")

    def _is_kiosk(self, address: str) -> bool:
        given, wanted = urlsplit(address), urlsplit(self._address)
        return (given.hostname, given.path) == (wanted.hostname, wanted.path)

    def _load(self, address: str) -> None:
        self._load_at = time.monotonic() + self._patience.to_answer
        self._send("Page.navigate", url=address)
        self._ask()

    def _ask(self) -> None:
        self._probe = self._send("Runtime.evaluate", expression="0")
        self._asked, self._has_stopped_loading = time.monotonic(), False

    def _send(self, method: str, /, **params: Any) -> int:
        return self._browser.send(method, self._session, **params)
