import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import Error, sync_playwright

from exhibit.gallery.screens.screen_key import get_screen_key
from exhibit.web.server import listen
from tests.apps import build_app
from tests.browser.shortcuts import Shortcut
from tests.browser.tabs import TOUCH_SCREEN, TabPool
from tests.browser.visitor import WIDE, Visitor
from tests.live_server import serve_in_thread
from tests.web.player import Player
from tools.chromium import QUIET_FLAGS, chromium_on_path

# A page's own scale factor only changes what it is told: this makes Chromium draw a quarter of the pixels.
HALF_AS_SHARP = "--force-device-scale-factor=0.5"


def install_playwright_chromium(playwright):
    if not Path(playwright.chromium.executable_path).exists():
        command = [sys.executable, "-m", "playwright", "install", "chromium"]
        subprocess.run(command, capture_output=True, timeout=600, check=False)
    return playwright.chromium.executable_path


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        try:
            # The headless shell is the same engine, and opens a page for less than half the work.
            path = (
                shutil.which("chromium-headless-shell")
                or chromium_on_path()
                or install_playwright_chromium(playwright)
            )
            chromium = playwright.chromium.launch(executable_path=path, args=[*QUIET_FLAGS, HALF_AS_SHARP])
        except (Error, subprocess.TimeoutExpired):
            pytest.skip("the browser tests need Chromium or Chrome on PATH, and none would start.")
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def picture_cache(tmp_path_factory, worker_id):
    """One for the whole run, so that each picture is sized once."""
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "pictures"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(scope="session")
def listener():
    """One port for every test's server, because a browser caches files by their URL."""
    with listen("127.0.0.1", 0) as opened:
        yield opened


@pytest.fixture(scope="session")
def origin(listener):
    return f"http://127.0.0.1:{listener.getsockname()[1]}"


@pytest.fixture(scope="session")
def tabs(browser, origin):
    return TabPool(browser, origin)


@pytest.fixture
def app(data, tables, origin):
    return build_app(data, tables, public_url=origin)


@pytest.fixture
def site(app, data, listener, picture_cache):
    """The URL of the real server, run in this process so that a test can choose its deals."""
    (data.cache / "pictures").symlink_to(picture_cache, target_is_directory=True)
    with serve_in_thread(lambda _address: app, listener) as address:
        yield address


@pytest.fixture
def new_page(tabs, site):
    """Gives tabs that share no cookies or storage, for the length of the test. URLs may be relative."""
    with ExitStack() as stack:
        yield lambda viewport, **options: stack.enter_context(tabs.borrow(viewport, **options))


@pytest.fixture
def new_visitor(new_page):
    """Brings visitors to touch screens, and fails the test if any of them met an error."""
    visitors = []

    def create(viewport=WIDE, speed=40, **options):
        visitors.append(Visitor(new_page(viewport, **TOUCH_SCREEN | options), speed))
        return visitors[-1]

    yield create
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.leave()
    assert errors == []


@pytest.fixture
def kiosk(site, data):
    return f"{site}/kiosk?screen={get_screen_key(data)}"


@pytest.fixture
def visitor(new_visitor, kiosk):
    return new_visitor().open(kiosk)


@pytest.fixture
def table_at(tables):
    """The server's own table behind a visitor's screen."""

    def look(visitor):
        return tables.read(tables.visit(visitor.token)).table

    return look


@pytest.fixture
def shortcut_at(tables):
    """Gives a `Shortcut` for the table behind a visitor's screen, once that has been dealt."""

    def create(visitor):
        visitor.page.locator(".board").wait_for()
        return Shortcut(tables, visitor.token)

    return create


@pytest.fixture
def deal(new_visitor, kiosk, client, data):
    """Opens a table through the API and seats a visitor at it, for tests that are not about the menus."""
    client.get(f"/kiosk?screen={get_screen_key(data)}")

    def seat(game, visitor=None, **set_up):
        return (visitor or new_visitor()).sit_down(kiosk, Player.deal(client, game, **set_up).token)

    return seat


@pytest.fixture
def desk(new_page, site, curator):
    """A blank tab with mouse and keyboard, in which an admin is signed in."""
    page, errors = new_page({"width": 1366, "height": 900}), []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
    cookie = curator.client.get_cookie("exhibit-desk", path="/curate")
    page.context.add_cookies(
        [{"name": cookie.key, "value": cookie.value, "domain": "127.0.0.1", "path": cookie.path}]
    )
    yield page
    assert errors == []
