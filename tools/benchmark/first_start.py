"""Count the cards that a hasty visitor sees without a picture, just after a first start on a busy machine."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from tools.benchmark.datasets import Datasets
from tools.benchmark.figures import Figure, require
from tools.benchmark.peers import Peers
from tools.chromium import QUIET_FLAGS, chromium_on_path
from tools.running import free_port, serving

_PAUSE_SECONDS = 0.5  # or the kiosk would take the next for half of a double tap
# A card counts if it is on the screen in two frames running, with no picture of any size.
_WATCH_CARDS = """
window.cards = { seen: new Set(), blank: new Set() };
let before = [];
requestAnimationFrame(function look() {
  const shown = [...document.querySelectorAll(".card > img")].filter((each) => each.checkVisibility());
  const waiting = shown.filter((each) => !each.naturalWidth && !each.style.backgroundImage);
  for (const each of shown) cards.seen.add(each.src);
  for (const each of waiting) if (before.includes(each)) cards.blank.add(each.src);
  before = waiting;
  requestAnimationFrame(look);
});
"""


def _visit(page: Page) -> None:
    def tap(*targets: str) -> None:
        for target in targets:
            page.locator(target).first.tap()
            time.sleep(_PAUSE_SECONDS)

    tap(".attract-key")
    tap(
        ".panel >> nth=1 >> text=Look at the cards", ".pager >> text=Next", ".pick >> nth=5", "text=Turn over"
    )
    tap(".home-key", ".strip-key", *[".story-next"] * 4, ".home-key")
    tap(".panel >> nth=0 >> text=The story", "text=Find out", ".label-tabs .key >> nth=1", ".home-key")
    tap(".play-key", ".company")
    page.locator(".middle .move").first.wait_for()


def measure(_datasets: Datasets, _peers: Peers) -> list[Figure]:
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        playwright = stack.enter_context(sync_playwright())
        browser = playwright.chromium.launch(executable_path=chromium_on_path(), args=QUIET_FLAGS)
        page = stack.enter_context(browser).new_page(viewport={"width": 1920, "height": 1080}, has_touch=True)
        page.add_init_script(_WATCH_CARDS)
        for _ in range(os.cpu_count() or 1):
            busy = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
            stack.callback(busy.terminate)
        page.goto(stack.enter_context(serving(Path(folder, "data"), free_port())).printed["Kiosk"])
        _visit(page)
        seen, blank = page.evaluate("[cards.seen.size, cards.blank.size]")
    require(seen, "No card was shown.")
    return [Figure(f"Blank cards after a first start, of {seen} pictures", "", blank)]
