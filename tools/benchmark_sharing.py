"""How soon the exhibit starts, how soon a move reaches other screens, and how it bears a crowd.

Run as `python -m tools.benchmark_sharing`. Everything stays on this machine's loopback address.
"""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, sync_playwright

from tools.chromium import QUIET_FLAGS, chromium_on_path
from tools.running import Running, free_port, serving

MOVES = 60
WAITING_PLAYERS = 200
CROWD_SECONDS = 20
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


def spread(milliseconds: list[float]) -> str:
    high = quantiles(milliseconds, n=20, method="inclusive")[-1]
    middle, worst = median(milliseconds), max(milliseconds)
    return f"median {middle:.0f} ms, 95th percentile {high:.0f} ms, worst {worst:.0f} ms"


def open_screen(browser: Browser, address: str, width: int, height: int) -> Page:
    page = browser.new_page(viewport={"width": width, "height": height})
    page.add_init_script(_WATCH)
    page.goto(address)
    return page


def move_delays(exhibit: Running, browser: Browser) -> list[float]:
    """From a tap on one phone to the frame that shows it on the other phone and on the kiosk."""
    delays: list[float] = []
    while len(delays) < 2 * MOVES:
        kiosk = open_screen(browser, exhibit.printed["Kiosk"], 1920, 1080)
        for target in (".attract", ".play-key", "text=Change players", "[data-choice=sitter-1]"):
            kiosk.locator(target).first.dispatch_event("click")
        for target in ("[data-choice=phones]", "text=Done", ".length"):
            kiosk.locator(target).first.dispatch_event("click")
        phones = [open_screen(browser, kiosk.locator(".address").inner_text(), 360, 640) for _ in range(2)]
        while not kiosk.locator(".result").count() and len(delays) < 2 * MOVES:
            time.sleep(0.5)
            # Only once the others are at rest is their next change of prompt sure to be this move.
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


async def wait_at_tables(site: str, paths: list[str]) -> int:
    """Poll as a waiting phone does, each on its own connection. Returns how many polls were answered."""
    address, end = urlsplit(site), time.monotonic() + CROWD_SECONDS

    async def poll(path: str, delay: float) -> int:
        await asyncio.sleep(delay)
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        answered = 0
        while (asked := time.monotonic()) < end:
            writer.write(f"GET {path} HTTP/1.1\r\nHost: {address.netloc}\r\n\r\n".encode())
            if not (await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 204"):
                raise RuntimeError("A poll was refused.")
            answered += 1
            await asyncio.sleep(max(0, asked + POLL_SECONDS - time.monotonic()))
        writer.close()
        return answered

    return sum(
        await asyncio.gather(*(poll(path, n * POLL_SECONDS / len(paths)) for n, path in enumerate(paths)))
    )


def crowd(exhibit: Running) -> tuple[list[float], float]:
    set_up = {
        "game": exhibit.json("/play/games")["games"][0]["slug"],
        "sitters": ["here", "invited", "computer"],
    }
    paths = [
        f"/play/tables/{exhibit.json('/play/tables', set_up)['token']}?stamp=1"
        for _ in range(WAITING_PLAYERS)
    ]
    page = exhibit.json("/api/objects")["results"][0]["url"]
    delays = []
    with ThreadPoolExecutor(1) as pool:
        polls = pool.submit(asyncio.run, wait_at_tables(exhibit.site, paths))
        while not polls.done():
            asked = time.monotonic()
            exhibit.fetch(page)
            delays.append((time.monotonic() - asked) * 1000)
            time.sleep(0.3)
    return delays, polls.result() / CROWD_SECONDS


def main() -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        data, port = Path(scratch) / "data", free_port()
        with serving(data, port) as exhibit:
            print(f"First start to first page: {exhibit.seconds_to_first_page:.1f} s")
        with serving(data, port, "--public-url", f"http://127.0.0.1:{port}") as exhibit:
            print(f"Restart to first page: {exhibit.seconds_to_first_page:.1f} s")
            with playwright.chromium.launch(executable_path=chromium_on_path(), args=QUIET_FLAGS) as browser:
                print(f"A move to the other screens: {spread(move_delays(exhibit, browser))}")
            delays, polls = crowd(exhibit)
            print(f"A page with {WAITING_PLAYERS} waiting ({polls:.0f} polls a second): {spread(delays)}")


if __name__ == "__main__":
    main()
