from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from exhibit.catalogue import settings
from exhibit.catalogue.records import Exhibition, Screen
from exhibit.catalogue.settings import ExhibitionSettings
from exhibit.gallery import museum_time
from exhibit.gallery.screens.kiosk_settings import KioskSettings, hash_pin
from tests.browser.page_checks import find_axe_violations
from tests.support import change


@pytest.fixture
def set_hour(catalogue, monkeypatch):
    """Gives the screen hours from ten to five, and sets the museum's clock."""
    with catalogue.edit("An admin") as edit:
        settings.save(edit, ExhibitionSettings(time_zone="UTC"))
        settings.save(edit, KioskSettings(staff_pin_hash=hash_pin("1470")))
    change(catalogue, Screen, {}, opening_hours=("10:00-17:00",) * 7)
    return lambda hour: monkeypatch.setattr(
        museum_time, "get_utc_now", lambda: datetime(2030, 1, 1, hour, tzinfo=UTC)
    )


def open_staff_panel(page):
    page.keyboard.press("Control+Alt+S")
    page.get_by_role("dialog").wait_for()
    page.keyboard.type("1470\n")


def test_a_screen_rests_in_silence_wakes_by_itself_and_lets_a_visit_finish(
    new_visitor, kiosk, catalogue, set_hour
):
    set_hour(9)
    visitor, spoken = new_visitor(), []
    page = visitor.page
    page.on("request", lambda request: "/play/speech" in request.url and spoken.append(request.url))
    page.goto(kiosk)
    page.locator(".resting").wait_for()
    visitor.touch(900, 500)
    page.keyboard.press("Enter")
    page.locator(".resting .shown").wait_for()
    assert find_axe_violations(page) == []
    assert (page.locator("button:visible").count(), spoken) == (0, [])

    page.route("**/edition", lambda route: route.abort())  # as while the server restarts
    page.locator(".offline:not([hidden])").wait_for(state="attached")
    assert not page.locator(".offline").is_visible()
    set_hour(10)
    page.unroute("**/edition")
    page.locator(".attract").wait_for()
    visitor.errors[:] = [error for error in visitor.errors if "ERR_FAILED" not in error]
    change(catalogue, Exhibition, {}, status="draft")
    page.locator(".resting").wait_for()
    change(catalogue, Exhibition, {}, status="public")
    visitor.tap(".attract-key")
    page.locator(".home").wait_for()

    set_hour(17)
    for _ in range(2):
        with page.expect_response("**/edition"):
            pass
    assert page.locator(".home").is_visible()
    open_staff_panel(page)
    visitor.press("Reset this screen")
    page.locator(".resting").wait_for()

    open_staff_panel(page)
    visitor.key("Stay awake").wait_for()
    assert visitor.layout_faults() + find_axe_violations(page) == []
    visitor.press("Stay awake")
    page.locator(".attract").wait_for()


def test_two_browsers_each_show_their_own_screens_exhibition(visitor, new_visitor, site, catalogue):
    with catalogue.edit("An admin") as edit:
        second = edit.save(Exhibition(title="Cards of fate", status="public", first_day="9999-01-01"))
        edit.save(Screen(title="Upstairs", key="second-key", exhibition_id=second.id))
    upstairs = new_visitor().page
    upstairs.goto(f"{site}/kiosk?screen=second-key")
    upstairs.locator(".resting").wait_for()
    change(catalogue, Exhibition, {"id": second.id}, first_day="")
    upstairs.locator(".attract", has_text="Cards of fate").wait_for()
    feature, key = (upstairs.locator(each).bounding_box() for each in (".attract-feature", ".attract-key"))
    assert key["y"] - feature["y"] - feature["height"] < 60  # with no games, no room is kept for their parade
    assert catalogue.get(Exhibition, 1).title in visitor.page.locator(".attract").text_content()


def test_a_screen_whose_key_is_revoked_says_so_whether_it_was_awake_or_resting(new_visitor, site, catalogue):
    with catalogue.edit("An admin") as edit:
        screen = edit.save(Screen(title="Upstairs", key="second-key"))
    page = new_visitor().open(f"{site}/kiosk?screen=second-key").page
    note = page.locator(".resting h1")
    for status, before in (("public", ".attract"), ("draft", ".resting h1:not(.lasting)")):
        change(catalogue, Exhibition, {}, status=status)
        change(catalogue, Screen, {"id": screen.id}, key="second-key")
        page.locator(before).wait_for()
        change(catalogue, Screen, {"id": screen.id}, key="another-key")
        expect(note).to_contain_text("needs a new key", timeout=15_000)
        expect(note).to_have_css("opacity", "1")
