"""One browser page, one server that keeps being killed, and what they are found to hold. Linux only."""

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
from tools.running import Running, serving

_UNSEEN = ("--headless", "--disable-gpu", "--mute-audio", "about:blank")
# The layout is full size, and the pictures small.
_DISPLAY = {"width": 1920, "height": 1080, "deviceScaleFactor": 0.25, "mobile": False}
_KINDS = ("finished", *("wandering", "abandoned", "wandering") * 3)
_LONGEST_VISIT_SECONDS = 600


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
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self._session = self.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]

    def open(self, address: str) -> None:
        self.call("Page.enable")
        self.call("Emulation.setDeviceMetricsOverride", **_DISPLAY)
        script = Path(__file__).with_name("visitor.js").read_text(encoding="utf-8")
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)
        self.call("Page.navigate", url=address)

    def call(self, method: str, meanwhile: Callable[[], None] | None = None, /, **params: Any) -> Any:
        number = self._browser.send(method, self._session, **params)
        if meanwhile:
            meanwhile()
        while (reply := self._browser.receive(_LONGEST_VISIT_SECONDS)).get("id") != number:
            if not reply:
                raise TimeoutError(f"The page did not answer {method}.")
        if "error" in reply or "exceptionDetails" in reply["result"]:
            raise RuntimeError(f"{method} failed: {reply}")
        return reply["result"]

    def levels(self) -> dict[str, int]:
        for _ in range(3):
            self.call("HeapProfiler.collectGarbage")
        return {
            "heap bytes": self.call("Runtime.getHeapUsage")["usedSize"],
            "DOM nodes": self.call("Memory.getDOMCounters")["nodes"],
        }


def soak(data: Path, port: int, visits: int, kills: int, report: Callable[[str], None] = print) -> Findings:
    """The kills fall in the first half, so that the second shows whether one server's memory grows.

    Warm-up is a tenth of the visits: the first for the page, and the first after half-way for the server.
    """
    found, chance, warm_up = Findings(), random.Random(7), max(1, visits // 10)
    fatal = set(chance.sample(range(visits // 2), kills))
    with (
        ExitStack() as servers,
        closing(Browser(find_browser(None), *_UNSEEN)) as browser,
    ):
        server = servers.enter_context(serving(data, port))

        def kill_and_restart() -> None:
            nonlocal server
            time.sleep(chance.uniform(0, 0.2))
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
                kill_and_restart if number in fatal else None,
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
            if done % warm_up == 0 or done in (visits // 2 + warm_up, visits):
                levels = page.levels() | {"server bytes": _memory(server)}
                report(
                    f"{done:,} visits: " + ", ".join(f"{level:,} {name}" for name, level in levels.items())
                )
                if done == warm_up:
                    found.warm = dict(levels)
                if done == visits // 2 + warm_up:
                    found.warm["server bytes"] = levels["server bytes"]
        found.last = levels
    return found


def _memory(server: Running) -> int:
    pages = (int((each / "statm").read_text().split()[1]) for each in server.processes())
    return sum(pages) * os.sysconf("SC_PAGE_SIZE")
