"""The curators' choices and changes, as they reach the screens."""

from datetime import date, timedelta

import pytest
from msgspec.structs import replace
from PIL import Image

from exhibit.catalogue import settings
from exhibit.catalogue.records import Entry, Exhibition, GameRecord, MuseumObject, Part, Scan
from exhibit.catalogue.settings import Museum
from tests.apps import build_app
from tests.support import change, rescan, scan_id
from tests.web.player import Player


def test_the_menu_has_the_museums_words_and_its_public_objects_in_order(client, catalogue):
    with catalogue.edit("Ann") as edit:
        jug, draft = (
            edit.save(MuseumObject(number=status, title="Jug", status=status, lender="SECRET"))
            for status in ("public", "draft")
        )
        [pack] = catalogue.find(MuseumObject, number="TEMP.1")
        exhibition = edit.save(replace(catalogue.find(Exhibition)[0], title="Hello!"))
        for item in (jug, draft, pack, jug):
            edit.save(Entry(exhibition_id=exhibition.id, object_id=item.id))
        settings.save(edit, Museum(name="Toy Museum"))
    menu = client.get("/play/games").json
    assert (menu["title"], menu["touchToStart"]) == ("Hello!", "Touch to start")
    assert menu["museum"] == {"name": "Toy Museum", "logo": None}
    assert [each["path"] for each in menu["objects"]] == ["/objects/public", "/objects/temp-1"]
    story = client.get("/play/objects/public")
    assert ("Who made it" in story.text, "SECRET" in story.text) == (True, False)
    assert "we decided these" not in client.get("/play/objects/temp-1").text
    assert client.get("/play/objects/draft").json == {"error": "That object is not on show just now."}


def test_online_the_menu_is_of_the_named_exhibition_only_while_it_is_open(client, curator, catalogue):
    [game] = catalogue.find(GameRecord, slug="vieux-garcon")
    with catalogue.edit("Ann") as edit:
        exhibition = edit.save(Exhibition(title="France", introduction="*Vive* [la](https://example.org)"))
        edit.save(Entry(exhibition_id=exhibition.id, game_id=game.id))
    assert client.get("/play/games?exhibition=france").json["title"] == "Come and play!"
    assert "france" not in client.get("/play?exhibition=france").text.lower().replace("exhibition=france", "")
    assert curator.client.get("/curate/trial/games?exhibition=france").json["title"] == "France"
    change(catalogue, Exhibition, {"id": exhibition.id}, status="public")
    menu = client.get("/play/games?exhibition=france").json
    assert ([each["slug"] for each in menu["games"]], menu["stories"]) == (["vieux-garcon"], [])
    assert menu["introduction"] == "<p><em>Vive</em> la</p>\n"


def test_a_published_game_stays_online_whatever_the_exhibitions_list(client, catalogue):
    [game] = catalogue.find(GameRecord, slug="old-maid")
    change(catalogue, Entry, {"game_id": game.id}, deleted=True)
    assert "old-maid" not in [each["slug"] for each in client.get("/play/games").json["games"]]
    assert [each["slug"] for each in client.get("/play/games?game=old-maid").json["games"]] == ["old-maid"]
    change(catalogue, Exhibition, {}, status="draft", title="Secret")
    menu = client.get("/play/games").json
    assert (menu["title"], len(menu["games"]), menu["stories"]) == (
        "Come and play!",
        len(catalogue.find(GameRecord)),
        [],
    )


def test_an_objects_page_has_a_code_only_when_there_is_a_public_address(client, data, tables):
    assert client.get("/play/games").json["games"][0]["code"] is None
    public = build_app(data, tables, "https://games.example").test_client()
    assert public.get(public.get("/play/games").json["games"][0]["code"]).mimetype == "image/svg+xml"


@pytest.mark.parametrize(
    "terms", [{"withheld": True}, {"on_web": False}, {"shown_until": str(date.today() - timedelta(1))}]
)
def test_a_picture_that_may_no_longer_be_shown_leaves_a_live_table(client, catalogue, terms):
    player = Player.deal(client, "happy-families")
    card, edition = player.look().json["deck"]["cards"][0], client.get("/play/edition").json
    change(catalogue, Scan, {"id": scan_id(card["picture"]["address"])}, **terms)
    assert client.get("/play/edition").json != edition
    for deck in (player.look().json["deck"], client.get(f"{player.address}/deck").json):
        assert deck["cards"][0] == card | {"picture": None}


def test_a_picture_recropped_or_replaced_mid_game_is_followed(client, catalogue, data, tmp_path):
    player = Player.deal(client, "happy-families", quick=False)
    before = player.look().json["deck"]["cards"][:2]
    change(catalogue, Scan, {"id": scan_id(before[0]["picture"]["address"])}, rotation=180)
    Image.new("RGB", (60, 90), "blue").save(tmp_path / "real.png")
    rescan(data, catalogue, catalogue.find(Part, title=before[1]["title"])[0], tmp_path / "real.png")
    for old, new in zip(before, client.get(f"{player.address}/deck").json["cards"], strict=False):
        assert old["picture"]["slot"] == new["picture"]["slot"]
        statuses = [client.get(f"{card['picture']['address']}/480.webp").status_code for card in (old, new)]
        assert statuses == [404, 200]


def test_a_missing_card_is_marked_in_the_pack_and_in_the_deck(client, catalogue):
    change(catalogue, Part, {"title": "Mr. Bun"}, state="missing")
    pack = client.get("/play/games/happy-families").json
    for cards in (pack["parts"], pack["deck"]["cards"]):
        assert [(card["title"], card["mark"]) for card in cards if card["mark"]] == [
            ("Mr. Bun", "Original missing")
        ]
