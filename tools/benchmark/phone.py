"""Time first visits from a phone with an empty cache, on a slow network."""

import re
from statistics import median
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright

from tools.benchmark.datasets import Datasets
from tools.benchmark.figures import Figure, require
from tools.benchmark.peers import Peers
from tools.chromium import QUIET_FLAGS, chromium_on_path
from tools.running import RunningServer

_VISITS = 3
_WATCHED_MS = 5000  # after the page has loaded
_GAME = "/play?game=happy-families"
_TABLE = {"game": "happy-families", "sitters": ["here", "invited", "invited"], "quick": True}
_BYTES_A_SECOND = 1_600_000 / 8
_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": _BYTES_A_SECOND,
    "uploadThroughput": _BYTES_A_SECOND,
}
_READ_FIGURES = r"""() => {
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
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", _NETWORK)
        response = page.goto(url, timeout=120_000)
        require(response and response.ok, f"{url} did not load.")
        page.wait_for_timeout(_WATCHED_MS)
        figures = page.evaluate(_READ_FIGURES)
        if url.endswith(_GAME):
            page.locator(".company").first.tap()
            page.locator(".board").wait_for()
        require("/join/" not in url or page.locator(".lobby").count(), "The invitation led to no lobby.")
        return figures


def _invite(exhibit: RunningServer) -> str:
    token = exhibit.json("/play/tables", _TABLE)["token"]
    return urlsplit(str(exhibit.json(f"/play/tables/{token}")["invitation"])).path


def _list_public_pages(exhibit: RunningServer) -> list[str]:
    story = re.findall(r'href="(/stories/[^"]+)"', exhibit.fetch("/stories").decode())[0]
    pack = urlsplit(exhibit.json("/api/objects?q=happy+families")["results"][0]["url"]).path
    return ["/", story, pack, "/cards"]


def measure(datasets: Datasets, _peers: Peers) -> list[Figure]:
    with (
        datasets.serve_seed_data() as exhibit,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_on_path(), args=QUIET_FLAGS) as browser,
    ):

        def visit(paths: list[str]) -> dict[str, float]:
            visits = [_visit(browser, exhibit.site + path) for path in paths]
            return {key: median(each[key] for each in visits) for key in visits[0]}

        game, invitation = visit([_GAME] * _VISITS), visit([_invite(exhibit) for _ in range(_VISITS)])
        public = [visit([path] * _VISITS) for path in _list_public_pages(exhibit)]
    pages = [game, invitation, *public]
    return [
        Figure("Phone: a game's largest paint", "s", game["paint"]),
        Figure("Phone: an invitation's largest paint", "s", invitation["paint"]),
        Figure("Phone: a game's scripts and styles", "KB", game["code"]),
        Figure("Phone: the slowest public page's largest paint", "s", max(page["paint"] for page in public)),
        Figure("Phone: the most layout shift on a public page", "", max(page["shift"] for page in public)),
        Figure("Phone: the most fonts on a page", "KB", max(page["fonts"] for page in pages)),
    ]
