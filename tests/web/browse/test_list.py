"""Searching, narrowing, sorting and paging, by links alone."""

import random
import re

from exhibit.catalogue.records import GameRecord, Maker, MuseumObject
from exhibit.catalogue.search import FACETS
from exhibit.catalogue.search.words import parse_terms
from exhibit.web.browse.highlights import highlight
from tests.support import change
from tests.web.browse.html_parsing import get_headings, get_links, get_text


def test_a_reader_narrows_sorts_and_pages_by_links(client, catalogue):
    with catalogue.edit("Ann") as edit:
        for n in range(1, 41):
            makers = (Maker("Ash & Søn + Co" if n % 4 else "Birch"),)
            year = 1850 + n
            edit.save(
                MuseumObject(
                    number=f"J.{n}", status="public", title=f"Jug {n}", makers=makers, earliest_year=year
                )
            )
    page = client.get("/objects?q=jug").text

    def follow(name):
        return client.get(get_links(page)[name]).text

    page = follow("Ash & Søn + Co 30")
    assert "30 objects match “jug”." in get_headings(page, 2)
    page = follow("Newest")
    page = follow("Next")
    assert get_headings(page, 3) == ["Jug 7", "Jug 6", "Jug 5", "Jug 3", "Jug 2", "Jug 1"]
    page = follow("Birch 10")
    page = follow("1890s 1")
    assert get_headings(page, 3) == ["Jug 40"]
    kept = re.findall(r'type="hidden" name="(\w+)"', page)
    assert kept == ["maker", "maker", "decade", "sort"]
    page = follow("Birch")
    assert "Nothing matches “jug”." in get_headings(page, 2)
    page = follow("Remove all filters")
    assert get_headings(page, 3)[0] == "Jug 40"
    page = client.get("/objects?q=jug&page=9").text
    assert "The results end before this page." in page
    assert len(get_headings(follow("2"), 3)) == 16


def test_playable_follows_the_games(client, catalogue):
    def playable():
        return [hit["number"] for hit in client.get("/api/objects?playable=yes").json["results"]]

    assert "TEMP.1" in playable()
    change(catalogue, GameRecord, {"slug": "happy-families"}, match_traits=("member",))
    assert "TEMP.1" in playable()
    change(catalogue, GameRecord, {"slug": "happy-families-pairs"}, status="draft")
    assert playable() == ["MISC.331-1981", "RECON.1", "RECON.2"]
    assert "/play?game=" not in client.get("/objects/temp-1").text


def test_a_result_shows_why_it_was_found(client, catalogue):
    story = "Filler words. " * 90 + "A <b>zebra</b> & foal. " + "More words. " * 90
    change(catalogue, MuseumObject, {"number": "TEMP.1"}, transcription=story, rewards="A yak")
    page = client.get("/objects?q=happy+zebr+yak").text
    assert "<mark>Happy</mark> Families" in page
    assert "&lt;b&gt;<mark>zebra</mark>&lt;/b&gt; &amp; foal." in page
    assert re.search(
        r"Transcription … (Filler )?words\. .{150,230} … Rewards A yak|Rewards A yak Transcription …",
        get_text(page),
    )
    assert "Le Vieux <mark>Garçon</mark>" in client.get("/objects?q=garcon").text
    assert (
        get_links(client.get("/objects?q=fishmong").text)["Miss Fin"] == "/objects/temp-1/parts/fin-daughter"
    )
    assert (
        get_links(client.get("/objects?q=netbull&playable=yes").text)["netball"]
        == "/objects?q=netball&playable=yes"
    )


def test_a_result_is_quoted_in_the_readers_language(client):
    assert '<span lang="fr"><mark>Jeu</mark> <mark>des</mark> <mark>familles</mark></span>' in (
        client.get("/fr/objects?q=jeu+des+familles").text
    )
    for query in ("pareille", "partner"):
        quoted = re.findall(r'</span> <span lang="([\w-]+)">', client.get(f"/fr/objects?q={query}").text)
        assert set(quoted) == {"fr"}, query
    assert '<span lang="en-GB">' in client.get("/fr/objects?q=Misfits").text


def test_marks_cover_whole_matches_once():
    terms = parse_terms('"at home" hom not-at')
    assert highlight("Not at home, at Homer’s", terms) == (
        "<mark>Not at</mark><mark> home</mark>, at <mark>Homer</mark>’s"
    )


def test_a_bad_search_names_its_cause(client):
    for query, cause in {
        "page=0": "from 1 to 999999",
        "page=two": "from 1 to 999999",
        "page=²": "from 1 to 999999",
        "page=" + "9" * 5000: "from 1 to 999999",
        "q=" + "x" * 501: "500 characters",
        "sort=modified": "relevance, number, title, oldest, newest",
        "playable=maybe": "“yes” or “no”",
        "decade=1895": "first year",
        "&".join(f"place={n}" for n in range(101)): "100 filters",
    }.items():
        reply, page = client.get(f"/api/objects?{query}"), client.get(f"/objects?{query}")
        assert (reply.status_code, page.status_code) == (400, 400)
        assert cause in reply.json["error"]
        assert cause in page.text


def test_no_address_gives_a_server_error(client):
    whim = random.Random(2)
    pieces = [
        *"\"'*<&%.-/0 1²é番\0\n",
        "yes",
        "1850",
        "-490",
        "bun",
        "title",
        "%FF",
        "%00",
        "9" * 30,
        "9" * 5000,
    ]
    statuses = set()
    for _ in range(150):
        texts = ["".join(whim.choices(pieces, k=whim.randint(1, 3))) for _ in range(3)]
        query = dict(
            zip(whim.sample(["q", "q", "q", "page", "sort", "left", *FACETS], 2), texts, strict=False)
        )
        path = whim.choice(["/objects"] * 4 + ["/api/objects", "/objects/temp-1/compare"])
        statuses.add(client.get(path, query_string=query).status_code)
    for piece in pieces:
        for path in (
            "/objects/{}",
            "/objects/temp-1/parts/x{}",
            "/objects/temp-1/pictures/1{}",
            "/sitemap-1{}.xml",
        ):
            statuses.add(client.get(path.format(piece)).status_code)
    assert {200, 400, 404} <= statuses <= {200, 308, 400, 404}
