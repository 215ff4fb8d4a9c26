"""The records and pictures that the exhibit ships with, held against their sources."""

from collections import Counter
from hashlib import sha256

import pytest

from exhibit import resources
from exhibit.catalogue.records import MuseumObject, Original, Scan
from exhibit.catalogue.visibility import find_public_object
from exhibit.scans.decoder import decode_page
from exhibit.scans.originals import get_original_path

SPORTS = (
    "archery, canoeing, diving, hurdling, netball, boxing, ice skating, running, table tennis, tennis, "
    "cricket, football, hockey, tobogganing, rugby, fishing, cycling"
)
FATHERS = (
    "Block butcher, Brick builder, Bun baker, Chips carpenter, Fin fishmonger, Furrow farmer, Gammon grocer, "
    "Measure milkman, Mills miller, Potts painter, Snob shoemaker, Tryon tailor"
)


@pytest.fixture
def tower_press(catalogue):
    return find_public_object(catalogue, "web", number="MISC.331-1981")


@pytest.fixture
def faulkner(catalogue):
    return find_public_object(catalogue, "web", number="TEMP.1")


def test_the_tower_press_pack_has_37_parts(tower_press):
    assert Counter(shown.part.kind for shown in tower_press.parts) == {
        "card": 35,
        "instructions": 1,
        "box": 1,
    }
    pairs = Counter(card.set_name for card in tower_press.cards)
    assert pairs == {sport.capitalize(): 2 for sport in SPORTS.split(", ")} | {None: 1}


def test_the_tower_press_record_has_its_sources_facts(tower_press):
    item = tower_press.item
    assert "chromolithographs" in item.printing_notes
    assert all(words in item.back_design for words in ("red and white", "two parrots", "name of the game"))
    assert all(words in item.makers_mark for words in ("a tower press product made in england", "trademark"))
    assert "list of other card games" in item.equipment
    assert (item.rewards, item.forfeits) == ("Not applicable", "Not applicable")
    assert "three or more" in item.rules
    assert all(name in item.variations for name in ("queen", "colour", "Le Vieux Garçon", "Black Peter"))


def test_the_faulkner_pack_has_twelve_families_a_box_and_a_leaflet(faulkner):
    assert Counter(shown.part.kind for shown in faulkner.parts) == {"card": 48, "box": 1, "leaflet": 1}
    expected = [
        {"family": name, "trade": trade.capitalize(), "member": member}
        for name, trade in map(str.split, FATHERS.split(", "))
        for member in ("Father", "Mother", "Son", "Daughter")
    ]
    assert [card.part.traits for card in faulkner.cards] == expected


def test_the_faulkner_record_has_its_sources_facts(faulkner):
    item = faulkner.item
    assert item.imprint == "Printed and Published by C. W. FAULKNER & CO., LTD., 81, GOLDEN LANE, E.C.1"
    assert item.makers[0].address == "81, Golden Lane, E.C.1"
    assert item.other_titles[:3] == ("“All the Winners”", "“Misfits”", "“Can You Solve”")
    assert "Jigsaw Puzzles" in item.other_titles[3]


def test_what_the_sources_do_not_give_is_blank_or_marked(tower_press, faulkner):
    for item in (tower_press.item, faulkner.item):
        assert (item.date, item.earliest_year, item.rights, item.dimensions) == ("", None, "", "")
        assert "label" in item.supplied
    assert faulkner.item.number_is_temporary
    assert {"number", "place"} <= set(faulkner.item.supplied)
    assert faulkner.item.back_design == ""
    assert all(card.title_is_supplied == (card.part.traits["member"] != "Father") for card in faulkner.cards)


def test_only_the_museums_two_packs_are_not_reconstructions(catalogue):
    real = catalogue.find(MuseumObject, is_reconstruction=False)
    assert {item.number for item in real} == {"MISC.331-1981", "TEMP.1"}
    assert len(catalogue.find(MuseumObject, is_reconstruction=True)) == 2


def test_every_part_is_pictured_and_different_cards_look_different(catalogue):
    for item in catalogue.find(MuseumObject):
        shown = find_public_object(catalogue, "web", id=item.id)
        assert all(part.picture("front") for part in shown.parts)
        assert len({card.picture("back").key for card in shown.cards}) == 1
        fronts = {card.picture("front").original_sha256 for card in shown.cards}
        assert len(fronts) == len({card.part.title for card in shown.cards})


def test_the_pictures_are_large_marked_described_and_kept_byte_for_byte(catalogue, data):
    files = [path for path in resources.SEED_SCANS.rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) <= 20_000_000
    checksums = {sha256(path.read_bytes()).hexdigest() for path in files}
    assert {original.sha256 for original in catalogue.find(Original)} == checksums
    assert all(sha256(get_original_path(data, name).read_bytes()).hexdigest() == name for name in checksums)
    assert all(scan.height >= 1500 and scan.stand_in and scan.alt_text for scan in catalogue.find(Scan))


def test_every_game_is_offered_with_a_note_for_today_or_else_as_our_way_to_play(decks):
    assert {slug: len(deck.cards) for slug, deck in decks.items()} == {
        "old-maid": 35,
        "happy-families": 48,
        "old-maid-standard": 51,
        "old-maid-colour": 51,
        "vieux-garcon": 49,
        "black-peter": 31,
        "black-peter-standard": 53,
        "old-maid-pairs": 34,
        "happy-families-pairs": 48,
        "black-peter-pairs": 30,
        "old-maid-snap": 34,
    }
    for deck in decks.values():
        assert deck.game.rulings
        assert deck.game.rules if deck.rule_set.is_our_way else deck.game.context_note


def test_every_picture_decodes_to_its_recorded_size(catalogue, data):
    for scan in catalogue.find(Scan):
        image, _ = decode_page(get_original_path(data, catalogue.get(Original, scan.original_id).sha256))
        assert image.size == (scan.width, scan.height)
