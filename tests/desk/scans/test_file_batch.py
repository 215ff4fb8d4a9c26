import pytest

from exhibit import resources
from exhibit.catalogue.records import GameRecord, MuseumObject, Part, Scan
from exhibit.desk.scans.board import Board, Spot
from exhibit.desk.scans.placement import Placer
from exhibit.desk.seed import loader
from exhibit.gallery.deck import list_playable_games
from exhibit.scans.originals import get_original_path
from tests.sample_scans import add_scans, make_picture
from tests.support import change

LENDERS_TERMS = {"on_web": False, "largest_side": 120, "shown_until": "2999-01-01", "withheld": True}


@pytest.fixture
def pack(catalogue):
    return catalogue.get(MuseumObject, catalogue.find(GameRecord, slug="old-maid")[0].object_id)


@pytest.fixture
def item(catalogue):
    with catalogue.edit("A curator") as edit:
        return edit.save(MuseumObject(number="2001.7"))


def files_on(catalogue, pack, view="front"):
    board = Board(catalogue, pack.id)
    return {
        board.parts[spot.part_id].slug: board.file_name(board.scans[placement.scan_id])
        for spot, placement in board.spots.items()
        if spot.view == view
    }


def test_a_real_scan_displaces_the_stand_in_everywhere_and_for_good(data, catalogue, pack, client):
    old_text = Board(catalogue, pack.id).placed[0].alt_text
    assert old_text in client.get(f"/objects/{pack.slug}").text
    add_scans(data, catalogue, pack, "archery.png", "diving 2 verso.png")
    loader.prepare_data_folder(data)

    fronts, backs = files_on(catalogue, pack), files_on(catalogue, pack, "back")
    assert fronts["archery-1"] == fronts["archery-2"] == "archery.png"
    assert backs["archery-1"] == backs["old-maid"] == "diving 2 verso.png"
    [game] = list_playable_games(catalogue, "kiosk", slug="old-maid")
    for scan in (game.deck.cards[0].picture.scan, game.deck.back.scan):
        assert (scan.stand_in, scan.alt_text, scan.credit) == (False, "", "")
    assert old_text not in client.get(f"/objects/{pack.slug}").text


def test_a_twin_gets_its_own_scan_and_a_rescan_keeps_the_earlier_picture(data, catalogue, pack):
    [first] = add_scans(data, catalogue, pack, "archery.png")
    change(catalogue, Scan, {"id": first.scan_id}, alt_text="An archer.")
    add_scans(data, catalogue, pack, "Archery copy.png")
    [again] = add_scans(data, catalogue, pack, "archery.png", contents={"archery.png": make_picture("red")})

    board = Board(catalogue, pack.id)
    [use] = board.list_placements(board.scans[again.scan_id])
    assert files_on(catalogue, pack)["archery-2"] == "Archery copy.png"
    assert [board.file_name(scan) for scan in board.list_earlier_scans(use)] == [
        "archery.png",
        "archery.webp",
    ]
    assert (board.scans[again.scan_id].alt_text, board.tray) == ("An archer.", [])


@pytest.mark.parametrize("is_taken_off_first", [False, True])
def test_a_rescan_never_loosens_a_lenders_terms(data, catalogue, pack, is_taken_off_first):
    [first] = add_scans(data, catalogue, pack, "Old Maid.png")
    lent = change(catalogue, Scan, {"id": first.scan_id}, **LENDERS_TERMS)
    if is_taken_off_first:
        with catalogue.edit("A curator") as edit:
            placer = Placer(edit, pack.id)
            placer.take_off(placer.list_placements(lent))
        assert files_on(catalogue, pack)["old-maid"] == "old-maid.webp"
    [second] = add_scans(data, catalogue, pack, "old maid rescan.png")
    assert catalogue.find(Scan, id=second.scan_id, **LENDERS_TERMS)
    assert "withheld, not on the web, up to 120 px, until 2999-01-01" in second.words


def test_limits_follow_the_same_file_and_spread_from_a_wholly_limited_object(data, catalogue, pack, item):
    [first] = add_scans(data, catalogue, item, "one.png")
    change(catalogue, Scan, {"id": first.scan_id}, on_web=False)
    [second], [elsewhere] = (
        add_scans(data, catalogue, item, "two.png"),
        add_scans(data, catalogue, pack, "one.png"),
    )
    assert not catalogue.get(Scan, second.scan_id).on_web
    assert not catalogue.get(Scan, elsewhere.scan_id).on_web
    assert "already on 2001.7" in elsewhere.words


def test_duplicates_are_noticed_and_do_not_undo_a_rescan(data, catalogue, pack):
    same = dict.fromkeys(["Old Maid.png", "scan1.png"], make_picture("red"))
    outcomes = add_scans(data, catalogue, pack, *same, contents=same)
    assert [each.state for each in outcomes] == ["placed", "duplicate"]
    add_scans(data, catalogue, pack, "old maid rescan.png")
    assert add_scans(data, catalogue, pack, "Old Maid.png", contents=same)[0].state == "duplicate"
    assert files_on(catalogue, pack)["old-maid"] == "old maid rescan.png"


def test_a_batch_outlives_its_bad_files_and_keeps_every_page(data, catalogue, item, samples):
    pages = (samples / "images/formats/multipage.tiff").read_bytes()
    webp = bytearray(make_picture("red", form="WEBP"))
    webp[30:] = b"\xff" * (len(webp) - 30)  # whole, so that only decoding it shows the damage
    contents = {"a.webp": bytes(webp), "b.gif": make_picture("red", form="GIF"), "c.tiff": pages}
    outcomes = add_scans(data, catalogue, item, *contents, contents=contents)
    assert [(each.name, each.state) for each in outcomes] == [
        ("a.webp", "refused"),
        ("b.gif", "refused"),
        *((f"c.tiff, page {page}", "placed") for page in (1, 2, 3)),
    ]
    board = Board(catalogue, item.id)
    assert [scan.width for scan in board.placed] == [10, 10, 20]
    assert get_original_path(data, board.original(board.placed[0]).sha256).read_bytes() == pages


@pytest.mark.parametrize(
    ("order", "fronts"),
    [("fronts", ["2", "9", "10"]), ("twins", ["2", "2", "9"]), ("both", ["2", "10", None])],
)
def test_nameless_scans_fill_the_unscanned_cards_in_natural_order(data, catalogue, pack, order, fronts):
    add_scans(data, catalogue, pack, "archery 1.png", "archery 2.png", "scan10.png", "scan2.png", "scan9.png")
    with catalogue.edit("A curator") as edit:
        placer = Placer(edit, pack.id)
        placer.fill_in_order(placer.tray, order)
    shown = files_on(catalogue, pack)
    wanted = [f"scan{number}.png" if number else "diving.webp" for number in fronts]
    assert [shown[slug] for slug in ("canoeing-1", "canoeing-2", "diving-1")] == wanted
    assert (files_on(catalogue, pack, "back")["canoeing-1"] == "scan9.png") == (order == "both")


def test_cards_are_made_from_names_with_their_backs_and_box(data, catalogue, item):
    names = ["queen_of_hearts", "2001.7_Cups01", "Cups01 verso", "back", "BOX_top", "MrBun", "stray back"]
    add_scans(data, catalogue, item, *(f"{name}.png" for name in names))
    with catalogue.edit("A curator") as edit:
        placer = Placer(edit, item.id)
        placer.make_cards(placer.scans_without_card)
    parts = {part.title: part for part in catalogue.find(Part, object_id=item.id)}
    assert {title: part.kind for title, part in parts.items()} == {
        **dict.fromkeys(["Cups 01", "Mr Bun", "Queen of hearts"], "card"),
        "BOX": "box",
    }
    assert files_on(catalogue, item, "back") == {
        "cups-01": "Cups01 verso.png",
        **dict.fromkeys(["mr-bun", "queen-of-hearts"], "back.png"),
    }
    board = Board(catalogue, item.id)
    assert Spot(parts["BOX"].id, "top") in board.spots
    assert [board.file_name(scan) for scan in board.tray] == ["stray back.png"]


def test_a_missing_card_is_passed_over(data, catalogue, pack):
    add_scans(data, catalogue, pack, "scan1.png")
    for slug in ("archery-1", "archery-2"):
        change(catalogue, Part, {"slug": slug}, state="missing")
    with catalogue.edit("A curator") as edit:
        placer = Placer(edit, pack.id)
        placer.fill_in_order(placer.tray, "fronts")
    assert files_on(catalogue, pack)["canoeing-1"] == "scan1.png"


def test_a_file_that_another_object_has_keeps_the_name_it_comes_with(data, catalogue, pack, item):
    same = dict.fromkeys(["scan7.png", "Wren.png"], make_picture("red"))
    add_scans(data, catalogue, pack, "scan7.png", contents=same)
    add_scans(data, catalogue, item, "Wren.png", contents=same)
    with catalogue.edit("A curator") as edit:
        placer = Placer(edit, item.id)
        assert [card.title for card in placer.make_cards(placer.scans_without_card)] == ["Wren"]


def test_a_real_scan_does_not_displace_a_stand_in_of_its_own_batch(data, catalogue, item):
    drawn = (resources.SEED_SCANS / "old-maid" / "archery.webp").read_bytes()
    add_scans(data, catalogue, item, "a.webp", "b.png", contents={"a.webp": drawn})
    board = Board(catalogue, item.id)
    assert [board.scans[each.scan_id].stand_in for each in board.object_placements] == [True, False]
    add_scans(data, catalogue, item, "c.png")
    board = Board(catalogue, item.id)
    assert [board.scans[each.scan_id].stand_in for each in board.object_placements] == [False, False]
