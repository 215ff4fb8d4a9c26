"""A gallery screen shows no blank card while the server is still making its pictures."""

import time

import pytest
from playwright.sync_api import expect

# The cards of the main screen that have no picture of any size.
BLANK = """[...document.querySelectorAll("main .card > img")]
    .filter((each) => !each.naturalWidth && !each.style.backgroundImage).length"""


class SlowPictures:
    """Holds back every picture until the test lets it through."""

    def __init__(self, page):
        self._page, self._held = page, []
        page.route("**/pictures/**", lambda route: self._held.append(route))

    def release_until(self, selector):
        """Let one picture through at a time, and check that no card is blank meanwhile."""
        deadline = time.monotonic() + 120
        while not self._page.locator(selector).count():
            assert time.monotonic() < deadline, f"{selector} never came"
            assert self._page.evaluate(BLANK) == 0
            if self._held:
                self._held.pop().continue_()
        assert self._page.evaluate(BLANK) == 0


@pytest.fixture
def slow(new_visitor, kiosk):
    """A visitor at the home screen, whose clock is stopped so that no wait runs out."""
    visitor = new_visitor(fake_clock=True)
    visitor.page.clock.pause_at(4_000_000_000)
    pictures = SlowPictures(visitor.page)
    visitor.page.goto(kiosk)
    pictures.release_until(".attract")
    visitor.tap(".attract-key")
    pictures.release_until("main.home")
    yield visitor, pictures
    visitor.page.unroute_all(behavior="ignoreErrors")


def test_a_screen_or_page_waits_for_its_pictures(slow):
    visitor, pictures = slow
    for target, result in [
        ("text=Look at the cards", ".pack"),
        (".pager >> text=Next", ".pager [aria-label^='Page 2']"),
        (".pick >> nth=5", ".pick:nth-child(6)[aria-pressed=true]"),
        (".home-key", "main.home"),
        ("text=The story", ".more"),
        ("text=Find out", ".label"),
        (".label-tabs .key >> nth=1", ".label-tabs .key:nth-child(2)[aria-pressed=true]"),
        (".home-key", "main.home:not(.more)"),
        (".strip-key", ".story"),
        (".story-next", ".story:not(.first)"),
    ]:
        visitor.tap(target)
        pictures.release_until(result)


def test_pictures_that_never_come_leave_cards_with_their_names(slow):
    visitor, _ = slow
    visitor.tap("text=Look at the cards")
    deadline = time.monotonic() + 120
    while not visitor.page.locator(".pack .card.bare").count() and time.monotonic() < deadline:
        visitor.page.clock.run_for(5000)
    expect(visitor.page.locator(".pick .card.bare .card-name").first).to_be_visible()
