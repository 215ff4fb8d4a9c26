"""Measure how soon a move reaches a table's other screens, and the load of many polling players."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, sync_playwright

from tools.benchmark.datasets import Datasets
from tools.benchmark.figures import PER_SECOND, Figure, percentile, require
from tools.benchmark.peers import Peers
from tools.chromium import QUIET_FLAGS, chromium_on_path
from tools.running import RunningServer, free_port, serving

MOVES = 20
WAITING_PLAYERS = 200
CROWD_SECONDS = 10
POLL_SECONDS = 0.2

# The time of the first frame after each change of prompt, on the clock that all pages share.
_WATCH = """
window.changes = [];
let last;
new MutationObserver(() => {
  const now = document.querySelector(".prompt")?.textContent;
  if (now !== last) requestAnimationFrame(() => changes.push(Date.now()));
  last = now;
}).observe(document, { subtree: true, childList: true });
"""
_DRAW = """() => {
  const card = document.querySelector('[data-showing="fan"] .offered');
  const now = Date.now();
  card?.click();
  return card && now;
}"""


def open_screen(browser: Browser, url: str, width: int, height: int) -> Page:
    page = browser.new_page(viewport={"width": width, "height": height})
    page.add_init_script(_WATCH)
    page.goto(url)
    return page


def measure_move_delays(exhibit: RunningServer, browser: Browser) -> list[float]:
    """Time from a tap on one phone to the frame that shows it on the other phone and the kiosk."""
    delays: list[float] = []
    while len(delays) < 2 * MOVES:
        kiosk = open_screen(browser, exhibit.printed["Kiosk"], 1920, 1080)
        for target in (".attract", ".play-key", "[data-choice=apart]"):
            kiosk.locator(target).first.dispatch_event("click")
        phones = [open_screen(browser, kiosk.locator(".address").inner_text(), 360, 640) for _ in range(2)]
        while not kiosk.locator(".result").count() and len(delays) < 2 * MOVES:
            time.sleep(0.5)
            # Wait until the other screens are idle, so that their next change of prompt is this move.
            for mover in phones:
                others = [page for page in (kiosk, *phones) if page is not mover]
                resting = all(page.locator('[data-showing="waiting"]').count() for page in others)
                if resting and (tapped := mover.evaluate(_DRAW)):
                    time.sleep(1)
                    shown = "(tapped) => changes.find((time) => time > tapped) - tapped"
                    delays += [page.evaluate(shown, tapped) for page in others]
        for page in (kiosk, *phones):
            page.close()
    return delays


async def poll_tables(site: str, paths: list[str]) -> int:
    """Poll as a waiting phone does, each on its own connection. Returns how many polls were answered."""
    url, end = urlsplit(site), time.monotonic() + CROWD_SECONDS

    async def poll(path: str, delay: float) -> int:
        await asyncio.sleep(delay)
        reader, writer = await asyncio.open_connection(url.hostname, url.port)
        answered = 0
        while (started := time.monotonic()) < end:
            writer.write(f"GET {path} HTTP/1.1\r\nHost: {url.netloc}\r\n\r\n".encode())
            require((await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 204"), "A poll was refused.")
            answered += 1
            await asyncio.sleep(max(0, started + POLL_SECONDS - time.monotonic()))
        writer.close()
        return answered

    return sum(
        await asyncio.gather(*(poll(path, n * POLL_SECONDS / len(paths)) for n, path in enumerate(paths)))
    )


def measure_polling_load(exhibit: RunningServer) -> tuple[list[float], float]:
    setup = {
        "game": exhibit.json("/play/games")["games"][0]["slug"],
        "sitters": ["here", "invited", "computer"],
    }
    paths = [
        f"/play/tables/{exhibit.json('/play/tables', setup)['token']}?stamp=1" for _ in range(WAITING_PLAYERS)
    ]
    page = exhibit.json("/api/objects")["results"][0]["url"]
    delays = []
    with ThreadPoolExecutor(1) as pool:
        polls = pool.submit(asyncio.run, poll_tables(exhibit.site, paths))
        while not polls.done():
            started = time.monotonic()
            exhibit.fetch(page)
            delays.append((time.monotonic() - started) * 1000)
            time.sleep(0.3)
    return delays, polls.result() / CROWD_SECONDS


def measure(datasets: Datasets, _peers: Peers) -> list[Figure]:
    with TemporaryDirectory(dir=datasets.folder) as scratch, sync_playwright() as playwright:
        with serving(Path(scratch) / "empty", free_port()) as first:
            first_start = first.seconds_to_first_page
        data, port = datasets.create_data_folder(Path(scratch) / "data"), free_port()
        with serving(data, port, "--public-url", f"http://127.0.0.1:{port}") as exhibit:
            exhibit.wait_until_idle()
            with playwright.chromium.launch(executable_path=chromium_on_path(), args=QUIET_FLAGS) as browser:
                moves = measure_move_delays(exhibit, browser)
            pages, polls = measure_polling_load(exhibit)
    return [
        Figure("First start to first page", "s", first_start),
        Figure("A move to the other screens, median", "ms", median(moves)),
        Figure("A move to the other screens, 95th percentile", "ms", percentile(moves, 95)),
        Figure(f"Polls answered for {WAITING_PLAYERS} waiting players", PER_SECOND, polls),
        Figure("A pack's page meanwhile, median", "ms", median(pages)),
    ]
