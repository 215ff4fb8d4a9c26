"""Makers and terms at the desk, and what the public sees of them."""

import json
import re

import pytest

from exhibit.catalogue.records import Maker, MakerRecord, MuseumObject, TermRecord
from exhibit.web.browse import maker_routes, sitemap
from exhibit.web.curate import merge_runner
from tests.support import change

FIRM, SLUG = "C. W. Faulkner & Co., Ltd.", "c-w-faulkner-co-ltd"
SPELLINGS = ("C.W. Faulkner & Co", "Faulkner, C. W.")
DUPLICATES = "/curate/makers-and-terms/maker/duplicates"


@pytest.fixture
def misspelt(catalogue):
    with catalogue.edit("Ada") as edit:
        return [
            edit.save(MuseumObject(number=f"A.{number}", status="public", makers=(Maker(name),)))
            for number, name in enumerate(SPELLINGS)
        ]


def address(catalogue, name, kind=MakerRecord):
    return f"/curate/{kind.table}/{catalogue.find(kind, name=name)[0].id}"


def count_by_maker(client):
    return {each["name"]: each["objects"] for each in client.get("/api/makers").json["results"]}


def read_schema(response):
    return json.loads(re.search(r'ld\+json">(.*?)</script>', response.text)[1])


@pytest.mark.parametrize("at_once", [500, 0], ids=["at once", "as a job"])
def test_duplicates_are_merged_and_undone(curator, client, misspelt, monkeypatch, at_once):
    monkeypatch.setattr(merge_runner, "MAX_OBJECTS_AT_ONCE", at_once)
    assert "Look at 1 likely duplicate" in curator.open("/curate/makers-and-terms").text
    page = curator.after_job(curator.press(curator.press(curator.open(DUPLICATES), "Merge"), "Merge them"))
    assert f"2 makers are merged into “{FIRM}”. That changed 2 objects." in page.text
    assert "Merged by" in page.text
    assert count_by_maker(client) == {FIRM: 3, "Tower Press": 1}
    assert client.get("/api/objects", query_string={"maker": SPELLINGS[1]}).json["total"] == 3
    assert client.get("/fr/makers/faulkner-c-w").location == f"/fr/makers/{SLUG}"
    if at_once:
        sent_on = curator.press(curator.open(f"/curate/objects/{misspelt[0].id}/history"), "Undo this save")
        assert "To undo all of it, do so here" in sent_on.text
        assert "That save is undone. That changed 2 objects." in curator.press(sent_on, "Undo this save").text
        assert count_by_maker(client) == dict.fromkeys((FIRM, *SPELLINGS, "Tower Press"), 1)


def test_not_the_same_is_remembered(curator, misspelt):
    assert "No two makers look like" in curator.press(curator.open(DUPLICATES), "Not the same").text


def test_a_rename_reaches_objects_and_suggestions_or_leads_to_a_merge(curator, client, catalogue):
    form = curator.open(f"{address(catalogue, FIRM)}/rename")
    assert "Merge 2 makers" in curator.press(form, "Rename it", name="Tower Press").text
    page = curator.press(form, "Rename it", name="Messrs <b>F")
    assert count_by_maker(client) == {"Messrs <b>F": 1, "Tower Press": 1}
    assert f'<a href="/makers/{SLUG}">Messrs &lt;b&gt;F</a>' in client.get("/objects/temp-1").text
    assert client.get("/makers/messrs-b-f").location == f"/makers/{SLUG}"
    hint = curator.post("/curate/objects/hints/maker", {"text": "faulk", "csrf_token": page.csrf_token})
    assert hint.response.json["values"] == ["Messrs <b>F"]
    assert f"Renamed from “{FIRM}” by" in page.text
    assert "Renamed from “Messrs <b>F” by" in curator.press(page, "Undo that").text
    assert FIRM in count_by_maker(client)


def test_a_form_for_a_maker_that_was_merged_meanwhile_loses_nothing(curator, colleague, catalogue, misspelt):
    form, merge = (
        curator.open(address(catalogue, SPELLINGS[0])),
        curator.press(curator.open(DUPLICATES), "Merge"),
    )
    colleague.press(colleague.press(colleague.open(DUPLICATES), "Merge"), "Merge them")
    refused = curator.press(form, "Save", note="My research")
    assert (refused.status, "My research" in refused.text) == (422, True)
    assert "not been merged already" in curator.press(merge, "Merge them").text


def test_details_are_checked_translated_published_and_undone(curator, client, catalogue):
    form = curator.open(address(catalogue, FIRM))
    assert "from Wikidata, not ULAN" in curator.press(form, "Save", ulan="Q1").text
    assert "If they are the same, merge them" in curator.press(form, "Save", other_names="Tower Press").text
    details = {"note": "A firm.", "dates": "1900s", "other_names": "CWF\n", "maker_type": "group"}
    curator.press(form, "Save", wikidata="https://www.wikidata.org/wiki/Q1", **details)
    translations = curator.open(f"{address(catalogue, FIRM)}/translations?language=fr")
    box = re.findall(r'<textarea[^>]* name="([^"]*)"', translations.html)[-1]
    curator.press(translations, "Save", **{box: "Une maison."})

    page = client.get(f"/fr/makers/{SLUG}")
    assert all(text in page.text for text in ("Une maison.", "1900s", "CWF", "/fr/objects/temp-1", "<img"))
    creator = {
        "@type": "Organization",
        "name": FIRM,
        "url": f"http://localhost/makers/{SLUG}",
        "sameAs": ["http://www.wikidata.org/entity/Q1"],
    }
    assert read_schema(client.get("/objects/temp-1"))["creator"] == [creator]
    assert creator.items() <= read_schema(client.get(f"/makers/{SLUG}"))["about"].items()

    curator.press(curator.open(address(catalogue, FIRM)), "Save", note="A printer.")
    assert "Maker: 1 translation" in curator.open("/curate").text
    history = curator.open(f"{address(catalogue, FIRM)}/history")
    assert history.html.count("Undo this save") == 3
    curator.press(history, "Undo this save")
    assert "Une maison." in client.get(f"/fr/makers/{SLUG}").text


def test_a_corrected_typo_is_not_listed_and_can_become_a_spelling(curator, catalogue):
    for place in ("Londn", "London"):
        change(catalogue, MuseumObject, {"slug": "temp-1"}, place=place)
    assert "Londn" not in curator.open("/curate/makers-and-terms/place").text
    curator.press(curator.open(address(catalogue, "London", TermRecord)), "Save", other_names="Londn")
    found = curator.open("/curate/makers-and-terms/place?q=londn").text
    assert ("London Also: Londn" in found, "England" in found) == (True, False)


def test_a_terms_note_is_shown_with_its_filter(client, catalogue):
    change(catalogue, TermRecord, {"name": "Chromolithography"}, note="A stone for each colour.")
    assert "A stone for each colour." in client.get("/objects?technique=Chromolithography").text
    assert "A stone for each colour." not in client.get("/objects").text


def test_a_maker_known_only_from_drafts_is_nowhere_public(client, catalogue):
    with catalogue.edit("Ada") as edit:
        edit.save(MuseumObject(number="D.1", makers=(Maker("Secretson"),)))
    change(catalogue, MakerRecord, {"name": "Secretson"}, other_names=("Hidden",))
    assert [client.get(f"/makers/{slug}").status_code for slug in ("secretson", "hidden")] == [404, 404]
    for path in ("/makers", "/api/makers", "/sitemap.xml", "/objects?maker=Hidden", "/objects?q=hidden"):
        assert "secretson" not in client.get(path).text.lower()


def test_every_maker_and_object_can_be_reached_by_pages(client, misspelt, monkeypatch):
    monkeypatch.setattr(maker_routes, "MAKERS_PER_PAGE", 3)
    monkeypatch.setattr(sitemap, "URLS_PER_PART", 3)
    monkeypatch.setattr(sitemap, "MAX_SITEMAP_URLS", 3)
    urls = [each["url"] for each in client.get("/api/makers").json["results"]]
    assert "Faulkner" not in client.get("/makers?page=2").text
    assert "/makers/tower-press" in client.get("/makers?page=2").text
    assert [client.get(f"{path}?page=3").status_code for path in ("/makers", urls[0])] == [404, 404]
    parts = re.findall("<loc>(.*?)</loc>", client.get("/sitemap.xml").text)
    listed = [url for part in parts[-3:] for url in re.findall("<loc>(.*?)</loc>", client.get(part).text)]
    assert listed[-4:] == urls
