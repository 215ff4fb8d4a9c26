"""Time first visits from a phone with an empty cache, on a slow network."""

import re
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright

from tools.benchmark.datasets import Datasets
from tools.benchmark.figures import Figure, require
from tools.benchmark.peers import Peers
from tools.chromium import QUIET_FLAGS, chromium_on_path
from tools.running import RunningServer, free_port, serving

_VISITS = 3
_GAME = "/play?game=happy-families"
_BYTES_A_SECOND = 1_600_000 / 8
_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": _BYTES_A_SECOND,
    "uploadThroughput": _BYTES_A_SECOND,
}
_READ_FIGURES = r"""async () => {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 100)));
  const list = (type) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords();
  };
  const sum = (entries, key) => entries.reduce((total, entry) => total + entry[key], 0);
  const files = performance.getEntriesByType("resource");
  const countKilobytes = (pattern) =>
    sum(files.filter((file) => pattern.test(new URL(file.name).pathname)), "transferSize") / 1000;
  return {
    paint: list("largest-contentful-paint").at(-1).startTime / 1000,
    shift: sum(list("layout-shift"), "value"),
    code: countKilobytes(/\.(js|css)$/),
    fonts: countKilobytes(/\/fonts\//),
  };
}"""


def _visit(browser: Browser, url: str) -> Any:
    with browser.new_context(
        viewport={"width": 390, "height": 844}, device_scale_factor=2, is_mobile=True, has_touch=True
    ) as context:
        page = context.new_page()
        page.add_init_script("performance.setResourceTimingBufferSize(1000)")
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", _NETWORK)
        response = page.goto(url, wait_until="networkidle", timeout=120_000)
        require(response and response.ok, f"{url} did not load.")
        page.locator("main").wait_for()
        figures = page.evaluate(_READ_FIGURES)
        if url.endswith(_GAME):
            page.locator(".company").first.tap()
            page.locator(".board").wait_for()
        return figures


def _list_pages(exhibit: RunningServer) -> dict[str, str]:
    story = re.findall(r'href="(/stories/[^"]+)"', exhibit.fetch("/stories").decode())[0]
    pack = urlsplit(exhibit.json("/api/objects?q=happy+families")["results"][0]["url"]).path
    return {"a game": _GAME, "the front door": "/", "a story": story, "a pack": pack, "/cards": "/cards"}


def measure(datasets: Datasets, _peers: Peers) -> list[Figure]:
    figures = []
    with (
        TemporaryDirectory() as folder,
        serving(datasets.create_data_folder(Path(folder, "data")), free_port()) as exhibit,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_on_path(), args=QUIET_FLAGS) as browser,
    ):
        exhibit.wait_until_idle()
        for name, path in _list_pages(exhibit).items():
            visits = [_visit(browser, exhibit.site + path) for _ in range(_VISITS)]
            figures += [
                Figure(f"Phone, {name}: {work}", unit, median(visit[key] for visit in visits))
                for key, work, unit in (
                    ("paint", "largest paint", "s"),
                    ("shift", "layout shift", ""),
                    ("code", "scripts and styles", "KB"),
                    ("fonts", "fonts", "KB"),
                )
            ]
    return figures
