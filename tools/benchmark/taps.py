"""Time real touches on the kiosk, in Chromium with CPU throttling."""

import time
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import CDPSession, Page, sync_playwright

from tools.benchmark.datasets import Datasets
from tools.benchmark.figures import Figure, compute_dropped_share, percentile, require
from tools.benchmark.peers import Peers
from tools.chromium import QUIET_FLAGS, chromium_on_path
from tools.running import free_port, serving

_CPU_SLOWDOWN = 4
_VISITS = 8
_CHOICES_PER_GAME = 6
_SETTLING_SECONDS = 10  # a kiosk has loaded long before its first visitor comes
_PAUSE_SECONDS = 0.4  # or the kiosk would take the next for half of a double tap
_CHOICE = '.board:not([data-showing$="sent"]) .middle :is(.move, .family, .member)'
_RESET = """async () =>
  (await import(document.querySelector("script[type=module]").src)).modules["js/visit.js"].resetVisit()"""


def _tap(page: Page, target: str) -> None:
    button = page.locator(target).first
    button.wait_for()
    time.sleep(_PAUSE_SECONDS)
    box = button.bounding_box()
    if box:
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    time.sleep(_PAUSE_SECONDS)  # keep Playwright's search for the next button out of this tap's time


def _list_taps_before_deal(number: int) -> list[str]:
    """List the selectors to tap: cards, story, then a deal. Visits alternate games and lengths."""
    game = f".panel >> nth={number % 2}"
    return [
        ".attract-key",
        *(f"{game} >> text=Look at the cards", ".pick >> nth=5", "text=Turn over", "text=Next", ".home-key"),
        *(f"{game} >> text=The story", "text=Find out", ".label-tabs .key >> nth=1", ".home-key"),
        *(".access-key", "text=Done"),
        *(f"{game} >> .play-key", "text=Change players", "[data-choice=players-more]"),
        *["[data-choice=full]"] * (number % 4 == 3),
        ".deal-key",
    ]


def _play_visit(page: Page, devtools: CDPSession, number: int) -> None:
    for target in _list_taps_before_deal(number):
        _tap(page, target)
    # Playwright looks for things at every frame, which would itself cost frames.
    page.wait_for_function(f"() => seen.deals.length > {number}", polling=1000)
    for _ in range(_CHOICES_PER_GAME):
        devtools.send("Animation.setPlaybackRate", {"playbackRate": 20})  # through the computers' turns
        page.locator(f"{_CHOICE}, .result").first.wait_for()
        devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
        if page.locator(_CHOICE).count():
            _tap(page, _CHOICE)
    page.evaluate(_RESET)


def _play_visits(page: Page, kiosk: str) -> Any:
    """Play every visit in one page, as on a kiosk. The first starts with an empty cache."""
    page.set_default_timeout(120_000)
    page.add_init_script(path=Path(__file__).with_suffix(".js"))
    page.goto(kiosk)
    time.sleep(_SETTLING_SECONDS)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": _CPU_SLOWDOWN})
    for number in range(_VISITS):
        _play_visit(page, devtools, number)
    return page.evaluate("seen")


def _compute_tap_delay(tap: Any, paints: Any) -> float:
    require("shown" in tap, "A tap changed nothing.")
    painted = (each["duration"] for each in paints if abs(each["startTime"] - tap["at"]) < 1)
    return float(max([tap["shown"] - tap["at"], *painted]))


def measure(datasets: Datasets, _peers: Peers) -> list[Figure]:
    with serving(datasets.get_data_folder(), free_port()) as exhibit, sync_playwright() as playwright:
        exhibit.wait_until_idle()
        with playwright.chromium.launch(executable_path=chromium_on_path(), args=QUIET_FLAGS) as browser:
            page = browser.new_page(viewport={"width": 1920, "height": 1080}, has_touch=True)
            seen = _play_visits(page, exhibit.printed["Kiosk"])
    delays = [_compute_tap_delay(tap, seen["paints"]) for tap in seen["taps"]]
    dropped = compute_dropped_share(seen["deals"])
    return [
        Figure(f"A tap to its response, median of {len(delays)}", "ms", median(delays)),
        Figure("A tap to its response, 95th percentile", "ms", percentile(delays, 95)),
        Figure("Frames dropped in a deal", "%", 100 * dropped),
    ]
