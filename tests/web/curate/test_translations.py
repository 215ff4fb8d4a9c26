"""A curator translates an object, and an admin chooses the languages."""

import re
from html import unescape

import pytest

from exhibit.catalogue import record_translations
from exhibit.catalogue.records import MuseumObject, Part, Story, Translation
from tests.support import change

PACK = {"number": "RECON.2"}
PUBLIC = "/fr/objects/recon-2"


@pytest.fixture
def address(catalogue):
    return f"/curate/objects/{catalogue.find(MuseumObject, **PACK)[0].id}/translations?language=fr"


def box(page, english, number=0):
    """The name of a box, by the start of the English beside it."""
    pairs = re.findall(r'<div id="([\w-]+)-notes">.*?<p class="as-typed">(.*?)</p>', page.html, re.DOTALL)
    return [name for name, text in pairs if unescape(text).startswith(english)][number]


def changed(catalogue):
    return len(catalogue.db.execute(record_translations.ENGLISH_CHANGED).fetchall())


def test_one_box_translates_every_card_with_that_english(curator, client, catalogue, address):
    page, before = curator.open(address), catalogue.latest_revision()
    curator.press(page, "Save the French")
    assert catalogue.latest_revision() == before

    page = curator.press(page, "Save the French", **{box(page, "Owl"): "Chouette <b>", box(page, "Cow"): ""})
    assert "The French is saved." in page.text
    titles = [card["title"] for card in client.get("/fr/play/games/black-peter").json["deck"]["cards"]]
    assert (titles.count("Chouette <b>"), titles.count("Cow")) == (2, 2)
    assert "Chouette &lt;b&gt;" in client.get(PUBLIC).text
    assert [each.by_model for each in catalogue.find(Translation, text="Chouette <b>")] == [False, False]

    curator.press(page, "Save the French", **{box(page, "Cow"): "Génisse"})
    assert "Génisse" in client.get(PUBLIC).text


def test_the_notice_stays_until_a_curator_has_checked_the_models_work(curator, client, catalogue, address):
    [story] = catalogue.find(Story, slug="old-maid-in-other-countries")
    assert "par une IA" in client.get(PUBLIC).text
    page = curator.press(curator.open(address), "Save the French", **{"all-right": "on"})
    assert page.text.count("of them by a model") == 1  # the German
    assert "En partie traduit de l’anglais par une IA" in client.get(PUBLIC).text  # it also names a story
    page = curator.open(f"/curate/stories/{story.id}/translations?language=fr")
    curator.press(page, "Save the French", **{"all-right": "on"})
    assert "par une IA" not in client.get(PUBLIC).text


def test_changed_english_is_flagged_until_it_is_said_to_be_still_right(curator, client, catalogue, address):
    assert changed(catalogue) == 0
    change(catalogue, MuseumObject, PACK, equipment="Thirty cards, and one more.")
    assert changed(catalogue) == 2
    page = curator.press(curator.open(address), "Save the French", **{"all-right": "on"})
    assert "The English has changed Thirty cards, and one more. It was: 30 cards" in page.text
    assert "30 cartes en 15 paires" not in client.get(PUBLIC).text

    curator.press(page, "Save the French", **{f"{box(page, 'Thirty')}-right": "on"})
    assert changed(catalogue) == 1
    assert "30 cartes en 15 paires" in client.get(PUBLIC).text


def test_a_refused_form_keeps_what_was_typed_and_saves_nothing(curator, catalogue, address):
    page = curator.open(address)
    typed = {
        box(page, "30 cards"): "Trente cartes.",
        box(page, "Card game"): "Jeu",
        box(page, "Owl"): "x" * 201,
    }
    change(catalogue, MuseumObject, PACK, equipment="Thirty cards.")
    theirs = curator.open(address)
    curator.press(theirs, "Save", **{box(theirs, "Card game"): "Cartes", box(theirs, "Fox"): "Goupil"})

    page = curator.press(page, "Save", **typed)
    assert page.status == 422
    for problem in ("The English changed while", "meanwhile saved “Cartes”", "can have 200 characters"):
        assert problem in page.text
    assert catalogue.find(Translation, text="Trente cartes.") == []

    assert curator.press(page, "Save", **{box(page, "Owl"): "Chouette"}).status == 200
    for text in ("Trente cartes.", "Jeu", "Chouette", "Goupil"):
        assert catalogue.find(Translation, text=text)


def test_typing_for_a_card_that_has_gone_is_given_back(curator, catalogue, address):
    page = curator.open(address)
    for slug in ("owl-1", "owl-2"):
        change(catalogue, Part, {"slug": slug}, deleted=True)
    assert (
        "no longer in the record: “Chouette”"
        in curator.press(page, "Save", **{box(page, "Owl"): "Chouette"}).text
    )
    assert curator.open(address.replace("=fr", "=xx")).status == 404


def test_an_admin_switches_a_language_off_and_translates_the_kiosks_wording(curator, client, catalogue):
    curator.press(curator.open("/curate/exhibitions/1"), "Save", title="Hello, Leeds!")
    assert client.get("/de/play/games").json["title"] == "Hello, Leeds!"
    page = curator.open("/curate/exhibitions/1/translations?language=de")
    curator.press(page, "Save the German", **{box(page, "Hello"): "Hallo, Leeds!"})
    curator.press(curator.open("/curate/settings/languages"), "Save", on=["de"])
    assert client.get("/de/play/games").json["title"] == "Hallo, Leeds!"
    assert client.get("/play/games").json["title"] == "Hello, Leeds!"
    assert client.get("/fr/objects").status_code == 307
