"""From scans to a published game: the checklist, the cards' shape, the cover and the card to take out."""

import html
import re

import pypdfium2
import pytest
from msgspec.structs import replace
from PIL import Image

from exhibit.catalogue.records import GameRecord, MuseumObject, Part, Placement, Scan
from exhibit.catalogue.visibility import build_shown_object
from exhibit.desk.checklist import check_pack
from exhibit.desk.games.review import GameReview
from exhibit.desk.games.suggestions import rate_fronts, suggest_cover
from tests.pictures import open_image
from tests.sample_scans import add_scans
from tests.shaped_cards import scan_as
from tests.support import change

CC0 = "http://creativecommons.org/publicdomain/zero/1.0/"


@pytest.fixture
def pack(data, catalogue, curator):
    """Twelve small oval cards, scanned on black."""
    with catalogue.edit("Ann") as edit:
        item = edit.save(MuseumObject(number="OV.1", title="Ovals"))
    names = [f"{suit}{rank:02}.jpg" for suit in "cdhs" for rank in (4, 5, 6)]
    faces = [Image.new("RGB", (100, 160), (230, 120 + 9 * place, 90)) for place in range(12)]
    scans = {name: scan_as("oval", face) for name, face in zip(names, faces, strict=True)}
    add_scans(data, catalogue, item, *names, contents=scans)
    curator.press(curator.open(f"/curate/objects/{item.id}/pictures"), "Make a card from each picture")
    return item


@pytest.fixture
def game_page(curator, pack):
    return curator.press(curator.open(f"/curate/objects/{pack.id}/games"), "Make a game of families")


def read_checklist(page):
    """Each link's words, with its finding and its address."""
    panel = "".join(re.findall(r'<details class="panel checklist".*?</details>', page.html, re.DOTALL))
    items = re.findall(r'<span>(.*?)</span> <a href="(.*?)">(.*?)</a>', html.unescape(panel))
    return {words: (text, address) for text, address, words in items}


def list_cures(data, catalogue, pack):
    shown = build_shown_object(catalogue, catalogue.get(MuseumObject, pack.id), None)
    return [each.cure for each in check_pack(data, shown)]


def test_the_checklist_links_to_each_cure_and_blocks_nothing(curator, pack, game_page):
    found = read_checklist(game_page)
    assert [text for text, _ in found.values()] == [
        "File names as titles, on 12 cards: “C 04” and “C 05”.",
        "Background in the cards’ corners: the cards look oval.",
        "Blur on the kiosk: 12 pictures scanned too small."
        " The smallest is 160 pixels long, and a card needs 440.",
        "No gallery label to say what the pack is.",
        "No alt text on 12 pictures, for people who cannot see.",
        "The pack’s rights, given as “Not known”.",
        "No rights on 12 pictures.",
    ]
    assert read_checklist(curator.open(f"/curate/objects/{pack.id}")) == found
    for _, address in found.values():
        path, _, anchor = address.partition("#")
        cure = curator.open(path)
        assert cure.status == 200
        assert not anchor or f'id="{anchor}"' in cure.html
    assert "Published." in curator.press(game_page, "Publish the game and its pack").text


def test_each_cure_clears_its_finding(data, catalogue, curator, pack):
    page = curator.open(f"/curate/objects/{pack.id}/pictures/shape")
    assert "Oval Suggested" in page.text
    curator.press(page, "Save the shape")
    with catalogue.edit("Ann") as edit:
        item = catalogue.get(MuseumObject, pack.id)
        edit.save(replace(item, label="Oval cards.", rights_uri=CC0, rights_cover_pictures=True))
        for card in catalogue.find(Part, object_id=pack.id):
            edit.save(replace(card, title="Hound", supplied=()))
        for scan in catalogue.find(Scan, object_id=pack.id):
            edit.save(replace(scan, alt_text="A hound."))
    assert (item.card_shape, list_cures(data, catalogue, pack)) == ("oval", ["scans"])
    change(catalogue, MuseumObject, {"id": pack.id}, card_shape="round")
    assert list_cures(data, catalogue, pack) == ["shape", "scans"]


def test_the_seed_packs_lack_only_rights_that_nobody_knows(data, catalogue):
    packs = [
        item for item in catalogue.find(MuseumObject) if catalogue.find(Part, object_id=item.id, kind="card")
    ]
    assert packs
    for each in packs:
        assert list_cures(data, catalogue, each) == ([] if each.is_reconstruction else ["rights"])


def test_a_size_limit_is_named_as_the_cause_of_blur(data, catalogue):
    placed = catalogue.find(Placement)[0]
    change(catalogue, Scan, {"id": placed.scan_id}, largest_side=200)
    assert "size-limit" in list_cures(data, catalogue, catalogue.get(MuseumObject, placed.object_id))


def test_an_oval_pack_is_oval_in_public_and_in_print_but_whole_in_the_zoom(
    catalogue, curator, client, pack, game_page
):
    curator.press(game_page, "Publish the game and its pack")
    change(catalogue, MuseumObject, {"id": pack.id}, card_shape="oval")
    with catalogue.edit("Ann") as edit:
        for scan in catalogue.find(Scan, object_id=pack.id):
            edit.save(replace(scan, downloadable=True))

    def find_corner(address):
        source = re.search(r'<img src="(/pictures/[^"]+)"', client.get(address).text)[1]
        return open_image(client.get(source).data).convert("RGBA").getpixel((2, 2))[3]

    card = catalogue.find(Part, object_id=pack.id)[0]
    assert [find_corner(each) for each in (f"/objects/{pack.slug}", f"/cards?pack={pack.slug}")] == [0, 0]
    assert find_corner(f"/objects/{pack.slug}/parts/{card.slug}") == 255
    document = pypdfium2.PdfDocument(client.get("/print/a4/ovals.pdf").data)
    assert "Cut along" in document[0].get_textpage().get_text_range()
    sheet = document[len(document) - 1].render(scale=1).to_pil().getchannel("R")
    cards = sheet.crop((72, 0, *sheet.size))  # without the note in the margin
    assert cards.reduce(8).getextrema()[0] > 150  # no black corner


def test_a_queen_is_taken_out_and_kept_off_the_cover(catalogue):
    [game] = catalogue.find(GameRecord, slug="old-maid-standard")
    joker = game.left_out[1:]
    change(catalogue, GameRecord, {"id": game.id}, left_out=joker, title="Pairs", odd_card_name="")
    review = GameReview(catalogue, catalogue.get(GameRecord, game.id))
    [spare] = review.spare
    assert spare.part.title.startswith("Queen")
    ratings = {
        card.picture("front").scan.id: float("Queen" in card.part.title) for card in review.shown.cards
    }
    cover = [catalogue.get(Part, each) for each in suggest_cover(review, ratings)]
    assert [card.title.startswith("Queen") for card in cover] == [True, False, False]
    assert spare.part not in cover


def test_a_game_played_our_way_has_a_match_on_its_cover(data, catalogue, pack, game_page):
    [game] = catalogue.find(GameRecord, object_id=pack.id)
    review = GameReview(catalogue, replace(game, rule_set="pairs"))
    set_of = {card.part.id: each.name for each in review.sets for card in each.cards}
    first, second, third = (set_of[each] for each in suggest_cover(review, rate_fronts(data, review.shown)))
    assert first == second != third
    assert len({set_of[each] for each in game.cover}) == 3
