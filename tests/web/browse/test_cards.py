"""The wall of cards."""

import re

import pytest

from exhibit.catalogue.records import MuseumObject, Part, Placement, Scan
from tests.support import change
from tests.web.browse.html_parsing import get_headings, get_links

BUNS = ["bun-father", "bun-mother", "bun-son", "bun-daughter"]


def list_cards(client, address):
    return re.findall(r'/parts/([^"]*)"', client.get(address).text)


@pytest.mark.parametrize(
    ("address", "cards"),
    [
        ("/cards?q=baker", BUNS),
        ("/cards?q=BAKERS", BUNS),
        ("/fr/cards?q=boulanger", BUNS),
        ("/de/cards?q=backer", BUNS),
        ("/de/cards?q=Baecker", BUNS),
        ("/fr/cards?q=le+boulanger", BUNS),
        ("/de/cards?q=ein+Bäcker", BUNS),
        ("/fr/cards?q=baker", BUNS),
        ("/cards?q=baker's+daughter", ["bun-daughter"]),
        ("/cards?q=boulanger", []),
        ("/cards?q=faulkner", []),
        ('/cards?q=*"(', []),
        ("/cards?trait.family=Bun&trait.family=Fin&trait.member=Son", ["bun-son", "fin-son"]),
        ("/cards?trait.family=Bun&pack=recon-1", []),
        ("/cards?trait.nothing=1", []),
    ],
)
def test_a_card_is_found_by_its_own_words_and_traits(client, address, cards):
    assert client.get(address).status_code == 200
    assert list_cards(client, address) == cards


def test_following_next_shows_every_cards_picture_once(client, catalogue):
    address, seen = "/cards", []
    while address:
        page = client.get(address).text
        seen += re.findall(r'href="([^"]*/parts/[^"]*)"', page)
        address = get_links(page).get("Next")
    cards = {part.id for part in catalogue.find(Part, kind="card")}
    fronts = {each.scan_id for each in catalogue.find(Placement, view="front") if each.part_id in cards}
    assert len(set(seen)) == len(seen) == len(fronts) < len(cards)
    assert "The results end before this page." in client.get("/cards?page=99").text
    assert client.get("/cards?page=0").status_code == 400


def test_a_pair_is_shown_once_unless_its_cards_are_described_differently(client, catalogue):
    first, second = catalogue.find(Part, title="Archery")
    assert list_cards(client, "/cards?q=archery") == [first.slug]
    change(catalogue, Part, {"id": second.id}, state_note="Torn")
    assert list_cards(client, "/cards?q=archery") == [first.slug, second.slug]
    assert list_cards(client, "/cards?q=torn") == [second.slug]


def test_a_spelling_is_suggested_only_if_it_finds_a_card(client):
    assert get_links(client.get("/fr/cards?q=boulangre").text)["boulanger"] == "/fr/cards?q=boulanger"
    assert "Did you mean" in client.get("/objects?q=faulknre").text
    assert "Did you mean" not in client.get("/cards?q=faulknre").text


def test_a_filter_is_counted_without_itself_and_can_be_taken_off(client):
    page = client.get("/cards?q=son&trait.family=Bun").text
    links = get_links(page)
    assert '<details class="facets" open>' in page
    assert list_cards(client, links["Fin 1"]) == ["bun-son", "fin-son"]
    assert links["Bun"] == "/cards?q=son"
    assert {"Métier", "Famille"} < set(get_headings(client.get("/fr/cards").text, 2))


def test_only_public_cards_and_pictures_are_on_the_wall(client, catalogue):
    [son] = catalogue.find(Part, slug="bun-son")
    [front] = catalogue.find(Placement, part_id=son.id, view="front")
    change(catalogue, Scan, {"id": front.scan_id}, on_web=False)
    change(catalogue, Part, {"slug": "bun-mother"}, deleted=True)
    assert list_cards(client, "/cards?q=baker") == ["bun-father", "bun-daughter"]
    change(catalogue, MuseumObject, {"slug": "temp-1"}, status="draft")
    page = client.get("/cards?pack=temp-1").text
    assert "/parts/" not in page
    assert "Happy Families" not in page
