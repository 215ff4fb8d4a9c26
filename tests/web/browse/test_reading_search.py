"""Stories and exhibitions' pages among the results of a search."""

import re

import pytest

from exhibit.catalogue.records import Page, Step
from tests.support import change
from tests.web.browse.html_parsing import get_headings, get_text


def get_row(client, address):
    row = re.search('<section class="reading".*?</section>', client.get(address).text, re.DOTALL)
    return row[0] if row else ""


@pytest.mark.parametrize(
    ("address", "first", "quoted"),
    [
        ("/objects?q=printing", "/stories/how-the-cards-were-printed", "printing"),
        ("/?q=parrot", "/stories/sports-and-parrots", "parrots"),
        ("/fr/cards?q=perroquets", "/fr/stories/sports-and-parrots", "perroquets"),
        ("/de/objects?q=parrots", "/de/stories/sports-and-parrots", "Papageien"),
        ("/fr/objects?q=enseignants", "/fr/exhibitions/come-and-play/for-teachers", "enseignants"),
    ],
)
def test_a_search_leads_to_what_can_be_read_in_the_readers_language(client, address, first, quoted):
    row = get_row(client, address)
    assert re.findall('href="([^"]*)"', row)[0] == first
    assert quoted in get_text(row)


@pytest.mark.parametrize(
    "address",
    [
        *("/objects", "/objects?q=*", "/objects?q=parrots+zebra", "/objects?q=arrots", "/cards?q=baker"),
        *("/objects?q=parrots&page=2", "/objects?q=parrots&place=England", "/objects?q=perroquets"),
    ],
)
def test_other_searches_have_no_such_row(client, address):
    assert get_row(client, address) == ""


def test_only_public_words_are_found_and_they_stay_text(client, catalogue, second, set_day):
    assert "An <mark>apron</mark> &lt;b&gt;" in get_row(client, "/objects?q=apron+quince")
    assert "Nothing matches" not in client.get("/objects?q=quince").text
    assert get_row(client, "/objects?q=example.org") == ""
    change(catalogue, Step, {"story_id": second.story.id, "title": "Words"}, deleted=True)
    assert get_row(client, '/objects?q=quince+"no+picture"') == ""
    assert get_headings(get_row(client, "/objects?q=quince"), 3) == ["Quince tale", "Quince notes"]
    change(catalogue, Page, {"id": second.page.id}, status="draft")
    assert get_headings(get_row(client, "/objects?q=quince"), 3) == ["Quince tale"]
    set_day("2030-08-01")
    assert get_row(client, "/objects?q=quince") == ""
