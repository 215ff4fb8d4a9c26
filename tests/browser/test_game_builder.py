"""From a folder of scans to a game on the kiosk, through the desk's pages alone."""

import random
import shutil

import pytest
from PIL import Image

from exhibit.catalogue.records import GameRecord, Part
from exhibit.gallery.deck import list_playable_games
from exhibit.resources import SEED_SCANS
from tests.browser.page_checks import find_axe_violations, scrolls_sideways


class Curator:
    """Counts each press, each box filled in and each choice of files as one action."""

    def __init__(self, page):
        self.page, self.actions = page, 0
        page.set_default_timeout(180_000)

    def press(self, name, role="button", within=None):
        self.actions += 1
        scope = self.page.get_by_role("navigation", name=within) if within else self.page
        scope.get_by_role(role, name=name).first.click()

    def add_cards(self, title, folder):
        self.press("Objects", "link", within="The desk")
        self.press("New object", "link")
        self.page.get_by_label("Title", exact=True).fill(title)
        self.press("Save and add pictures")
        self.page.wait_for_url("**/pictures")
        self.page.set_input_files("#files", sorted(folder.iterdir()))
        self.actions += 2
        self.press("Make a card from each picture")
        self.page.get_by_role("button", name="Make a card from each picture").wait_for(state="detached")

    def add_pack(self, title, folder):
        self.add_cards(title, folder)
        self.press("Games", "link", within="This object")

    def publish(self):
        self.press("Publish the game and its pack")
        self.page.get_by_text("Visitors can now play").wait_for()


@pytest.fixture(params=["reduced", pytest.param("full size", marks=pytest.mark.slow)])
def tarot_scans(request, samples, tmp_path):
    """A folder of 56 real scans. At full size, most of a test's time goes on cutting their tiles."""
    originals, reduced = samples / "packs" / "rider-waite-1909", tmp_path / "reduced"
    if request.param == "full size":
        return originals
    reduced.mkdir()
    for path in originals.iterdir():
        with Image.open(path) as scan:
            scan.draft("RGB", (100, 200))
            scan.save(reduced / path.name)
    return reduced


def test_real_scans_become_games_that_are_played_to_the_end(
    desk, samples, tarot_scans, new_visitor, kiosk, table_at, shortcut_at, catalogue
):
    desk.goto("/curate")
    curator = Curator(desk)
    curator.add_pack("Tarot Families", tarot_scans)
    curator.press("Make a game of families")
    curator.publish()
    assert curator.actions == 9

    visitor = new_visitor().open(kiosk)
    visitor.start("Tarot Families")
    visitor.play_to_the_end(shortcut=shortcut_at(visitor))
    assert table_at(visitor).replay()[0].outcome.winner is not None
    deck = list_playable_games(catalogue, "kiosk", title="Tarot Families")[0].deck
    assert sorted(deck.sets) == sorted([*range(14)] * 4)
    assert {card.title for card in deck.cards if card.set == 0} == {
        f"{suit} 01" for suit in ("Cups", "Pents", "Swords", "Wands")
    }
    assert len({card.picture.scan.id for card in deck.cards}) == 56
    visitor.page.goto("about:blank")

    curator.actions = 0
    curator.add_pack("The Odd Queen", samples / "packs" / "standard-52")
    curator.press("Make a game of pairs")
    curator.press("Play without Queen of clubs")
    desk.get_by_text("51 cards: 25 pairs and one left over").wait_for()
    curator.publish()
    assert curator.actions == 10

    visitor = new_visitor().open(kiosk)
    visitor.start("The Odd Queen")
    visitor.play_to_the_end(shortcut=shortcut_at(visitor))
    assert "left with the odd queen!" in visitor.verdict


@pytest.mark.slow
def test_48_shuffled_pictures_become_a_published_game_of_families(desk, catalogue, tmp_path, card_reader):
    truth = catalogue.find(Part, object_id=catalogue.find(Part, slug="bun-son")[0].object_id, kind="card")
    random.Random(1).shuffle(truth)
    (folder := tmp_path / "camera").mkdir()
    for number, card in enumerate(truth, 1):
        shutil.copy(SEED_SCANS / "happy-families" / f"{card.slug}.webp", folder / f"IMG_{number:04}.webp")

    desk.goto("/curate")
    curator = Curator(desk)
    curator.add_cards("Found Families", folder)
    curator.press("Read the cards")
    desk.get_by_role("heading", name="Check what was read").wait_for()
    misread = 0
    for number, card in enumerate(truth, 1):
        box = desk.locator(".readings input:not([type])").nth(number - 1)
        if box.input_value() != card.title:
            box.fill(card.title)
            misread += 1
    assert misread <= 2
    assert (find_axe_violations(desk), scrolls_sideways(desk)) == ([], False)
    curator.press("Save all these words")
    curator.press("Make a game of families")
    curator.publish()
    assert curator.actions == 10

    [game] = list_playable_games(catalogue, "kiosk", title="Found Families")
    assert [(card.part.title, card.set_name) for card in game.shown.cards] == [
        (card.title, card.traits["family"]) for card in truth
    ]


def test_the_grid_moves_rows_by_key_and_by_dragging_and_takes_a_pasted_column(desk, catalogue):
    pack = catalogue.find(Part, slug="bun-son")[0].object_id
    a, b, c, d = catalogue.find(Part, object_id=pack)[:4]
    desk.goto(f"/curate/objects/{pack}/cards")
    handle = desk.get_by_role("button", name=f"Move {a.title}")
    handle.press("ArrowDown")
    desk.keyboard.press("ArrowDown")
    desk.get_by_role("button", name=f"Move {d.title}").drag_to(desk.locator(f"#row-{b.id} .handle"))
    desk.locator(f"#state_note-{d.id}").evaluate(
        """(box) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", "Creased\\r\\nFaded\\r\\n");
            box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }"""
    )
    desk.locator(f"#title-{b.id}").press("ArrowDown")
    desk.keyboard.type("Renamed")
    desk.keyboard.press("Enter")
    desk.get_by_text("Saved.").wait_for()
    saved = catalogue.find(Part, object_id=pack)[:4]
    assert [(part.id, part.title, part.state_note) for part in saved] == [
        (d.id, d.title, "Creased"),
        (b.id, b.title, "Faded"),
        (c.id, "Renamed", ""),
        (a.id, a.title, ""),
    ]


def test_pairs_are_tapped_out_in_order_and_every_page_is_accessible(desk, catalogue):
    def check():
        desk.wait_for_load_state()
        assert (find_axe_violations(desk), scrolls_sideways(desk)) == ([], False)

    desk.set_viewport_size({"width": 360, "height": 740})
    desk.goto("/curate/objects/new")
    desk.get_by_label("Title", exact=True).fill("Mothers and young " * 8)
    desk.get_by_role("button", name="Save").first.click()
    desk.get_by_role("link", name="Cards", exact=True).click()
    desk.get_by_label("Names, one").fill("Cat\nDog\nEwe\nKitten\nLamb\nPuppy\nOgre")
    desk.get_by_label("Name of the trait").fill("age")
    desk.get_by_role("button", name="Add the rows").click()
    desk.get_by_role("button", name="Delete ticked").click()
    check()
    desk.on("dialog", lambda dialog: dialog.accept())
    desk.get_by_role("link", name="More about Cat").click()
    check()
    desk.get_by_label("This object").get_by_role("link", name="Games").click()
    desk.get_by_role("button", name="Tap out pairs").click()
    for title in ("Cat", "Kitten", "Dog", "Puppy", "Ewe", "Lamb"):
        desk.get_by_role("checkbox", name=title).press("Space")
    assert desk.locator("#tapped").inner_text() == "3 pairs tapped"
    desk.get_by_role("button", name="Make pairs").click()
    desk.get_by_text("Ready to play").wait_for()
    check()
    desk.get_by_role("button", name="Save and go on").click()
    desk.get_by_label("Cloth colour").fill("#ffff00")
    desk.get_by_role("button", name="Save").click()
    desk.get_by_role("link", name="hard to read").wait_for()
    check()
    cards = catalogue.find(Part, object_id=catalogue.find(GameRecord)[-1].object_id)
    assert [card.traits.get("pair") for card in cards] == ["1", "2", "3", "1", "3", "2", None]
