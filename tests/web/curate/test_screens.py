import csv
import io
import socket
import time
from datetime import date, timedelta
from itertools import count

import pytest

from exhibit.catalogue import settings
from exhibit.catalogue.records import GameRecord, Part
from exhibit.database import write_lock
from exhibit.gallery.screens import heartbeats, usage
from exhibit.gallery.screens.heartbeats import Heartbeat
from exhibit.gallery.screens.kiosk_settings import KioskSettings, is_staff_pin
from exhibit.gallery.screens.screen_key import get_screen_key
from tests.curator_client import DeskUser, add_user
from tests.support import change


@pytest.fixture
def beat(app, data):
    screen, numbers = app.test_client(), count()
    screen.get(f"/kiosk?screen={get_screen_key(data)}")

    def send(*events, client=screen, **values):
        events = [{"kind": kind, "what": str(what)} for kind, what in events]
        usual = {
            "name": "Hall <b>",
            "run": "1",
            "number": next(numbers),
            "state": "playing",
            "events": events,
        }
        return client.post("/kiosk/heartbeat", json=usual | values).status_code

    return send


def test_the_desk_shows_what_a_screen_reports_and_counts_a_repeated_beat_once(curator, beat, catalogue, data):
    assert "has not been heard from yet" in curator.open("/curate/screens").text
    change(catalogue, GameRecord, {"slug": "old-maid"}, title="=Snap")
    [card] = catalogue.find(Part, slug="bun-son")
    events = [("visit", 59), ("visit", 301), ("started", "old-maid"), ("started", "old-maid")]
    events += [("finished", "old-maid"), ("card", card.id), ("card", 10**9), ("started", "x"), ("visit", "²")]
    for number in (1, 1, 2):
        assert beat(*events * (number == 1), number=number, errors=["It broke"]) == 204

    for days in (7, 30, 365):
        page = curator.open(f"/curate/screens?days={days}")
        assert "Visits2 Average visit3 min 0 s Games started2 Games finished1" in page.text
    for words in (
        "Hall <b> Running A game is on.",
        "It broke 2 times",
        f"{card.title} Happy Families 1 view",
    ):
        assert words in page.text
    assert (
        f"http://{socket.gethostname()}/kiosk?screen={get_screen_key(data)}"
        in curator.open("/curate/screens/1").text
    )
    rows = list(
        csv.reader(io.StringIO(curator.client.get("/curate/screens/usage.csv").data.decode("utf-8-sig")))
    )
    assert [row[1:] for row in rows] == [
        ["measure", "of", "count"],
        ["card views", f"{card.title} (TEMP.1)", "1"],
        ["games finished", "'=Snap", "1"],
        ["seconds of visits", "", "360"],
        ["games started", "'=Snap", "2"],
        ["visits", "Under a minute", "1"],
        ["visits", "5 to 10 minutes", "1"],
    ]
    assert "It broke" not in curator.press(page, "Clear the errors").text


def test_only_a_gallery_screen_is_listened_to_and_nonsense_is_refused(beat, client, data):
    assert beat(("visit", 5), client=client) == 204
    assert [beat(state="lost"), beat(errors=["x" * 301]), beat(number=2**70), beat(name="\ud800")] == [
        400
    ] * 4
    assert heartbeats.list_screen_reports(data, 0) == usage.list_counts(data, date.min, date.max) == []


def test_a_damaged_store_is_made_again_and_one_that_cannot_be_written_asks_for_a_resend(beat, data):
    data.screens.write_text("rubbish" * 999)
    assert beat() == 204
    data.screens.unlink()
    data.screens.mkdir()
    assert beat() == 503


def test_a_silent_screen_is_marked_and_what_is_kept_is_bounded(curator, catalogue, data, monkeypatch):
    monkeypatch.setattr(heartbeats, "MAX_SCREENS", 2)
    monkeypatch.setattr(usage, "MAX_DAYS", 3)
    for number in range(15):
        told = Heartbeat("ABCCCCCCCCCCCCC"[number], "", number, "attract", errors=(str(number),))
        heartbeats.record_heartbeat(data, catalogue, told, time.time() - 600 + number)
    assert [(each.name, len(each.errors)) for each in heartbeats.list_screen_reports(data, 0)] == [
        ("B", 1),
        ("C", 10),
    ]
    assert "C Off or not answering" in curator.open("/curate/screens").text

    days = [date(2030, 1, 1) + timedelta(number) for number in (0, 1, 2, 9000)]
    with usage.open_screens_database(data) as db, write_lock(db):
        for day in days:
            usage.add_counts(db, day, [("card", "1")])
    assert [each.day for each in usage.list_counts(data, date.min, date.max)] == [
        str(day) for day in days[1:]
    ]


def test_an_admin_sets_how_the_screens_behave(app, curator, catalogue):
    def save(**typed):
        return curator.press(curator.open("/curate/screens/settings"), "Save", **typed)

    save(quiet_seconds="120", sounds="y", pin="2468", next="Numpad6, D", hush=",")
    save(volume="3")
    saved = settings.read(catalogue, KioskSettings)
    assert (saved.quiet_seconds, saved.sounds, saved.volume, is_staff_pin(saved, "2468")) == (
        120,
        True,
        3,
        True,
    )
    assert (saved.keypad.next, saved.keypad.hush) == (("Numpad6", "D"), (",",))
    for typed, cause in (
        ({"pin": "12"}, "New staff PIN: A staff PIN is 4 to 12 digits"),
        ({"quiet_seconds": "5"}, "from 30 to 1,800"),
        ({"louder": "enter"}, "Louder: The key “enter” cannot mean both"),
        ({"choose": ""}, "The keypad needs a key"),
        ({"back": "x" * 41}, "Back: Give up to ten keys"),
    ):
        page = save(**typed)
        assert (page.status, cause in page.text, saved.staff_pin_hash in page.html) == (422, True, False)
    assert settings.read(catalogue, KioskSettings) == saved
    save(remove_pin="y")
    assert settings.read(catalogue, KioskSettings).staff_pin_hash == ""

    add_user(catalogue, "An Editor", "editor")
    (editor := DeskUser(app)).sign_in("An Editor")
    assert [editor.open(f"/curate/screens{path}").status for path in ("", "/settings")] == [200, 403]
