import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import Error, sync_playwright

from exhibit.gallery.screens.screen_key import get_screen_key
from tests.apps import build_app
from tests.browser.visitor import WIDE, Visitor
from tests.curator_client import PASSWORD, add_user
from tests.live_server import serve_in_thread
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


@pytest.fixture
def site(browser, data, tables, picture_cache):
    """The address of the real server, run in this process so that a test can choose its deals."""
    (data.cache / "pictures").symlink_to(picture_cache, target_is_directory=True)
    with serve_in_thread(lambda address: build_app(data, tables, public_url=address)) as address:
        yield address


@pytest.fixture
def new_visitor(browser, site):
    """Brings visitors to screens, and fails the test if any of them met an error."""
    visitors = []

    def bring(viewport=WIDE, **options):
        visitors.append(Visitor(browser, viewport, **options))
        return visitors[-1]

    yield bring
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.context.close()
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
        stored = "sessionStorage['table:/kiosk'] ?? localStorage['table:' + location.pathname]"
        return tables.read(tables.visit(visitor.page.evaluate(f"JSON.parse({stored}).token"))).table

    return look


@pytest.fixture
def desk(browser, site, catalogue):
    """A page on which an admin has signed in, with mouse and keyboard. Addresses may be relative."""
    add_user(catalogue)
    context = browser.new_context(base_url=site, viewport={"width": 1366, "height": 900})
    page, errors = context.new_page(), []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
    page.goto("/curate")
    page.get_by_label("Name").fill("Head Curator")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    page.get_by_role("button", name="Sign out").wait_for()
    yield page
    context.close()
    assert errors == []
