"""Naming a pack's cards by a pattern, by reading them and by their pictures."""

from random import Random

import pytest
from msgspec.structs import replace

from exhibit.catalogue.records import GameRecord, MuseumObject, Part
from exhibit.catalogue.visibility import get_set_name
from exhibit.desk.scans.placement import Placer
from exhibit.resources import SEED_SCANS
from exhibit.scans import text_reader
from tests.rescans import open_on_white, rescan
from tests.sample_scans import add_scans

CODES = [f"{suit} {rank:02}" for suit in "CDHS" for rank in range(1, 14)]


@pytest.fixture
def pack(catalogue):
    with catalogue.edit("A curator") as edit:
        return edit.save(MuseumObject(number="2031.1", title="A new pack", status="public"))


@pytest.fixture
def url(pack):
    return f"/curate/objects/{pack.id}/cards"


@pytest.fixture
def cards(catalogue, pack):
    return lambda: catalogue.find(Part, object_id=pack.id)


@pytest.fixture
def list_cards(catalogue, pack):
    def add(titles):
        with catalogue.edit("A curator") as edit:
            for place, title in enumerate(titles):
                edit.save(Part(object_id=pack.id, title=title, position=place, supplied=("title",)))

    return add


@pytest.fixture
def scan_cards(data, catalogue, pack):
    def add(contents):
        add_scans(data, catalogue, pack, *contents, contents=contents)
        with catalogue.edit("A curator") as edit:
            placer = Placer(edit, pack.id)
            placer.make_cards(placer.scans_without_card)

    return add


@pytest.mark.parametrize(
    ("titles", "first", "last"),
    [
        ([*CODES, "Joker"], "Ace of clubs", "Joker"),
        ([rank + suit for suit in "CDHS" for rank in "A789TJQK"], "Ace of clubs", "King of spades"),
        ([f"Pack 7 {n} {suit}" for suit in "cdhs" for n in range(2, 15)], "2 of clubs", "Ace of spades"),
        (
            [f"{suit}{n:02}" for suit in ("Cups", "Pents") for n in range(1, 15)],
            "Ace of cups",
            "King of pentacles",
        ),
        (
            [f"{a}_{b}" for a in ("dip", "tape") for b in ("father", "mother", "son")],
            "Mr. Dip",
            "Master Tape",
        ),
    ],
)
def test_the_usual_file_names_are_recognised(curator, url, list_cards, cards, titles, first, last):
    list_cards(titles)
    curator.press(curator.open(f"{url}/pattern"), "Save the names")
    assert (cards()[0].title, cards()[-1].title) == (first, last)


def test_titles_traits_and_sets_follow_a_pattern_and_one_undo_takes_them_back(
    curator, catalogue, pack, url, list_cards, cards
):
    list_cards(CODES)
    curator.press(curator.open(f"/curate/objects/{pack.id}/games"), "Make a game of families")
    [game], before = catalogue.find(GameRecord, object_id=pack.id), cards()
    suits = {"group-name": ["<b>{rank}", "roses", "", "bells"]}
    preview = curator.press(curator.open(f"{url}/pattern"), "Update the preview", **suits)
    assert "Queen of <b>{rank} was C 12" in preview.text
    assert cards() == before

    saved = curator.press(preview, "Save the names")
    queen = cards()[24]
    assert (queen.title, queen.traits["rank"], queen.traits["suit"]) == ("Queen of roses", "Queen", "Roses")
    assert cards()[26].title == "H 01"
    assert "Queen of Roses was Queen of roses" in curator.open(f"{url}/pattern").text
    curator.press(saved, "Undo that")
    assert [replace(card, modified="") for card in cards()] == [replace(card, modified="") for card in before]

    curator.press(curator.open(f"{url}/pattern"), "Save the names")
    assert [get_set_name(card, game) for card in cards()[9:14]] == ["10", "Jack", "Queen", "King", "Ace"]


def test_cards_in_order_are_named_by_family_and_mistakes_lose_nothing(curator, url, list_cards, cards):
    list_cards(f"IMG {n:04}" for n in range(1, 9))
    assert "show no pattern" in curator.open(f"{url}/pattern").text
    page = curator.open(f"{url}/pattern?run=4&names=families")
    assert "at least one name" in curator.press(page, "Save the names").text
    page = curator.press(page, "Save the names", title_form="{surname}", **{"group-name": ["Dip", "x" * 201]})
    assert (page.status, "can have 200" in page.text, "Make the titles from" in page.text) == (
        422,
        True,
        True,
    )
    curator.press(page, "Save the names", title_form="{member} {family}", **{"group-name": ["Dip", "Tape"]})
    assert (cards()[5].title, cards()[5].traits) == ("Mrs. Tape", {"member": "Mrs.", "family": "Tape"})


def test_a_colleagues_title_is_not_overwritten_unasked(curator, catalogue, url, list_cards, cards):
    list_cards(CODES)
    page = curator.open(f"{url}/pattern")
    with catalogue.edit("A colleague") as edit:
        edit.save(replace(cards()[0], title="The duty ace"))
    curator.choose(curator.press(page, "Save the names"), "theirs")
    assert [card.title for card in cards()[:2]] == ["The duty ace", "2 of clubs"]


def test_what_is_read_stays_out_of_the_catalogue_until_it_is_accepted(
    curator, client, catalogue, pack, url, scan_cards, cards, card_reader
):
    files = {
        "IMG_1.webp": "bun-son",
        "IMG_2.webp": "fin-father",
        "leaflet.webp": "leaflet",
        "scan_3.webp": "fin-son",
    }
    folder = SEED_SCANS / "happy-families"
    contents = {name: (folder / f"{source}.webp").read_bytes() for name, source in files.items()}
    # A stand-in's own file is known as one wherever it is added. One more byte makes it a new scan.
    scan_cards({name: content + b"\0" * (name != "scan_3.webp") for name, content in contents.items()})
    with catalogue.edit("A curator") as edit:
        edit.save(replace(cards()[1], title="Our fishmonger", supplied=()))
    revision = catalogue.latest_revision()
    curator.after_job(curator.press(curator.open(url), "Read the cards"))
    assert catalogue.latest_revision() == revision
    assert "Baker" not in client.get(f"/objects/{pack.slug}").text

    page = curator.open(f"{url}/reading")  # the suggestions wait for a curator who left
    assert "Read as: Mr. Fin" in page.text
    assert curator.press(page, "Save all", **{f"title-{cards()[0].id}": "x" * 10_001}).status == 422
    curator.press(page, "Save only the titles")
    assert [(card.title, card.inscriptions) for card in cards()[:2]] == [
        ("Master Bun", ""),
        ("Our fishmonger", ""),
    ]
    curator.press(curator.open(f"{url}/reading"), "Save all these words")
    assert ("Baker's Son" in cards()[0].inscriptions, cards()[0].supplied) == (True, ())
    assert (cards()[3].title, cards()[3].inscriptions, cards()[3].supplied) == ("Master Fin", "", ("title",))
    assert "the Butcher\nMr. BRICK" in catalogue.get(MuseumObject, pack.id).transcription


@pytest.mark.parametrize(
    ("checkout", "advice"), [("/srv/x", "run.py install-reader"), (None, "FOLDER[read]")]
)
def test_without_the_reader_the_desk_says_how_to_get_it(curator, url, monkeypatch, checkout, advice):
    monkeypatch.setattr(text_reader, "_PACKAGES", ("a_package_that_is_missing",))
    monkeypatch.setattr("exhibit.resources.CHECKOUT", checkout)
    assert advice in curator.open(f"{url}/reading").text


def test_an_old_maid_with_a_cameras_file_names_groups_itself(
    curator, catalogue, pack, url, scan_cards, cards
):
    random = Random(2)
    sports = ["rugby", "diving", "old-maid", "hockey", "diving", "rugby", "hockey"]
    pictures = [rescan(open_on_white(SEED_SCANS / "old-maid" / f"{s}.webp", 400), random) for s in sports]
    scan_cards({f"IMG_{n:04}.jpg": picture for n, picture in enumerate(pictures, 1)})
    page = curator.open(f"/curate/objects/{pack.id}/pictures")
    assert "7 cards still have their file names" in page.text
    page = curator.after_job(curator.press(page, "Find pairs by their pictures"))
    assert "Found 3 pairs, and 1 card with no partner" in page.text
    page = curator.press(page, "Save the pairs", **{f"name-{cards()[0].id}": "Scrum"})
    assert [(card.title.upper(), card.supplied) for card in cards()[:2]] == [
        ("SCRUM", ()),
        ("IMG 0002", ("title",)),
    ]
    assert "5 cards still have their file names" in page.text
    curator.press(curator.open(url), "Save", **{f"title-{cards()[n].id}": "Bully" for n in (3, 6)})
    curator.press(curator.open(f"/curate/objects/{pack.id}/games"), "Make a game of pairs")
    [game] = catalogue.find(GameRecord, object_id=pack.id)
    names = ["Scrum", "Picture 1", None, "Bully", "Picture 1", "Scrum", "Bully"]
    assert [get_set_name(card, game) for card in cards()] == names

    curator.press(curator.open(url), "Save", **{f"title-{cards()[n].id}": "Plunge" for n in (1, 4)})
    assert (get_set_name(cards()[1], game), cards()[5].title) == ("Plunge", "Scrum")
