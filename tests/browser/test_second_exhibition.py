"""A curator makes a second exhibition from real scans, through the desk's pages alone."""

import re
from datetime import UTC, datetime
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from exhibit.gallery import museum_time
from tests.browser.test_story_editor import add_step, drag
from tests.sample_scans import make_pdf, make_picture

TITLE = (
    "Quincefate: Pamela Colman Smith and the seventy-eight little pictures"
    " that changed how the whole world reads its cards!!"
)
STORY = "Quincetale of the cups"
MAIN_COLOUR = "#4B1D78"
TRACES = re.compile(f"quince|{MAIN_COLOUR[1:]}", re.IGNORECASE)
PUBLIC_LISTS = (
    *("/", "/fr/", "/stories", "/cards", "/objects", "/play", "/play/games", "/kiosk", "/sitemap.xml"),
    *("/api/exhibitions", "/api/stories", "/api/objects", "/iiif/collection.json"),
    *("/objects/temp-2", "/api/objects/temp-2", "/iiif/objects/temp-2/manifest.json"),
    "/oai?verb=ListRecords&metadataPrefix=oai_dc",
)


def press(desk, name):
    with desk.expect_navigation():
        desk.get_by_role("button", name=name, exact=True).click()


def follow(desk, *names):
    for name in names:
        with desk.expect_navigation():
            desk.get_by_role("link", name=name, exact=True).first.click()


def fill(scope, values):
    for label, text in values.items():
        scope.get_by_label(label, exact=True).fill(text)


def add_pack(desk, scans):
    follow(desk, "New object")
    desk.get_by_label("Title", exact=True).fill("Rider-Waite tarot")
    press(desk, "Save and publish")
    follow(desk, "Pictures")
    desk.locator("input[type=file]").first.set_input_files(scans)
    desk.get_by_role("button", name="Make a card from each picture").click(timeout=120_000)
    desk.get_by_text(f"Made {len(scans)} cards").wait_for()


def make_exhibition(desk):
    follow(desk, "Exhibitions", "New exhibition")
    fill(desk, {"Title": TITLE, "Introduction": "Quinceintro", "First day": "2030-05-02"})
    press(desk, "Save and choose what is in it")
    follow(desk, "Look")
    desk.get_by_label("Gallery").check()
    fill(desk, {"Main colour": MAIN_COLOUR})
    logo = {"name": "logo.png", "mimeType": "image/png", "buffer": make_picture("teal")}
    desk.get_by_label("Logo").set_input_files(logo)
    press(desk, "Save the look")
    follow(desk, "Pages", "New page")
    fill(desk, {"Title": "Quincenotes", "Text": "For teachers."})
    pdf = {"name": "Quincesheet.pdf", "mimeType": "application/pdf", "buffer": make_pdf("teal")}
    desk.get_by_label("Add a PDF").set_input_files(pdf)
    press(desk, "Publish")
    follow(desk, "Exhibition")
    press(desk, "Publish")


def write_story(desk, cards):
    follow(desk, "Contents", "Write a new story for it")
    fill(desk, {"Title": STORY})
    for card in cards:
        step = add_step(desk, card)
        drag(desk, step, (0.2, 0.1), (0.8, 0.5))
        fill(step, {"Words": f"Quincewords on {card}."})
    press(desk, "Publish")
    expect(desk.locator(".standing")).to_contain_text("opens on 2 May 2030")


def add_screen(desk):
    """Return the new screen's address."""
    follow(desk, "Screens", "New screen")
    fill(desk, {"Name": "Upstairs"})
    choice = desk.get_by_role("option", name="Quincefate").get_attribute("value")
    desk.get_by_label("Exhibition", exact=True).select_option(choice)
    press(desk, "Add the screen")
    return re.search(r"/kiosk\?screen=\w+", desk.inner_text("main"))[0]


def read_own_addresses(reader):
    """Walk from the front door to all that is the exhibition's, and return those addresses."""
    reader.goto("/")
    follow(reader, TITLE)
    door = reader.url
    found = [door, reader.locator(".masthead img").get_attribute("src")]
    follow(reader, "Quincenotes")
    found += [reader.url, reader.get_by_role("link", name="Quincesheet").get_attribute("href")]
    reader.goto(door)
    follow(reader, STORY)
    expect(reader.get_by_text("Quincewords")).to_have_count(5)
    [story] = [
        each for each in reader.request.get("/api/stories").json()["results"] if each["title"] == STORY
    ]
    found += [reader.url, story["api_url"], reader.request.get(story["api_url"]).json()["manifest"]]
    return [urlsplit(each).path for each in found]


@pytest.mark.slow
def test_a_second_exhibition_is_on_its_own_screen_and_private_until_it_opens(
    desk, visitor, new_visitor, new_page, site, samples, monkeypatch
):
    def set_day(day):
        monkeypatch.setattr(museum_time, "get_utc_now", lambda: datetime(2030, 5, day, 12, tzinfo=UTC))

    def list_pages_with_traces():
        replies = {address: reader.request.get(address) for address in PUBLIC_LISTS}
        assert {reply.status for reply in replies.values()} == {200}
        return {address for address, reply in replies.items() if TRACES.search(reply.text())}

    assert len(TITLE) == 120
    set_day(1)
    cards = [f"Cups 0{number}" for number in range(1, 6)]
    desk.goto("/curate")
    add_pack(desk, [samples / "packs/rider-waite-1909" / f"{card.replace(' ', '')}.jpg" for card in cards])
    make_exhibition(desk)
    write_story(desk, cards)
    upstairs, reader = new_visitor().open(site + add_screen(desk)), new_page({"width": 1280, "height": 800})
    upstairs.page.locator(".resting").wait_for()
    assert not TRACES.search(upstairs.page.content() + upstairs.page.request.get("/play/games").text())
    assert list_pages_with_traces() == set()

    set_day(2)
    upstairs.page.locator(".attract", has_text="Quincefate").wait_for()
    upstairs.tap(".attract-key")
    expect(upstairs.page.get_by_role("heading", level=1)).to_have_css("color", "rgb(75, 29, 120)")
    assert upstairs.layout_faults() == []
    upstairs.press("Start the story")
    upstairs.page.get_by_text("Quincewords on Cups 01").first.wait_for()
    visitor.reload()
    expect(visitor.page.locator(".attract")).to_contain_text("Come and play!")
    assert not TRACES.search(visitor.page.content() + visitor.page.request.get("/play/games").text())
    assert list_pages_with_traces() >= {"/", "/fr/", "/sitemap.xml", "/api/exhibitions", "/api/stories"}
    own = read_own_addresses(reader)
    assert [reader.request.get(address).status for address in own] == [200] * len(own)

    upstairs.page.goto("about:blank")
    set_day(1)
    assert {address: reader.request.get(address).status for address in own} == dict.fromkeys(own, 404)
