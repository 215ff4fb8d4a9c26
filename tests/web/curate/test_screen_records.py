"""Screens with their own keys, exhibitions and hours."""

import re
from datetime import UTC, datetime

import pytest

from exhibit.catalogue import settings
from exhibit.catalogue.records import Exhibition, Screen
from exhibit.catalogue.settings import ExhibitionSettings
from exhibit.errors import ExhibitError
from exhibit.gallery import museum_time
from exhibit.gallery.screens.kiosk_settings import KioskSettings, hash_pin
from exhibit.gallery.screens.screen_key import get_screen_key, read_key_of
from exhibit.web.current_exhibition import get_current_exhibition
from tests.apps import build_app
from tests.support import change

SECOND = "/curate/screens/2"
SUNDAYS = {"Sunday-opens": "10:00", "Sunday-closes": "17:00"}


def open_screen(app, key):
    browser = app.test_client()
    assert browser.get(f"/kiosk?screen={key}").status_code == 200
    return browser


def find_key(page):
    return re.search(r"kiosk\?screen=(\w+)", page.text)[1]


def get_title(app, key, query=""):
    with app.test_request_context(f"/play/games{query}", headers={"Cookie": f"exhibit-screen={key}"}):
        exhibition = get_current_exhibition()
    return exhibition and exhibition.title


def is_resting(browser):
    return browser.get("/play/edition").json["isResting"]


def is_gallery_screen(browser):
    return "not one of the gallery" not in browser.post("/play/staff", json={"pin": ""}).json["error"]


@pytest.fixture
def set_time(monkeypatch):
    def set_to(text):
        monkeypatch.setattr(
            museum_time, "get_utc_now", lambda: datetime.fromisoformat(text).replace(tzinfo=UTC)
        )

    return set_to


@pytest.fixture
def key(curator, catalogue):
    """The key of a second screen, which shows a second exhibition."""
    with catalogue.edit("An admin") as edit:
        edit.save(Exhibition(title="Fate", status="public"))
        settings.save(edit, ExhibitionSettings(time_zone="Europe/London"))
    return find_key(
        curator.press(curator.open("/curate/screens/new"), "Add", title="Upstairs", exhibition="2")
    )


def test_each_screen_gets_its_own_exhibition_and_no_word_of_one_that_is_not_open(
    app, data, catalogue, key, set_time
):
    first = catalogue.get(Exhibition, 1)
    assert get_title(app, key, f"?exhibition={first.slug}") == "Fate"
    assert get_title(app, get_screen_key(data), "?exhibition=fate") == first.title
    change(catalogue, Exhibition, {"id": 2}, first_day="2030-07-01")
    set_time("2030-06-30 22:59")
    browser = open_screen(app, key)
    assert (get_title(app, key), is_resting(browser)) == (None, True)
    assert "Fate" not in browser.get(f"/kiosk?screen={key}").text + browser.get("/play/games").text
    set_time("2030-06-30 23:00")  # midnight in London
    assert (get_title(app, key), is_resting(browser)) == ("Fate", False)


def test_a_replaced_or_deleted_key_stops_working_at_once(app, curator, key):
    old = open_screen(app, key)
    assert is_gallery_screen(old)
    page = curator.press(curator.open(SECOND), "Replace the key")
    assert find_key(curator.repeat()) == find_key(page)
    new = open_screen(app, find_key(page))
    assert (is_gallery_screen(old), old.get(f"/kiosk?screen={key}").status_code) == (False, 403)
    needing = [each.get("/play/edition").json["needsKey"] for each in (old, new, app.test_client())]
    assert needing == [True, False, False]
    assert find_key(page) not in curator.open(f"{SECOND}/history").html
    page = curator.press(page, "Delete the screen")
    assert not is_gallery_screen(new)
    curator.press(page, "Undelete")
    assert is_gallery_screen(new)


def test_the_first_screen_keeps_the_data_folders_key_when_that_is_replaced(app, curator, data):
    old, page = open_screen(app, get_screen_key(data)), curator.open("/curate/screens/1")
    edition = old.get("/play/edition").json
    assert curator.press(page, "Save", action="delete").status == 400
    assert find_key(curator.press(page, "Replace the key")) == get_screen_key(data)
    assert (is_gallery_screen(old), is_gallery_screen(open_screen(app, get_screen_key(data)))) == (
        False,
        True,
    )
    assert old.get("/play/edition").json != edition
    assert app.test_client().get("/kiosk?screen=").status_code == 403


def test_an_editor_sets_hours_but_cannot_touch_a_key(curator, colleague, catalogue, key):
    curator.press(curator.open(SECOND), "Replace the key")
    page = colleague.open(SECOND)
    refused = [colleague.press(page, "Save", action=action) for action in ("replace-key", "delete")]
    refused += [
        colleague.press(colleague.open(f"{SECOND}/history"), "Undo"),
        colleague.open("/curate/screens/new"),
    ]
    assert [each.status for each in refused] == [403] * 4
    colleague.press(page, "Save", **SUNDAYS)
    history = colleague.open(f"{SECOND}/history")
    assert "Monday to Saturday: closed Sunday: 10:00 to 17:00" in history.text
    colleague.press(history, "Undo")
    assert catalogue.get(Screen, 2).opening_hours == ()


def test_bad_hours_and_a_taken_name_are_refused_and_two_weeks_are_a_conflict(curator, colleague, key):
    page = curator.open(SECOND)
    refused = curator.press(
        page, "Save", title="main SCREEN", **{"Monday-opens": "9", "Friday-closes": "17:00"}
    )
    for problem in ("Another screen has this name", "such as 09:30", "Friday, wakes at: Give both times"):
        assert problem in refused.text
    colleague.press(colleague.open(SECOND), "Save", **SUNDAYS)
    assert curator.press(page, "Save", **{"Monday-opens": "10:00", "Monday-closes": "17:00"}).status == 409


def test_hours_follow_the_museums_clock_into_summer_time(app, curator, client, key, set_time):
    curator.press(curator.open(SECOND), "Save", **SUNDAYS)
    browser, found = open_screen(app, key), []
    for time in ("03-24 09:30", "03-24 16:30", "03-31 09:30", "03-31 16:30"):  # the clocks change on the 31st
        set_time(f"2030-{time}")
        found.append(is_resting(browser))
    assert (found, is_resting(client)) == ([True, False, False, True], False)


def test_staff_keep_one_screen_awake_for_six_hours_even_through_a_restart(
    app, curator, catalogue, data, tables, key, set_time
):
    with catalogue.edit("An admin") as edit:
        settings.save(edit, KioskSettings(staff_pin_hash=hash_pin("1470")))
    for address in (SECOND, "/curate/screens/1"):
        curator.press(curator.open(address), "Save", **SUNDAYS)
    set_time("2030-01-01 19:00")
    for changes in ({"staysAwake": True}, {}):
        body = {"pin": "1470", "changes": {"isBusyDay": False, "volume": 5} | changes}
        assert open_screen(app, key).post("/play/staff", json=body).json["staysAwake"]
    assert "Upstairs Kept awake by staff" in curator.open("/curate/screens").text
    restarted = build_app(data, tables)
    browser = open_screen(restarted, key)
    set_time("2030-01-02 00:59")
    assert (is_resting(browser), is_resting(open_screen(restarted, get_screen_key(data)))) == (False, True)
    set_time("2030-01-02 01:00")
    assert is_resting(browser)


def test_heartbeats_are_told_apart_by_their_keys(app, curator, data, key):
    for each, state in ((key, "resting"), (get_screen_key(data), "playing")):
        beat = {"name": "PC", "run": "1", "number": 1, "state": state, "errors": [f"Broke while {state}"]}
        open_screen(app, each).post("/kiosk/heartbeat", json=beat)
    page = curator.open("/curate/screens")
    assert re.search("Main screen .* PC Running A game is on.* Upstairs .* PC Resting", page.text)
    page = curator.press(page, "Clear the errors", sender="2")
    assert ("while resting" in page.text, "while playing" in page.text) == (False, True)


def test_the_kiosk_command_finds_a_screen_by_its_name(data, key):
    assert [read_key_of(data, name) for name in ("upstairs", "Main screen")] == [key, get_screen_key(data)]
    with pytest.raises(
        ExhibitError, match="No screen is called “Loft”: the desk has “Main screen”, “Upstairs”"
    ):
        read_key_of(data, "Loft")
