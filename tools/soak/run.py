"""Play visits in one page while killing the server, and measure both sides' memory. Linux only."""

import json
import os
import random
import signal
import time
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from exhibit.cli.launcher.browser import Browser, find_browser
from tools.running import RunningServer, serving

_HEADLESS_ARGUMENTS = ("--headless", "--disable-gpu", "--mute-audio", "about:blank")
# The layout is full size, and the pictures small.
_DISPLAY = {"width": 1920, "height": 1080, "deviceScaleFactor": 0.25, "mobile": False}
_KINDS = ("finished", *("wandering", "abandoned", "wandering") * 3)
_MAX_VISIT_SECONDS = 600
_MIN_VISITS_FOR_SNAPSHOT = 20  # each takes seconds


@dataclass
class Findings:
    visits: Counter[str] = field(default_factory=Counter)
    kills: int = 0
    faults: list[str] = field(default_factory=list)
    warm: dict[str, int] = field(default_factory=dict)
    last: dict[str, int] = field(default_factory=dict)

    @property
    def growth(self) -> dict[str, float]:
        return {name: level / self.warm[name] - 1 for name, level in self.last.items()}


class _Page:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._session: str | None = None
        self._snapshot: list[str] = []
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self._session = self.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]

    def open(self, url: str) -> None:
        self.call("Page.enable")
        self.call("Emulation.setDeviceMetricsOverride", **_DISPLAY)
        script = Path(__file__).with_name("visitor.js").read_text(encoding="utf-8")
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)
        self.call("Page.navigate", url=url)

    def call(self, method: str, meanwhile: Callable[[], None] | None = None, /, **params: Any) -> Any:
        number = self._browser.send(method, self._session, **params)
        if meanwhile:
            meanwhile()
        while (response := self._browser.receive(_MAX_VISIT_SECONDS)).get("id") != number:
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


def soak(data: Path, port: int, visits: int, kills: int, report: Callable[[str], None] = print) -> Findings:
    """Play the visits, and return the faults found and the memory used.

    All kills are in the first half, so that the second shows whether one server's memory grows.
    The page warms up for a quarter of the visits, and the server for the first tenth after half-way.
    """
    found, rng, tenth = Findings(), random.Random(7), max(1, visits // 10)
    page_warm, server_warm = max(1, visits // 4), visits // 2 + tenth
    kill_at = set(rng.sample(range(visits // 2), kills))
    with (
        ExitStack() as servers,
        closing(Browser(find_browser(None), *_HEADLESS_ARGUMENTS)) as browser,
    ):
        server = servers.enter_context(serving(data, port))

        def kill_and_restart() -> None:
            nonlocal server
            time.sleep(rng.uniform(0, 0.2))
            for process in server.processes():
                with suppress(ProcessLookupError):
                    os.kill(int(process.name), signal.SIGKILL)
            servers.close()
            server = servers.enter_context(serving(data, port))
            found.kills += 1

        page = _Page(browser)
        page.open(server.printed["Kiosk"])
        for number in range(visits):
            kind, done = _KINDS[number % len(_KINDS)], number + 1
            ended = page.call(
                "Runtime.evaluate",
                kill_and_restart if number in kill_at else None,
                expression=f"visit('{kind}', {number})",
                awaitPromise=True,
                returnByValue=True,
            )["result"]["value"]
            found.faults += [
                f"Visit {done}: {fault}" for fault in (*ended["errors"], ended["stuck"]) if fault
            ]
            if ended["stuck"]:
                return found
            found.visits[kind] += 1
            if done % tenth == 0 or done in (page_warm, server_warm, visits):
                levels = page.measure_memory(in_detail=visits >= _MIN_VISITS_FOR_SNAPSHOT) | {
                    "server bytes": _read_server_memory(server)
                }
                report(
                    f"{done:,} visits: " + ", ".join(f"{level:,} {name}" for name, level in levels.items())
                )
                if done == page_warm:
                    found.warm = dict(levels)
                if done == server_warm:
                    found.warm["server bytes"] = levels["server bytes"]
        found.last = levels
    return found


def _read_server_memory(server: RunningServer) -> int:
    pages = (int((each / "statm").read_text().split()[1]) for each in server.processes())
    return sum(pages) * os.sysconf("SC_PAGE_SIZE")
