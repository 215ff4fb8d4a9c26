"""The pages speak to visitors, and keep the cataloguer's marks for the full record."""

import re

import pytest

from exhibit.catalogue import settings
from exhibit.catalogue.record_translations import Languages
from exhibit.catalogue.records import Fact, GameRecord, MuseumObject
from tests.support import change
from tests.web.browse.html_parsing import get_headings, get_links, get_text

MARKS = re.compile(r"supplied by us|gallery label|temporary|\[", re.IGNORECASE)
PAGES = ("/", "/cards", "/objects?q=bun", "/objects/temp-1", "/objects/temp-1/parts/bun-son")


@pytest.mark.parametrize("address", PAGES)
def test_marks_are_only_in_the_record_and_stand_in_is_said_once(client, address):
    page = client.get(address).text.partition("<body>")[2]
    assert MARKS.findall(get_text(re.sub('<dl class="facts">.*?</dl>', "", page, flags=re.DOTALL))) == []
    assert get_text(page).lower().count("stand-in") == 1
    assert not re.search("JSON|IIIF", get_text(page))


def test_the_record_says_what_is_supplied(client, catalogue):
    change(catalogue, MuseumObject, {"slug": "temp-1"}, supplied=("title", "label"))
    record = get_text(client.get("/objects/temp-1").text.partition('id="record"')[2])
    assert "Supplied by us Title; Gallery label" in record
    card = client.get("/objects/temp-1/parts/bun-son").text
    assert get_headings(card, 1) == ["Master Bun"]
    assert "Name supplied by us [Master Bun]" in get_text(card)
    assert "[Master Bun], from Happy Families." in get_text(card)


def test_rulings_are_with_the_rules(client, catalogue):
    change(catalogue, GameRecord, {"slug": "happy-families"}, rulings="Aces are low.")
    section = client.get("/objects/temp-1").text.partition('id="game"')[2].partition("</section>")[0]
    assert "Aces are low." in section


def test_every_link_on_the_data_page_works(client):
    page = client.get(get_links(client.get("/fr/").text)["À propos des données"]).text
    addresses = [url for url in get_links(page).values() if url.startswith("http")]
    assert [client.get(address).status_code for address in addresses] == [200] * 11


def test_a_cards_page_has_its_published_line(client, catalogue):
    address = "/objects/temp-1/parts/mills-son"
    line = change(catalogue, Fact, {"value": "Mills"})
    assert f'<p class="card-line">{line.text}</p>' in client.get(address).text
    assert re.search('<p class="card-line">[^<]*farine', client.get(f"/fr{address}").text)
    change(catalogue, Fact, {"id": line.id}, status="draft")
    assert "card-line" not in client.get(address).text


def test_an_unknown_address_is_answered_in_its_language_if_that_is_on(client, catalogue):
    reply = client.get("/fr/nothing")
    assert (reply.status_code, get_headings(reply.text, 1)) == (404, ["Page introuvable"])
    with catalogue.edit("Ann") as edit:
        settings.save(edit, Languages(off=("fr",)))
    assert get_headings(client.get("/fr/nothing").text, 1) == ["Not found"]


@pytest.mark.parametrize("address", ["/fr/objects/temp-1", "/fr/objects?q=dame"])
def test_shortened_french_keeps_its_no_break_spaces(client, address):
    assert re.findall("« | [»:]", client.get(address).text) == []
