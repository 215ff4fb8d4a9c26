"""Keep one browser window on the kiosk's page.

Every page load is intercepted. One that fails is cancelled, so that the previous page stays
and no error page is drawn, and is retried until it works.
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
from exhibit.cli.launcher.processes import Timeouts

# The page calls this with "alive" every 20 seconds, and with "exit" from the staff panel.
_BINDING = "exhibitLauncher"
_SILENT_PAGE_SECONDS = 90
_TICK_SECONDS = 0.25
_INTERCEPT_PATTERNS = [
    {"resourceType": "Document", "requestStage": "Request"},
    *({"resourceType": kind, "requestStage": "Response"} for kind in ("Document", "Script", "Stylesheet")),
]

log = logging.getLogger(__name__)


def build_waiting_page_url() -> str:
    """Return a data: URL of the page that is shown while the kiosk cannot be loaded."""
    return "data:text/html," + quote((resources.TEMPLATES / "unattended/waiting.html").read_bytes())


class Window:
    def __init__(self, browser: Browser, url: str, timeouts: Timeouts, pending_errors: deque[str]) -> None:
        """`pending_errors` are sent to the page once it is running, which reports them to the desk."""
        self._browser, self._url, self._timeouts, self._pending_errors = (
            browser,
            url,
            timeouts,
            pending_errors,
        )
        self._target: str | None = None
        self._session: str | None = None
        self._probe_id: int | None = None  # the id of a probe that the page has yet to answer
        self._probe_sent_at = time.monotonic()
        self._load_at = 0.0  # when to reload; each heartbeat postpones it
        self._is_broken = self._has_stopped_loading = self._is_exiting = False
        self._failure = ""
        self.has_opened = False

    def watch(self, stop: threading.Event) -> None:
        """Handle events until `stop` is set or staff choose Exit. Raise if the browser dies or hangs."""
        self._browser.send("Target.setDiscoverTargets", discover=True)
        while not stop.is_set() and not self._is_exiting:
            self._handle(self._browser.receive(_TICK_SECONDS))
            self._check_timers(time.monotonic())

    def _check_timers(self, now: float) -> None:
        """Raise if the browser has timed out. Otherwise reload or probe the page if that is due."""
        waited = now - self._probe_sent_at
        if not self._session:
            if waited > self._timeouts.to_start:
                raise BrowserGoneError("did not start")
        elif self._probe_id:
            if waited > self._timeouts.to_answer:
                raise BrowserGoneError("hung")
            if waited > self._timeouts.to_answer / 2 and not self._has_stopped_loading:
                # A page does not answer probes while a navigation waits for an unresponsive server.
                self._has_stopped_loading = True
                self._send("Page.stopLoading")
                self._load_at = min(self._load_at, now)
        elif now >= self._load_at:
            self._load(self._url)
        elif waited > self._timeouts.between_tries:
            self._send_probe()

    def _handle(self, message: Message) -> None:
        params = message.get("params", {})
        match message.get("method"):
            case None if self._probe_id and message.get("id") == self._probe_id:
                self._probe_id = None
            case "Target.targetCreated" if params["targetInfo"]["type"] == "page":
                self._adopt_or_close(params["targetInfo"]["targetId"])
            case "Target.targetDestroyed" if params["targetId"] == self._target:
                raise BrowserGoneError("was closed")
            case "Target.attachedToTarget":
                self._on_attached(params["sessionId"])
            case "Inspector.targetCrashed":
                self._pending_errors.append("The page crashed, and was loaded again.")
                self._load(build_waiting_page_url())
            case "Fetch.requestPaused":
                self._on_request_paused(params)
            case "Page.frameNavigated" if "parentId" not in params["frame"]:
                self._on_navigated(params["frame"]["url"])
            case "Runtime.bindingCalled":
                self._on_page_message(params["payload"])

    def _adopt_or_close(self, target: str) -> None:
        """Attach to the first tab, and close any other."""
        if self._target is None:
            self._target = target
            self._browser.send("Target.attachToTarget", targetId=target, flatten=True)
        elif target != self._target:
            self._browser.send("Target.closeTarget", targetId=target)

    def _on_attached(self, session: str) -> None:
        self._session, self.has_opened = session, True
        self._send("Fetch.enable", patterns=_INTERCEPT_PATTERNS)
        for domain in ("Inspector", "Page", "Runtime"):
            self._send(f"{domain}.enable")
        self._send("Runtime.addBinding", name=_BINDING)
        self._send_probe()

    def _on_request_paused(self, paused: Message) -> None:
        """Abort an intercepted request if it failed or would leave the kiosk. Otherwise continue it."""
        status = paused.get("responseStatusCode", 0)
        failure = paused.get("responseErrorReason") or (f"status {status}" if status >= 400 else "")
        is_page = paused["resourceType"] == "Document"
        is_elsewhere = is_page and not self._is_kiosk(paused["request"]["url"])
        if failure:
            if failure != self._failure:
                log.warning("The kiosk could not be loaded (%s). It will be tried until it can be.", failure)
            self._failure = failure
            self._load_at = time.monotonic() + self._timeouts.between_tries
            self._is_broken = True
        if failure or is_elsewhere:
            self._send("Fetch.failRequest", requestId=paused["requestId"], errorReason="Aborted")
        else:
            self._send("Fetch.continueRequest", requestId=paused["requestId"])
        if failure and not is_page:
            self._load(build_waiting_page_url())

    def _on_navigated(self, url: str) -> None:
        self._is_broken = not self._is_kiosk(url)
        if url.startswith("chrome-error:"):
            self._load(build_waiting_page_url())
        seconds = self._timeouts.between_tries if self._is_broken else self._timeouts.to_answer
        self._load_at = time.monotonic() + seconds

    def _on_page_message(self, payload: str) -> None:
        """Handle "alive" or "exit" from the page, and send it any pending errors."""
        self._is_exiting = payload == "exit"
        if not self._is_broken:
            self._load_at, self._failure = time.monotonic() + _SILENT_PAGE_SECONDS, ""
            # Otherwise the browser would store every console message for DevTools.
            self._send("Runtime.discardConsoleEntries")
            while self._pending_errors:
                event = json.dumps({"message": self._pending_errors.popleft()})
                self._send("Runtime.evaluate", expression=f"dispatchEvent(new ErrorEvent('error', {event}))")

    def _is_kiosk(self, url: str) -> bool:
        actual, expected = urlsplit(url), urlsplit(self._url)
        return (actual.hostname, actual.path) == (expected.hostname, expected.path)

    def _load(self, url: str) -> None:
        self._load_at = time.monotonic() + self._timeouts.to_answer
        self._send("Page.navigate", url=url)
        self._send_probe()

    def _send_probe(self) -> None:
        """Send a trivial expression, to find out whether the page still responds."""
        self._probe_id = self._send("Runtime.evaluate", expression="0")
        self._probe_sent_at, self._has_stopped_loading = time.monotonic(), False

    def _send(self, method: str, /, **params: Any) -> int:
        return self._browser.send(method, self._session, **params)
