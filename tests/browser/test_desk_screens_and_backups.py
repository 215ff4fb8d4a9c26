import random
import time

from exhibit.catalogue.records import GameRecord, Part
from exhibit.desk.backup.verify import verify
from exhibit.desk.jobs import ignore_progress
from exhibit.gallery.screens import heartbeats
from exhibit.gallery.screens.heartbeats import Event, Heartbeat
from tests.browser.page_checks import find_axe_violations, scrolls_sideways


def a_busy_month(data, catalogue):
    chance, games, cards = random.Random(1), catalogue.find(GameRecord), catalogue.find(Part, kind="card")
    for day in range(28, -1, -1):
        visits = [Event("visit", str(int(chance.expovariate(1 / 240)))) for _ in range(chance.randrange(90))]
        played = [Event(kind, chance.choice(games).slug) for kind in ("started", "started", "finished")]
        events = (*visits, *played, Event("card", str(chance.choice(cards).id)))
        name, errors = ("Ground floor", ()) if day % 9 == 0 else ("W" * 60, ("x" * 300,))
        beat = Heartbeat(name, "", day, "playing", events, errors)
        heartbeats.record_heartbeat(data, catalogue, beat, time.time() - day * 24 * 60 * 60)


def test_the_screens_and_backups_pages_suit_everyone_when_empty_full_or_refused(desk, data, catalogue):
    def look(name):
        for width in (360, 1366):
            desk.set_viewport_size({"width": width, "height": 900})
            assert not scrolls_sideways(desk), name
        assert find_axe_violations(desk) == [], name

    desk.goto("/curate/screens")
    look("no screens")
    a_busy_month(data, catalogue)
    desk.reload()
    look("screens")

    desk.get_by_role("link", name="Quiet spell").click()
    desk.get_by_label("New staff PIN").fill("1")
    desk.get_by_role("button", name="Save").click()
    desk.locator(".problems").wait_for()
    look("settings")

    next(data.originals.iterdir()).unlink()
    verify(data, ignore_progress)
    desk.goto("/curate/backups")
    desk.get_by_label("Folder", exact=True).fill("nowhere")
    desk.get_by_role("button", name="Save the schedule").click()
    desk.locator(".problems").wait_for()
    look("backups")
