"""Reaching every value of a filter, by links and plain forms alone."""

import re
from html import unescape

from exhibit.catalogue.records import Maker, MuseumObject, Part
from exhibit.catalogue.search import VALUE_FACETS
from tests.support import change
from tests.web.browse.html_parsing import get_headings, get_links, get_text


def add_objects(catalogue, records):
    with catalogue.edit("Ann") as edit:
        for number, fields in enumerate(records):
            edit.save(MuseumObject(number=f"J.{number}", status="public", title=f"Jug {number}", **fields))


def list_options(html):
    lists = re.findall(r'<ul class="options">(.*?)</ul>', html, re.DOTALL)
    return [get_text(row) for each in lists for row in re.findall("<li.*?</li>", each, re.DOTALL)]


def send_form(client, path, page, typed):
    hidden = re.findall(r'type="hidden" name="([^"]*)" value="([^"]*)"', page)
    return client.get(path, query_string=[("find", typed), *((n, unescape(v)) for n, v in hidden)]).text


def test_every_maker_can_be_reached_and_searched_for_within_a_search(client, catalogue):
    names = [*(f"Potter {n}" for n in range(1, 130)), "Søren O’Brien <b> & Co"]
    add_objects(
        catalogue,
        [
            {"makers": tuple(map(Maker, names[:90])), "place": "York"},
            {"makers": tuple(map(Maker, names[88:])), "place": "York"},
            {"makers": (Maker("Potter of Leeds"),), "place": "Leeds"},
        ],
    )
    with catalogue.edit("Ann") as edit:
        edit.save(MuseumObject(number="D", title="Jug", makers=(Maker("Potter in draft"),), place="York"))
    page = client.get(get_links(client.get("/objects?q=jug&place=York").text)["See all 130"]).text
    assert "Within your search: jug · York" in page
    listed = list_options(page) + list_options(client.get(get_links(page)["Next"]).text)
    assert [row.rpartition(" ")[0] for row in listed] == names
    page = client.get(get_links(page)["Most frequent"]).text
    assert list_options(page)[:3] == ["Potter 89 2", "Potter 90 2", "Potter 1 1"]

    for typed in ("leeds", "draft", "%"):
        assert list_options(send_form(client, "/filters/maker", page, typed)) == []
    for typed in ("obrien SOREN", "O'Brien, Søren", "&"):
        found = send_form(client, "/filters/maker", page, typed)
        assert list_options(found) == [f"{names[-1]} 1"]
    results = client.get(get_links(found)[f"{names[-1]} 1"]).text
    assert get_headings(results, 3) == ["Jug 1"]
    again = send_form(client, "/filters/maker", client.get(get_links(results)["See all 130"]).text, "soren")
    assert get_links(again)[f"{names[-1]} 1"] == "/objects?q=jug&place=York"


def test_a_list_is_searched_in_the_readers_language_and_in_english(client):
    for typed in ("jeu de cartes", "card game"):
        page = client.get("/fr/filters/object_name", query_string={"find": typed}).text
        assert get_links(page)["Jeu de cartes 3"] == "/fr/objects?object_name=Card+game"
    assert all(client.get(f"/de/filters/{name}").status_code == 200 for name in (*VALUE_FACETS, "cards"))
    assert "The results end before this page." in client.get("/filters/maker?page=9").text
    for address in ("/filters/role", "/filters/cards?filter=trait.none", "/filters/cards?filter=trade"):
        assert client.get(address).status_code == 404
    assert client.get(f"/filters/maker?find={'x' * 501}").status_code == 400


def test_a_subject_leads_to_the_objects_that_share_it(client, catalogue):
    add_objects(catalogue, [{"subjects": ("Owls; bats & <moths>", "Tea")}, {"subjects": ("Tea",)}, {}])
    page = client.get("/objects/j-0").text
    assert "Owls; bats & <moths>; Tea" in get_text(page)
    assert get_headings(client.get(get_links(page)["Owls; bats & <moths>"]).text, 3) == ["Jug 0"]
    assert get_headings(client.get(get_links(page)["Tea"]).text, 3) == ["Jug 0", "Jug 1"]
    assert {"value": "Tea", "count": 2} in client.get("/api/objects?q=jug").json["facets"]["subject"]


def test_decades_run_unbroken_and_empty_ones_are_shown_as_empty(client, catalogue):
    years = [*range(1000, 1800, 10), *[1850] * 4, 1860, *[1880] * 4, 1890, 1930, *[1940] * 3, 1990]
    add_objects(catalogue, [{"earliest_year": year} for year in years])
    page = client.get("/objects?q=jug").text
    earlier, shown, later = re.search("Earlier(.*?)</details>(.*?)Later(.*?)</details>", page, re.S).groups()
    assert list_options(earlier)[-3:] == ["1780s 1", "1790s 1", "1800–1849 0"]
    assert list_options(shown) == [
        *("1850s 4", "1860s 1", "1870s 0", "1880s 4", "1890s 1", "1900–1929 0", "1930s 1", "1940s 3")
    ]
    assert list_options(later) == ["1950–1989 0", "1990s 1"]
    listed = list_options(client.get(get_links(page)["See all 87"]).text)
    assert [int(row[:4]) for row in listed] == sorted(set(years))
    assert list_options(client.get("/objects?q=jug&decade=1000").text)[:2] == ["1000s 1", "1010s 1"]


def test_every_trait_of_the_cards_and_each_of_its_values_can_be_reached(client, catalogue):
    [pack] = catalogue.find(MuseumObject, number="TEMP.1")
    cards = catalogue.find(Part, object_id=pack.id, kind="card")
    for number, card in enumerate(cards):
        change(catalogue, Part, {"id": card.id}, traits={"serial": f"No {number}", f"odd {number % 20}": "x"})
    links = get_links(client.get("/cards?pack=temp-1").text)
    page = client.get(links[f"See all {len(cards)}"]).text
    assert list_options(page) == [f"No {number} 1" for number in range(len(cards))]
    found = send_form(client, "/filters/cards", page, "47")
    assert get_links(found)["No 47 1"] == "/cards?pack=temp-1&trait.serial=No+47"
    trait = client.get(get_links(client.get(links["See all 21"]).text)["Odd 19 2"]).text
    assert "2 cards" in get_headings(client.get(get_links(trait)["x 2"]).text, 2)


def test_an_exhibitions_wall_has_its_own_packs_and_leads_to_the_rest(client, second):
    def list_packs(address):
        return set(re.findall(r'href="/objects/([\w-]+)/parts/', client.get(address).text))

    page = client.get("/cards?exhibition=quince&q=netball").text
    packs = list_options(client.get("/filters/cards?filter=pack&exhibition=quince").text)
    assert packs == ["A standard deck 53", "Happy Families 48"]
    assert list_packs("/cards?exhibition=quince&q=baker") == {"temp-1"}
    assert list_packs("/cards?q=netball")
    assert not list_packs("/cards?exhibition=quince&q=netball")
    wider = get_links(page)["See the cards of the whole collection"]
    assert list_packs(wider) == list_packs("/cards?q=netball")
    assert 'name="scope" value="collection"' in client.get(wider).text
