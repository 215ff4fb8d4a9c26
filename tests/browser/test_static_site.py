"""The static site's search and zoom, from a host that only hands out files."""

import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from exhibit.catalogue.records import MuseumObject
from tests.browser.page_checks import find_axe_violations, scrolls_sideways
from tests.cli.small_site import keep_few_pictures, publish, switch_off, translate_small_pack

FOLDED = "Sørensen, Łódź. Großes κάρτες. Hawai\u02bbi, O’Brien’s. Harlow & Sons."
FOLDED += " 江戸いろはかるた. A puppy, knives."
FINDING_IT = "Sorensen|Sørensen|Lodz|grosses|ΚΑΡΤΕΣ|Hawai'i|OBrien|Harlow and Sons|かるた|puppies knife"


class QuietHost(SimpleHTTPRequestHandler):
    def log_message(self, *_details):
        pass


@pytest.fixture
def published(data, catalogue, tmp_path):
    keep_few_pictures(data, catalogue, tmp_path)
    translate_small_pack(catalogue)
    switch_off(catalogue, "de")
    with catalogue.edit("Ann") as edit:
        edit.save(
            MuseumObject(
                number="F.1", status="public", title="Folded", description=FOLDED, subjects=("Owls & bats",)
            )
        )
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHost, directory=tmp_path / "www")) as host:
        address = f"http://127.0.0.1:{host.server_port}/games"
        assert publish(data, tmp_path / "www/games", address).exit_code == 0
        threading.Thread(target=host.serve_forever, args=(0.02,)).start()
        yield address
        host.shutdown()


def test_a_reader_searches_and_zooms(browser, published):
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("response", lambda reply: reply.status >= 400 and faults.append(reply.url))
        titles = page.locator(".objects h3")

        def search(query):
            page.get_by_role("searchbox").fill(query)
            page.get_by_role("searchbox").press("Enter")
            expect(page.get_by_role("status")).to_contain_text(
                re.compile(f"[“«]\\s?{re.escape(query)}\\s?[”»]"), timeout=30_000
            )
            return titles.all_inner_texts()

        page.goto(f"{published}/index.html")
        for query in ("MISC.331-1981", "misc 331", "331-1981", "garcon", "netball", "parrot"):
            assert search(query)[0] == "Old Maid", query
        for query in ("C. W. Faulkner & Co", "baker's", '"NOT AT HOME"', "fishmong"):
            assert search(query)[0] == "Happy Families", query
        for query in FINDING_IT.split("|"):
            assert search(query) == ["Folded"], query
        assert search("shoemakers") == ["Happy Families"]
        search("mrs bun")
        expect(page.locator(".objects")).to_contain_text("Mrs. Bun")
        expect(page.locator(".matched a")).to_have_text(["Mrs. Bun"])
        assert page.locator(".matched a").get_attribute("href").endswith("/parts/bun-mother/index.html")
        search("small card")
        expect(page.locator(".matched").first).to_have_text(re.compile("^Found onCard 0.*Card 5and 7 more$"))
        assert search("private") == search("webp") == search("html") == search('"*(') == []
        assert len(search("button")) == 24
        page.get_by_role("button", name="Show more").click()
        expect(titles).to_have_count(26)
        expect(titles.nth(24).locator("a")).to_be_focused()
        titles.nth(25).locator("a").click()
        page.wait_for_url("**/objects/**")
        page.go_back()
        expect(titles).to_have_count(26, timeout=30_000)
        expect(titles.nth(25)).to_be_in_viewport()
        assert search("knives") == ["Folded"]
        page.go_back()
        expect(titles).to_have_count(26, timeout=30_000)
        page.goto(f"{published}/objects/f-1/index.html")
        page.get_by_role("link", name="Owls & bats").click()
        expect(titles).to_have_text(["Folded"], timeout=30_000)

        page.goto(f"{published}/objects/p-1/index.html")
        page.locator(".chips").get_by_role("link", name="Smith, Jones & Co: Ltd").click()
        expect(titles).to_have_text(["Small <b>pack</b>"], timeout=30_000)
        assert find_axe_violations(page) == []
        assert not scrolls_sideways(page)
        titles.first.locator("a").click()
        page.get_by_role("link", name="Look closely").click()
        with page.expect_response(lambda reply: "/iiif/" in reply.url and "/512,0,512,512/" in reply.url):
            for _step in range(3):
                page.get_by_role("button", name="Zoom in").click()
                page.wait_for_timeout(300)

        page.goto(f"{published}/search/index.html?q=cygnes")
        expect(page.get_by_role("status")).to_have_text("Nothing matches “cygnes”.", timeout=30_000)
        page.get_by_role("link", name="Français").click()
        expect(titles).to_have_text(["Small <b>pack</b>"], timeout=30_000)
        assert titles.locator("a").get_attribute("href") == "/games/fr/objects/p-1/index.html"
        for query in ("chevaux", "epicier", "l’épicier", "enfant", "cheval et cygne", "small pack"):
            assert "Small <b>pack</b>" in search(query), query
        expect(page.locator(".translation-notice")).to_be_visible()  # the shipped French is a model's

        search_and_filter_cards(page, published)
    assert faults == []


def search_and_filter_cards(page, published):
    names, tally = page.locator(".wall .name"), page.get_by_role("status")
    filters = page.locator(".facets")

    def search(query):
        page.get_by_role("searchbox").fill(query)
        page.get_by_role("searchbox").press("Enter")
        expect(tally).to_contain_text(query)
        return names.all_text_contents()

    page.goto(f"{published}/fr/cards/index.html")
    for query in ("chevaux", "EPICIER", "l'enfant", '"card 3"', "«cheval de»"):
        assert search(query) == ["Le cheval de l’épicier et l’enfant"], query
    assert search("small") == search("*") == []
    assert search("cygne") == ["Card 4", "Card 5"]
    page.get_by_role("link", name="English").click()
    expect(tally).to_have_text("Nothing matches “cygne”.")

    page.get_by_role("link", name="See every card").click()
    filters.get_by_text("Filters").click()
    filters.get_by_role("heading", name="Pair").click()
    filters.get_by_role("link", name="Pair 2").click()
    expect(names).to_have_text(["Card 4", "Card 5"])
    filters.get_by_role("link", name="Pair 6 1").click()
    expect(tally).to_have_text("3 cards")
    assert search("card 1") == ["Card 12"]
    assert find_axe_violations(page) == []
    assert not scrolls_sideways(page)
    page.go_back()
    page.get_by_role("link", name="Remove the filter Pair 2").click()
    expect(names).to_have_text(["Card 12"])
