"""The home screen lays out whatever an exhibition offers."""

import pytest
from msgspec.structs import replace

from exhibit.catalogue import settings
from exhibit.catalogue.records import Entry, Exhibition, GameRecord, MuseumObject
from tests.browser.page_checks import find_axe_violations
from tests.browser.test_screens import find_faults_on
from tests.browser.visitor import PHONE, TALL, WIDE
from tests.support import change

LONG_TITLE = (
    "Fortune, Folly and the Fall of Kings: five hundred years of picture cards"
    " from the parlours and fairgrounds of Old Europe"
)


def test_one_to_six_things_and_a_long_title_fit_in_german(new_visitor, kiosk, catalogue):
    change(catalogue, Exhibition, {}, title=LONG_TITLE)
    visitor, faults = new_visitor().open(kiosk.replace("/kiosk", "/de/kiosk")), []
    visitor.tap(".attract-key")
    # By their places in the list: packs, a pack with four games, and from its end the stories.
    for places, panels in (
        ([2], 1),
        ([0, 2, -4, -3, -2, -1], 2),
        ([0, 2, 5], 3),
        ([0, 1, 2, -4], 4),
        ([0, 1, 2, 5, -4, -2], 6),
    ):
        with catalogue.edit("Ann") as edit:
            settings.save(edit, settings.Museum(name="The National Museum of Childhood"))
            entries = catalogue.find(Entry)
            for entry in entries:
                edit.save(replace(entry, featured=entry in [entries[place] for place in places]))
        visitor.page.locator(f'.home:has(.museum) .panels[data-count="{panels}"]').wait_for()
        faults += [f"{len(places)}, {fault}" for fault in find_faults_on(visitor, ("tall", "wide"))]
    assert faults == []
    assert visitor.page.locator("h1").inner_text() == LONG_TITLE
    assert find_axe_violations(visitor.page) == []


def test_a_packs_other_games_its_stories_and_the_introduction_are_reached_and_left(visitor):
    page = visitor.page
    visitor.choose_game("Old Maid with Playing Cards", "3 more games")
    page.get_by_role("region", name="Le Vieux Garçon").wait_for()
    visitor.press("Back")
    visitor.press("The story", within="Black Peter")
    page.get_by_role("region", name="About this pack").wait_for()
    assert page.locator(".panel h2").all_inner_texts() == ["Old Maid in other countries", "About this pack"]
    visitor.press("Back")
    visitor.press("Home")
    visitor.press("About")
    assert page.locator(".introduction em").first.inner_text() == "Old Maid"
    assert find_faults_on(visitor, ("tall", "wide")) == []


def test_the_introduction_settles_when_large_text_is_turned_on_over_it(visitor):
    page = visitor.page
    page.locator(".attract-key").click()
    visitor.press("About")
    page.evaluate("errors = []; addEventListener('error', (event) => errors.push(event.message))")
    visitor.press("Access")
    visitor.press("Large text")
    page.locator("html.large-text").wait_for()
    for _ in range(3):
        page.evaluate("new Promise(requestAnimationFrame)")
    assert page.evaluate("errors") == []


def test_a_phone_stays_in_the_exhibition_that_its_link_named(new_visitor, site, catalogue):
    [game] = catalogue.find(GameRecord, slug="vieux-garcon")
    with catalogue.edit("Ann") as edit:
        exhibition = edit.save(Exhibition(title=LONG_TITLE, slug="kings", status="public"))
        edit.save(Entry(exhibition_id=exhibition.id, game_id=game.id))
    visitor = new_visitor(PHONE).open(f"{site}/play?exhibition=kings&game=old-maid")
    visitor.key("Just me").wait_for()
    visitor.press("Home")
    visitor.page.locator(".home").wait_for()
    visitor.reload()
    visitor.page.locator(".home").wait_for()
    assert visitor.page.locator(".panel h2").all_inner_texts() == ["Le Vieux Garçon"]
    assert visitor.layout_faults() == []
    assert new_visitor(PHONE).open(f"{site}/de/play").layout_faults() == []


def test_a_logo_is_centred_no_tile_is_empty_and_stand_ins_are_named_once(new_visitor, kiosk, catalogue):
    with catalogue.edit("Ann") as edit:
        settings.save(edit, settings.Museum(name="The National Museum of Childhood"))
        table = edit.save(MuseumObject(number="X.1", title="A card table", status="public"))
        edit.save(Entry(exhibition_id=catalogue.find(Exhibition)[0].id, object_id=table.id, featured=True))
    visitor = new_visitor().open(kiosk)
    page = visitor.page
    for shape in (TALL, WIDE):
        page.set_viewport_size(shape)
        page.locator(f'#stage[data-layout="{"wide" if shape is WIDE else "tall"}"]').wait_for()
        assert visitor.centre(".museum")[0] == pytest.approx(shape["width"] / 2, abs=2)
    visitor.tap(".attract-key")
    page.get_by_role("region", name="A card table").locator(".emblem").wait_for()
    visitor.press("More ways to play")
    page.locator(".more").wait_for()
    assert page.locator(".more").inner_text().lower().count("stand-in") == 1
    change(catalogue, MuseumObject, {"id": table.id}, status="draft")
    visitor.open(kiosk)
    visitor.read_label("Old Maid")
    for chapter in ("The pack", "Printing"):
        visitor.tap(page.locator(".label-tabs").get_by_role("button", name=chapter))
        assert page.locator(".label").inner_text().lower().count("stand-in") == 1
