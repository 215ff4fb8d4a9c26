from random import Random

from exhibit.resources import SEED_SCANS
from exhibit.scans.likeness import group_alike
from tests.rescans import open_on_white, rescan
from tests.sample_scans import make_picture


def test_two_scans_of_a_card_are_paired_and_cards_that_are_only_alike_are_not(samples):
    tarot, plain = samples / "packs" / "rider-waite-1909", samples / "packs" / "standard-52"
    twice = [tarot / "Wands09.jpg", tarot / "Cups13.jpg", SEED_SCANS / "old-maid" / "tennis.webp"]
    once = [
        *(tarot / "Wands10.jpg", SEED_SCANS / "old-maid" / "table-tennis.webp"),
        *(plain / f"{name}.png" for name in ("4_of_clubs", "4_of_spades", "king_of_clubs", "king_of_spades")),
        *(SEED_SCANS / "standard-deck" / f"10-of-{suit}.webp" for suit in ("clubs", "spades")),
    ]
    random = Random(1)
    scans = [rescan(open_on_white(path, 480), random) for path in (*twice, *once, *twice)]
    assert group_alike(scans) == [[0, 11], [1, 12], [2, 13]]


def test_blank_and_tiny_pictures_have_no_partners():
    pictures = [make_picture("white", size) for size in ((160, 240), (160, 240), (1, 1), (2000, 1))]
    assert group_alike(pictures) == []
