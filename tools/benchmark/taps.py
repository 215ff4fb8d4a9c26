"""Time touches and animations on a 1920 x 1080 kiosk, drawn in software with the page's thread slowed 4x.

A finger rests on a button for 80 ms. A tap is timed from its lifting, or in Snap from its landing, until
Chromium presents the first frame that holds the result, with its pictures loaded, decoded and rastered. A
move's result is the first frame of what the server answered. One page serves two visits, from an empty cache.

A frame of a deal or a glide is dropped if the compositor had something to show at that 60 Hz tick, and
presented nothing, or something with holes.
"""

import json
import time
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Page, sync_playwright

from tools.benchmark.datasets import Datasets
from tools.benchmark.figures import Figure, percentile
from tools.benchmark.peers import Peers
from tools.benchmark.traces import compute_dropped_percent, list_delays, list_frames
from tools.chromium import QUIET_FLAGS, chromium_on_path

_VISITS = 2
_SETTLING_SECONDS = 5  # a kiosk shows its attract loop before a visitor comes
_PRESS_SECONDS = 0.08
_PAUSE_SECONDS = 0.4  # or the kiosk would take the next for half of a double tap
_CATEGORIES = ["blink.user_timing", "disabled-by-default-devtools.timeline.frame"]
_HOME = ".home:not(.more)"
_CHOICE = '.board:not([data-showing$="sent"]) .middle :is(.move, .family, .member)'
_ANSWER = ".middle > *, .flipping, .snap-burst"


class _Visitor:
    def __init__(self, page: Page) -> None:
        self.page, self.devtools = page, page.context.new_cdp_session(page)
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})

    def tap(self, target: str, result: str, event: str = "pointerup") -> None:
        """Touch a button, and wait until something newly matches the selector `result`."""
        box = self.page.locator(target).first.evaluate("(each) => each.getBoundingClientRect().toJSON()")
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self.page.evaluate("(it) => void (window.marked = markResult(...it))", [target, result, event])
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        time.sleep(_PRESS_SECONDS)
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        time.sleep(_PAUSE_SECONDS)  # keep Playwright's scripts out of the tap's time
        self.page.wait_for_function("() => window.marked.then(() => true)")

    def watch(self) -> None:
        """Let a deal or a glide run to its end."""
        self.page.wait_for_function("() => window.moving?.then(() => delete window.moving)", polling=500)

    def browse(self, panel: str) -> None:
        self.tap(f"{panel} >> text=Look at the cards", ".pack")
        self.tap(".pick >> nth=5", ".two-sided")
        self.tap("text=Turn over", ".turned")
        self.tap(".pager >> text=Next", ".pick")
        self.tap(".pick >> nth=2", ".two-sided")
        self.tap(".home-key", _HOME)
        self.tap(f"{panel} >> text=The story", ".more")
        self.tap("text=Find out", ".label")
        self.tap(".label-tabs .key >> nth=1", ".label-text > *")
        self.tap(".home-key, .parent-key", _HOME)
        self.tap(".access-key", ".access-panel")
        self.tap("text=Done", "main:not([inert])")

    def read_story(self, number: int) -> None:
        self.tap(f".strip-key >> nth={number}", ".story")
        while self.page.locator(".story-next:enabled").count():
            if self.page.locator(".find-prompt").count():
                self.tap(".story-tools >> text=Hint", ".story-reply")
                self.tap("text=Show me", ".view-frame")
            if self.page.locator(".view-frame").count():
                self.watch()
            has_more = self.page.locator(".story-next >> text=Read on").count()
            page_turn = '.story-text:not([style*="--page: 0"])'
            self.tap(".story-next", page_turn if has_more else ".story-text h2")
        self.tap(".home-key", _HOME)

    def play(self, start: str, moves: int) -> None:
        self.page.evaluate("delete window.moving")
        self.tap(start, ".set-up, .board")
        if self.page.locator(".set-up").count():
            self.tap("text=Change players", ".players")
            self.tap("[data-choice=players-more]", ".sitter")
            self.tap(".deal-key", ".board")
        self.watch()
        time.sleep(1)  # in Pairs the cards land one after another
        is_snap = self.page.locator(".snap").count()
        for _ in range(moves):
            self.devtools.send("Animation.setPlaybackRate", {"playbackRate": 1 if is_snap else 20})
            self.page.locator(f"{_CHOICE}, .result").first.wait_for()
            self.devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
            if self.page.locator(".result").count():
                self.tap(".home-key", _HOME)
                return
            if not is_snap:
                time.sleep(_PAUSE_SECONDS)
            self.tap(_CHOICE, _ANSWER, "pointerdown" if is_snap else "pointerup")
        self.tap(".home-key", ".message")
        self.tap(".message .key:not(.gold)", _HOME)

    def visit(self, number: int) -> None:
        """Look at one of the two packs, read a story and play each game of that pack."""
        panel = f".panel >> nth={number % 2}"
        self.tap(".attract-key", _HOME)
        self.browse(panel)
        self.read_story(number)
        self.play(f"{panel} >> .play-key", moves=6 if number % 2 else 3)
        for place in range(self.page.locator(f"{panel} >> .game-key").count()):
            self.play(f"{panel} >> .game-key >> nth={place}", moves=1 if place else 4)
        self.page.evaluate(_RESET)
        time.sleep(2)


_RESET = """async () =>
  (await import(document.querySelector("script[type=module]").src)).modules["js/visit.js"].resetVisit()"""


def _trace_visits(kiosk: str) -> Any:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_on_path(), args=QUIET_FLAGS) as browser,
    ):
        page = browser.new_page(viewport={"width": 1920, "height": 1080}, has_touch=True)
        page.add_init_script(path=Path(__file__).with_suffix(".js"))
        page.goto(kiosk)
        time.sleep(_SETTLING_SECONDS)
        browser.start_tracing(page=page, categories=_CATEGORIES)
        visitor = _Visitor(page)
        for number in range(_VISITS):
            visitor.visit(number)
        return json.loads(browser.stop_tracing())["traceEvents"]


def measure(datasets: Datasets, _peers: Peers) -> list[Figure]:
    with datasets.serve_seed_data() as exhibit:
        events = _trace_visits(exhibit.printed["Kiosk"])
    frames = list_frames(events)
    delays = list_delays(events, frames)
    return [
        Figure(f"A tap to its result, median of {len(delays)}", "ms", median(delays)),
        Figure("A tap to its result, 95th percentile", "ms", percentile(delays, 95)),
        Figure("Frames dropped in a deal", "%", compute_dropped_percent(events, frames, "deal")),
        Figure("Frames dropped in a story's glide", "%", compute_dropped_percent(events, frames, "glide")),
    ]
