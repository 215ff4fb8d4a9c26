"""The pages of an object, its parts and its pictures, and the sitemap that lists them."""

import re
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from exhibit.catalogue import settings
from exhibit.catalogue.records import Maker, MakerRecord, MuseumObject, Page, Part, Placement, Scan, Story
from exhibit.web.browse import sitemap
from tests.support import change
from tests.web.browse.html_parsing import get_headings, get_json_ld, get_links, get_text


@pytest.fixture
def teapot(catalogue):
    """An ordinary object with two pictures, in a museum that has filled in its settings."""
    with catalogue.edit("Ann") as edit:
        item = edit.save(
            MuseumObject(
                number="1999/7",
                status="public",
                object_name="Teapot",
                makers=(Maker("Ash & Co."),),
                earliest_year=1790,
                latest_year=1790,
                other_columns={"Department": "Ceramics", "Value": "£900"},
            )
        )
        for view in ("front", "bottom"):
            scan = edit.save(replace(catalogue.find(Scan)[0], id=0, stand_in=False, largest_side=600))
            edit.save(Placement(scan_id=scan.id, object_id=item.id, view=view))
        museum = {"name": "Town Museum", "rights_contact": "The registrar", "email": "ask@town.example"}
        settings.save(edit, settings.Museum(**museum, public_columns=("Department", "Unused")))
    return item


def test_an_ordinary_objects_page(client, teapot):
    page = client.get("/objects/1999-7").text
    assert get_headings(page, 1) == ["Teapot"]
    assert "Ash & Co. Teapot. 1790. Town Museum, 1999/7. http://localhost/objects/1999-7" in get_text(page)
    assert "Department Ceramics" in get_text(page)
    assert "The registrar" in page
    assert not {"Play this game", "PDF for A4 paper"} & get_links(page).keys()
    assert get_links(page)["ask@town.example"] == "mailto:ask@town.example?subject=1999%2F7"
    assert get_headings(client.get(get_links(page)["Ash & Co."]).text, 3) == ["Teapot"]

    described = get_json_ld(page)
    assert (described["name"], described["dateCreated"], described["identifier"]) == (
        "Teapot",
        "1790",
        "1999/7",
    )
    assert f'property="og:image" content="{described["image"]}"' in page
    formats = re.findall(r'<link rel="alternate" type="[^"]*" href="([^"]*)"', page)
    assert len(formats) == 3  # JSON, Linked Art and IIIF
    for address in (described["image"], *formats):
        assert client.get(address).status_code == 200
    record = client.get("/api/objects/1999-7").json
    assert (record["columns"], record["scans"][0]["height"]) == ({"Department": "Ceramics"}, 600)

    first = client.get(get_links(page)["Look closely"]).text
    second = client.get(get_links(first)["Next Picture 2 (Bottom)"]).text
    assert "Picture 2 of 2" in second
    assert 'rel="next"' not in second
    assert client.get("/objects/1999-7/pictures/3").status_code == 404


def test_next_leads_through_every_part_in_the_order_of_the_sheet(client, catalogue):
    change(catalogue, Part, {"slug": "archery-2"}, position=900, title="", state="missing")
    sheet = client.get("/objects/misc-331-1981").text
    assert get_links(sheet)["Play Old Maid"] == "/play?game=old-maid"
    assert get_links(sheet)["PDF for A4 paper"] == "/print/a4/old-maid.pdf"
    assert "image" not in get_json_ld(sheet)  # a stand-in is not a picture of the object
    listed = list(dict.fromkeys(re.findall(r'href="([^"#]*/parts/[^"#]*)"', sheet)))
    walked, pages = [listed[0]], []
    while True:
        pages.append(client.get(walked[-1]).text)
        if not (following := re.search('rel="next" href="([^"]*)"', pages[-1])):
            break
        walked.append(following[1])
    assert (walked, len(walked)) == (listed, 37)
    assert get_headings(pages[1], 1) == ["Card"]
    assert all(text in get_text(pages[1]) for text in ("Card 2 of 35", "Condition Missing.", "Sport Archery"))
    assert {"Front", "Back", "Previous Archery"} <= get_links(pages[1]).keys()


def test_a_card_is_compared_with_its_family_unless_another_is_chosen(client):
    def chosen(page):
        return re.findall(r" selected>([^<]*)<", page)

    address = get_links(client.get("/objects/temp-1/parts/bun-daughter").text)["Compare with another"]
    page = client.get(address).text
    assert chosen(page) == ["Miss Bun", "Mr. Bun"]
    fin = re.search(r'value="(\d+)"[^>]*>Mr. Fin<', page)[1]
    assert chosen(client.get(f"{address}&right={fin}").text) == ["Miss Bun", "Mr. Fin"]


def test_a_new_number_leads_to_the_permanent_address(client, catalogue):
    change(catalogue, MuseumObject, {"number": "TEMP.1"}, number="B.12-2026")
    for address in ("/objects/b-12-2026", "/objects/B.12-2026"):
        assert client.get(address).location == "/objects/temp-1"
    assert client.get("/objects/b-12").status_code == 404
    change(catalogue, MuseumObject, {"slug": "temp-1"}, status="draft")
    assert client.get("/objects/b-12-2026").status_code == 404


def test_a_page_is_checked_each_time_and_changes_with_its_record(client, catalogue):
    addresses = ("/objects", "/objects/temp-1", "/api/objects", "/api/objects/temp-1")
    replies = {address: client.get(address) for address in addresses}

    def statuses():
        tags = {address: {"If-None-Match": reply.headers["ETag"]} for address, reply in replies.items()}
        return [client.get(address, headers=headers).status_code for address, headers in tags.items()]

    assert {reply.headers["Cache-Control"] for reply in replies.values()} == {"no-cache"}
    assert statuses() == [304] * 4
    change(catalogue, MuseumObject, {"slug": "temp-1"}, status="draft")
    assert statuses() == [200, 404, 200, 404]


def test_the_sitemap_lists_each_page_once_and_becomes_an_index_when_large(client, catalogue, monkeypatch):
    def listed(address, root):
        tree = ElementTree.fromstring(client.get(address).data)
        assert tree.tag == "{http://www.sitemaps.org/schemas/sitemap/0.9}" + root
        return [each.text for each in tree.findall("*/{*}loc")]

    address = re.search("Sitemap: (.*)", client.get("/robots.txt").text)[1]
    pages = listed(address, "urlset")
    sections = ("/", "/stories", "/makers", "/cards", "/objects", "/data")
    assert {f"http://localhost{path}" for path in sections} < set(pages)
    records = sum(len(catalogue.find(kind)) for kind in (MuseumObject, Part, Page, Story, MakerRecord))
    assert len(set(pages)) == len(pages) == len(sections) + records
    assert [client.get(page).status_code for page in (*pages[:2], pages[-1])] == [200] * 3
    monkeypatch.setattr(sitemap, "MAX_SITEMAP_URLS", 100)
    monkeypatch.setattr(sitemap, "URLS_PER_PART", 50)
    parts = listed(address, "sitemapindex")
    assert [page for part in parts for page in listed(part, "urlset")] == pages
    assert client.get(f"/sitemap-{len(parts) + 1}.xml").status_code == 404


@pytest.mark.parametrize("start", ["", "/fr", "/de"])
def test_robots_are_kept_from_games_and_searches_in_every_language(client, start):
    rules = re.findall("Disallow: (.*)", client.get("/robots.txt").text)

    def is_closed(path):
        return any(re.match(re.escape(rule).replace(r"\*", ".*"), start + path) for rule in rules)

    closed = (
        "/kiosk",
        "/play/games",
        "/print/a4/x.pdf",
        "/objects/x/compare",
        "/?q=x",
        "/objects?page=2&maker=x",
    )
    assert all(map(is_closed, (*closed, "?sort=title" if start else "/curate")))
    assert not any(map(is_closed, ("/", "/play", "/objects?page=2", "/objects/x")))


def test_every_address_keeps_a_path_prefix(client):
    for path in (
        "/objects?q=bun&playable=yes",
        "/objects/temp-1",
        "/objects/temp-1/parts/bun-son",
        "/robots.txt",
    ):
        page = client.get(path, base_url="http://localhost/museum").text
        addresses = re.findall(r'(?:(?:href|src|action|content)="|: "?)(?:http://localhost)?(/[^"\s]*)', page)
        assert addresses
        assert [each for each in addresses if not each.startswith("/museum/")] == []
