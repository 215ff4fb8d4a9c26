"""A kiosk page in a headless browser of its own, with visitor.js in it."""

import json
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from exhibit.cli.launcher.browser import Browser, find_browser

_HEADLESS_ARGUMENTS = ("--headless", "--disable-gpu", "--mute-audio", "about:blank")
# The layout is full size, and the pictures small.
_DISPLAY = {"width": 1920, "height": 1080, "deviceScaleFactor": 0.25, "mobile": False}
_MAX_ANSWER_SECONDS = 1200


class Page:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._session: str | None = None
        self._snapshot: list[str] = []
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self._session = self.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        self.call("Page.enable")
        self.call("Emulation.setDeviceMetricsOverride", **_DISPLAY)
        script = Path(__file__).with_name("visitor.js").read_text(encoding="utf-8")
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)

    def open(self, url: str, *, is_real: bool) -> None:
        """Load the kiosk, and wait for its attract loop."""
        self.call("Page.navigate", url=url)
        self.run("waitForStart")
        if not is_real:
            self.run("hurry")

    def run(self, function: str, *arguments: object, meanwhile: Callable[[], None] | None = None) -> Any:
        """Call one of the functions of visitor.js, and wait for its result."""
        expression = f"soak.{function}(...{json.dumps(arguments)})"
        options = {"expression": expression, "awaitPromise": True, "returnByValue": True}
        return self.call("Runtime.evaluate", meanwhile, **options)["result"].get("value")

    def call(self, method: str, meanwhile: Callable[[], None] | None = None, /, **params: Any) -> Any:
        number = self._browser.send(method, self._session, **params)
        if meanwhile:
            meanwhile()
        while (response := self._browser.receive(_MAX_ANSWER_SECONDS)).get("id") != number:
            if not response:
                raise TimeoutError(f"The page did not answer {method}.")
            if response.get("method") == "HeapProfiler.addHeapSnapshotChunk":
                self._snapshot.append(response["params"]["chunk"])
        if "error" in response or "exceptionDetails" in response["result"]:
            raise RuntimeError(f"{method} failed: {response}")
        return response["result"]

    def measure_memory(self, *, in_detail: bool) -> dict[str, int]:
        for _ in range(3):
            self.call("HeapProfiler.collectGarbage")
        heap = self.call("Runtime.getHeapUsage")["usedSize"]
        levels = {"heap bytes": heap, "DOM nodes": self.call("Memory.getDOMCounters")["nodes"]}
        if in_detail:
            levels["heap bytes without compiled code"] = heap - self._measure_compiled_bytes()
        return levels

    def _measure_compiled_bytes(self) -> int:
        """Return the heap bytes of compiled code. V8 keeps compiling for hours, which looks like a leak."""
        self._snapshot.clear()
        self.call("HeapProfiler.takeHeapSnapshot")
        taken = json.loads("".join(self._snapshot))
        fields, types = (taken["snapshot"]["meta"][name] for name in ("node_fields", "node_types"))
        kinds, sizes = (taken["nodes"][fields.index(name) :: len(fields)] for name in ("type", "self_size"))
        code = types[fields.index("type")].index("code")
        return sum(size for kind, size in zip(kinds, sizes, strict=True) if kind == code)


@contextmanager
def new_page() -> Iterator[Page]:
    with closing(Browser(find_browser(None), *_HEADLESS_ARGUMENTS)) as browser:
        yield Page(browser)
