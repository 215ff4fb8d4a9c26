"""A public page waits briefly for its fonts, so that its text does not move."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE


@pytest.fixture
def waiting(browser, site):
    """The front door with its clock stopped, and its requests for fonts, which are not yet answered."""
    with browser.new_context(viewport=PHONE) as context:
        page, held = context.new_page(), []
        page.clock.install(time=0)
        page.clock.pause_at(1000)
        page.route("**/*.woff2", lambda route: held.append(route))
        page.goto(site, wait_until="domcontentloaded")
        expect(page.locator("html")).to_have_css("opacity", "0")
        yield page, held
        page.unroute_all(behavior="ignoreErrors")


def test_a_page_is_shown_as_soon_as_its_fonts_come(waiting):
    page, held = waiting
    while len(held) < 4:  # regular, bold, the zero and headings
        page.evaluate("0")
    for route in held:
        route.continue_()
    expect(page.locator("html")).to_have_css("opacity", "1", timeout=60_000)
    assert page.evaluate("[...document.fonts].filter((font) => font.status === 'loading').length") == 0


def test_a_page_is_shown_without_fonts_that_are_slow(waiting):
    page, _ = waiting
    page.clock.run_for(1500)
    expect(page.locator("html")).to_have_css("opacity", "1")


def test_a_page_is_shown_to_a_browser_that_runs_no_script(browser, site):
    with browser.new_context(viewport=PHONE, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{site}/stories/sports-and-parrots")
        expect(page.locator("html")).to_have_css("opacity", "1")
        expect(page.locator(".step").first).to_be_visible()
