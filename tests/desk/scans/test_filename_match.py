from contextlib import closing

import pytest

from exhibit.catalogue.records import GameRecord
from exhibit.catalogue.store import Catalogue
from exhibit.desk.scans.board import Board
from exhibit.desk.scans.filename_match import match_files


@pytest.fixture(scope="module")
def matched(seeded_data):
    with closing(Catalogue(seeded_data.catalogue)) as catalogue:

        def look(game, *names):
            board = Board(catalogue, catalogue.find(GameRecord, slug=game)[0].object_id)
            return [
                " ".join(f"{board.parts[spot.part_id].slug}:{spot.view}" for spot in spots)
                for spots in match_files(board, names)
            ]

        yield look


@pytest.mark.parametrize(
    ("game", "name", "place"),
    [
        ("happy-families", "Mr Bun.tif", "bun-father:front"),
        ("happy-families", "MRS_BUN.JPG", "bun-mother:front"),
        ("happy-families", "MissBun.png", "bun-daughter:front"),
        ("happy-families", "mrbun.png", "bun-father:front"),
        ("happy-families", "father-bun.jpg", "bun-father:front"),
        ("happy-families", "Mr. Bun the Baker (verso).jpg", "bun-father:back"),
        ("happy-families", "TEMP.1_baker_son_600dpi.tif", "bun-son:front"),
        ("happy-families", "Happy Families box back.jpg", "box:back"),
        ("happy-families", "leaflet inside.jpg", "leaflet:inside"),
        ("happy-families", "Mr Bun_v.png", "bun-father:back"),
        ("happy-families", "Mrs Bun_b.png", "bun-mother:back"),
        ("happy-families", "Mrs Bun_f.png", "bun-mother:front"),
        ("happy-families", "MrBunV.png", "bun-father:back"),
        ("happy-families", "TEMP.1_Mr Bun_v_600dpi (1).tif", "bun-father:back"),
        ("happy-families", "back of Mr Bun.tif", "bun-father:back"),
        ("happy-families", "Mr Bun side 2.tif", "bun-father:back"),
        ("happy-families", "Mr Bun Rückseite.tif", "bun-father:back"),
        ("happy-families", "Mr Bun v2.tif", "bun-father:front"),
        ("happy-families", "Mr Bun_r.png", ""),
        ("happy-families", "v_Mr Bun.png", ""),
        ("happy-families", "Mr Bun recto-verso.png", ""),
        ("old-maid", "Rugby b.tif", ""),
        ("happy-families", "bun.jpg", ""),
        ("happy-families", "Mr Bun detail.jpg", ""),
        ("happy-families", "Mr Bone.jpg", ""),
        ("old-maid", "tennis.jpg", "tennis-1:front"),
        ("old-maid", "TableTennis02.jpg", "table-tennis-2:front"),
        ("old-maid", "old_maid_archery_2.jpg", "archery-2:front"),
        ("old-maid", "Old Maid.jpg", "old-maid:front"),
        ("old-maid", "MISC.331-1981 box.jpg", "box:front"),
        ("old-maid", "old-maid-001.jpg", ""),
        ("old-maid", "scan0001.tif", ""),
        ("old-maid", "2.tif", ""),
        ("old-maid", ".tif", ""),
        ("old-maid-standard", "queen_of_hearts.png", "queen-of-hearts:front"),
        ("old-maid-standard", "Hearts02.png", "2-of-hearts:front"),
        ("old-maid-standard", "two of spades.png", "2-of-spades:front"),
        ("old-maid-standard", "10S.png", "10-of-spades:front"),
        ("old-maid-standard", "hearts14.png", ""),
        ("old-maid-standard", "scan0007.tif", ""),
    ],
)
def test_a_name_finds_its_card_or_nothing(matched, game, name, place):
    assert matched(game, name) == [place]


def test_every_card_of_a_real_pack_is_matched(matched, samples):
    paths = sorted((samples / "packs/standard-52").iterdir())
    places = [f"{path.stem.replace('_', '-')}:front" for path in paths]
    assert matched("old-maid-standard", *(path.name for path in paths)) == places


def test_twins_are_shared_out_and_rivals_are_left_to_the_curator(matched):
    assert matched("old-maid", "Rugby.tif", "Rugby copy.tif") == ["rugby-1:front", "rugby-2:front"]
    assert matched("old-maid", "Rugby a.tif", "Rugby b.tif") == ["", ""]  # twins, or one card's two sides
    assert matched("old-maid", "rugby.tif", "rugby-1.tif") == ["rugby-2:front", "rugby-1:front"]
    assert matched("happy-families", "mr bun.tif", "mr bun.jpg") == ["", ""]


def test_a_prefix_that_every_file_has_is_passed_over(matched):
    names = [f"studio_{name}.tif" for name in ("rugby", "hockey", "diving")]
    assert matched("old-maid", *names) == ["rugby-1:front", "hockey-1:front", "diving-1:front"]


def test_one_file_called_back_is_for_every_card(matched):
    assert matched("old-maid", "card verso.tif")[0].count(":back") == 35
    assert matched("old-maid", "back.tif", "back copy.tif") == ["", ""]
