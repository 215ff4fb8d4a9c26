"""Exhibitions' front doors, pages and PDFs, in public and in the desk's preview."""

import re

import pytest

from exhibit.catalogue.records import Entry, Exhibition, MuseumObject, Original, Page, Story
from tests.support import change
from tests.web.browse.html_parsing import get_headings, get_json_ld, get_links, get_text

PAGE = "/exhibitions/quince/quince-notes"
PDF = f"{PAGE}/sheet-1-e.pdf"
ITS_OWN = (
    *("/exhibitions/quince", "/de/exhibitions/quince", PAGE, PDF, "/stories/quince-tale"),
    *("/api/stories/quince-tale", "/iiif/stories/quince-tale/manifest.json"),
)
MENTIONS = (
    *("/", "/stories", "/sitemap.xml", "/api/exhibitions", "/api/stories", "/cards?exhibition=quince"),
    *("/objects/temp-1", "/objects/temp-1/parts/bun-father"),
)


def test_the_root_is_the_front_door_unless_it_has_parameters_or_nothing_is_open(client, catalogue):
    def heading(address):
        return get_headings(client.get(address).text, 1)

    assert [heading("/"), heading("/fr/"), heading("/fr")] == [["Come and play!"], *[["Viens jouer !"]] * 2]
    assert heading("/?q=") == heading("/?page=1") == heading("/objects") == ["The collection"]
    assert client.get("/?page=0").status_code == 400
    assert 'rel="canonical" href="http://localhost/"' in client.get("/exhibitions/come-and-play").text
    change(catalogue, Exhibition, {}, status="draft")
    assert heading("/") == ["The collection"]
    assert "Exhibition" not in get_links(client.get("/").text)


def test_a_front_door_has_its_own_look_list_and_links(client, second):
    page = client.get("/exhibitions/quince").text
    links = get_links(page)
    assert 'data-theme="gallery"' in page
    assert "<em>fruit</em> &lt;script&gt;" in page
    assert "1 July 2030 to 31 July 2030" in page
    assert get_json_ld(page)["endDate"] == "2030-07-31"
    assert get_headings(page, 3) == [
        *("Quince tale", "Le Vieux Garçon", "A standard deck", "Happy Families", "Come and play!")
    ]
    assert get_text(re.search('<details class="variants">.*?</details>', page, re.DOTALL)[0]) == (
        "Another way to play Old Maid in Colours"
    )
    assert links["Old Maid in Colours"] == "/play?game=old-maid-colour&exhibition=quince"
    assert links["Play"] == "/play?exhibition=quince"
    assert get_links(client.get("/fr/").text)["Jouer"] == "/fr/play"
    assert [url for url in links.values() if url[0] == "/" and client.get(url).status_code != 200] == []


def test_listed_objects_take_the_place_of_the_packs_and_cards(client, catalogue, second):
    with catalogue.edit("Ann") as edit:
        teapot = edit.save(MuseumObject(number="T.1", title="Teapot", status="public"))
        edit.save(Entry(exhibition_id=second.exhibition.id, object_id=teapot.id))
    page = client.get("/exhibitions/quince").text
    assert get_headings(page, 3) == ["Quince tale", "Le Vieux Garçon", "Teapot", "Come and play!"]
    assert "/parts/" not in page


def test_dates_open_and_close_everything_with_no_save_and_no_stale_copy(client, second, set_day):
    tags = {}
    for address in (*ITS_OWN, *MENTIONS):
        with client.get(address) as reply:
            assert (reply.status_code, reply.headers["Cache-Control"]) == (200, "no-cache"), address
            assert address == PDF or "quince" in reply.text.lower(), address
            tags[address] = {"If-None-Match": reply.headers["ETag"]}
    for day in ("2030-06-30", "2030-08-01"):
        set_day(day)
        assert {client.get(address, headers=tags[address]).status_code for address in ITS_OWN} == {404}
        for address in MENTIONS:
            reply = client.get(address, headers=tags[address])
            # The links to other languages repeat the address that was asked for.
            text = re.sub(".*hreflang.*", "", reply.text).lower()
            assert (reply.status_code, "quince" in text, 'theme="gallery' in text) == (200, False, False), (
                address
            )


def test_a_pdf_is_sent_under_a_safe_name(client, second):
    [address] = [url for words, url in get_links(client.get(PAGE).text).items() if "PDF" in words]
    with client.get(address) as reply:
        assert (reply.data, reply.mimetype) == (second.pdf, "application/pdf")
        assert reply.headers["Content-Disposition"] == "attachment; filename=sheet-1-e.pdf"
    assert client.get("/exhibitions/come-and-play/credits/sheet-1-e.pdf").status_code == 404


@pytest.mark.parametrize("withdrawal", [{"status": "draft"}, {"deleted": True}])
def test_a_pdf_goes_with_its_page(client, catalogue, second, withdrawal):
    change(catalogue, Page, {"id": second.page.id}, **withdrawal)
    assert [client.get(address).status_code for address in (PAGE, PDF)] == [404, 404]
    assert "quince-notes" not in client.get("/exhibitions/quince").text + client.get("/sitemap.xml").text


def test_only_a_pdf_is_ever_sent(client, catalogue, second):
    scan = catalogue.find(Original)[0]
    catalogue.db.execute("UPDATE attachments SET original_id = ?", [scan.id])
    assert client.get(PDF).status_code == 404


def test_a_curator_previews_a_draft_with_all_its_drafts(client, curator, catalogue, second):
    for kind, where in (
        (Exhibition, {"slug": "quince"}),
        (Story, {"slug": "quince-tale"}),
        (Page, {"slug": "quince-notes"}),
        (MuseumObject, {"slug": "temp-1"}),
    ):
        change(catalogue, kind, where, status="draft")
    start = f"/curate/exhibitions/{second.exhibition.id}/preview"
    waiting, seen, pictures = [start], set(), set()
    while waiting:
        seen.add(address := waiting.pop())
        with curator.client.get(address) as reply:
            assert (reply.status_code, reply.headers["Cache-Control"]) == (200, "no-store"), address
            if address.startswith(start) and reply.mimetype == "text/html":
                links = get_links(reply.text)
                assert links["Back to the desk"] == start.removesuffix("/preview")
                assert client.get(address).status_code in (302, 303)
                waiting += {
                    url.partition("#")[0] for url in links.values() if url.startswith("/curate")
                } - seen
                pictures.update(re.findall(r'<img src="([^"]*pictures/[^"]*|/iiif[^"]*)"', reply.text))
    assert {f"{start}/stories/quince-tale", f"{start}/pages/quince-notes/sheet-1-e.pdf"} < seen
    assert all(address.startswith("/curate/") for address in pictures)
    [crop] = (address for address in pictures if address.endswith(".jpg"))
    assert curator.client.get(crop).mimetype == "image/jpeg"


@pytest.mark.parametrize(
    "path",
    [
        *("/exhibitions/quince?", "/cards?", "/objects?q=baker&", "/objects/temp-1?"),
        *("/objects/temp-1/parts/bun-father?", "/objects/temp-1/compare?"),
    ],
)
def test_links_and_forms_keep_a_visitor_in_their_exhibition(client, second, path):
    page = client.get(f"{path}exhibition=quince").text
    shared = re.findall(r'<a [^>]*href="(/(?:objects|cards|stories)[^"]*)"', page)
    assert shared
    assert [url for url in shared if "exhibition=quince" not in url] == []
    assert page.count("<form") == page.count('name="exhibition" value="quince"')
    assert not re.search('rel="canonical" href="[^"]*exhibition=', page)


def test_french_has_an_ordinal_for_the_first_of_a_month(client, second):
    assert "1er juillet 2030 au 31 juillet 2030" in client.get("/fr/exhibitions/quince").text
    assert re.search(r"\b1\. Juli 2030", client.get("/de/exhibitions/quince").text)
