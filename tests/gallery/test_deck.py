import random

import pytest
from msgspec.structs import replace
from PIL import Image

from exhibit.catalogue.records import GameRecord, MuseumObject, Part
from exhibit.catalogue.visibility import ShownObject, ShownPart
from exhibit.gallery import card_sets
from exhibit.gallery.deck import (
    describe_games_broken_by,
    describe_unplayable_games,
    list_playable_games,
    make_deck,
)
from tests.support import change, rescan


def offered(catalogue, door, **options):
    return [each.deck.game.slug for each in list_playable_games(catalogue, door, **options)]


def dealt(catalogue, game, part):
    [playable] = list_playable_games(catalogue, "kiosk", slug=game)
    return next(card for card in playable.deck.cards if card.part_id == part.id)


@pytest.fixture
def scan_of(data, catalogue, tmp_path):
    def scan(slug, **changes):
        part = change(catalogue, Part, {"slug": slug}, **changes)
        Image.new("RGB", (60, 90), (part.id % 256, 0, 0)).save(tmp_path / "card.png")
        return rescan(data, catalogue, part, tmp_path / "card.png")

    return scan


def test_a_game_can_be_kept_off_the_kiosk_and_a_draft_can_be_tried(catalogue):
    change(catalogue, GameRecord, {"slug": "old-maid"}, on_kiosk=False)
    change(catalogue, MuseumObject, {"number": "TEMP.1"}, status="draft")
    assert set(offered(catalogue, "web")) - set(offered(catalogue, "kiosk")) == {"old-maid"}
    assert "happy-families" not in offered(catalogue, "web")
    assert {"old-maid", "happy-families"} < set(offered(catalogue, "kiosk", with_drafts=True))


@pytest.mark.parametrize("state", ["missing", "damaged"])
@pytest.mark.parametrize("titles", [("Rugby", "Rugby"), ("Rugby 1", "Rugby (2)")])
def test_a_lost_card_is_played_as_its_twin(catalogue, scan_of, state, titles):
    twins = scan_of("rugby-1", title=titles[0])
    lost = change(catalogue, Part, {"slug": "rugby-2"}, state=state, title=titles[1])
    card = dealt(catalogue, "old-maid", lost)
    assert (card.picture.scan, card.shown_by, card.state) == (twins, "twin", state)


def test_a_match_that_looks_different_is_no_twin(catalogue, scan_of):
    scan_of("7-of-hearts", title="Seven")
    other_suit = change(catalogue, Part, {"slug": "7-of-diamonds"}, state="missing", title="Seven")
    scan_of("rugby-1", title="A forward")
    other_title = change(catalogue, Part, {"slug": "rugby-2"}, state="missing")
    for card in dealt(catalogue, "old-maid-colour", other_suit), dealt(catalogue, "old-maid", other_title):
        assert (card.shown_by, card.picture.scan.stand_in) == ("stand-in", True)


def test_a_damaged_card_with_no_twin_keeps_its_own_scan(catalogue, scan_of):
    own = scan_of("bun-son", state="damaged")
    card = dealt(catalogue, "happy-families", catalogue.find(Part, slug="bun-son")[0])
    assert (card.picture.scan, card.shown_by) == (own, "itself")


def test_every_problem_of_a_pack_is_told(catalogue):
    bun = catalogue.find(Part, slug="bun-son")[0]
    without = [part for part in catalogue.find(Part, object_id=bun.object_id) if part != bun]
    assert describe_games_broken_by(catalogue, bun.object_id, without) == [
        "“Happy Families” would no longer be offered. The Bun family has three cards, not four."
    ]
    change(catalogue, Part, {"slug": "bun-son"}, traits={"family": "Fin"})
    change(catalogue, Part, {"slug": "block-son"}, traits={})
    assert describe_unplayable_games(catalogue) == [
        "“Happy Families” is not offered. The Block family has three cards, not four. "
        "The Bun family has three cards, not four. The Fin family has five cards, not four. "
        "One card is in no family: Master Block."
    ]


@pytest.mark.parametrize(
    ("rule_set", "is_mixed"), [("old-maid", False), ("happy-families", False), ("happy-families", True)]
)
def test_leaving_out_the_spare_cards_makes_any_pack_playable(rule_set, is_mixed):
    game = GameRecord(object_id=1, title="T", rule_set=rule_set, match_traits=("set",), counters=5, stake=1)
    game = replace(game, mixed_sizes=is_mixed)
    for seed in range(150):
        lot = random.Random(seed)
        sizes = [4, 4, *lot.choices(range(1, 7), k=lot.randrange(40))]
        names = [str(at) for at, size in enumerate(sizes) for _ in range(size)] + [""] * lot.randrange(3)
        parts = [Part(id=n, object_id=1, traits={"set": s} if s else {}) for n, s in enumerate(names, 1)]
        shown = ShownObject(MuseumObject(number="1"), [], [ShownPart(part, None, []) for part in parts], [])
        grouped = card_sets.list_card_sets(shown, game)
        spare = card_sets.find_spare_cards(grouped, shown, game)
        assert bool(spare) == bool(card_sets.find_problems(grouped, game))
        deck = make_deck(shown, replace(game, left_out=tuple(card.part.id for card in spare)))
        assert len(deck.cards) == len(parts) - len(spare)
