from collections import Counter
from dataclasses import replace

import pytest

from exhibit.catalogue.records import GameRecord, Part
from exhibit.gallery.deck import describe_unplayable_games, list_playable_games
from exhibit.gallery.errors import TableError
from exhibit.gallery.tables.model import HOST
from exhibit.gallery.tables.set_up import SetUp, create_rematch, create_table
from exhibit.games.registry import RULE_SETS
from tests.support import change


def lay(decks, slug, seats=3, seed="1", **options):
    options.setdefault("sitters", ("here", *["computer"] * (seats - 1)))
    return create_table(decks[slug], SetUp(slug, **options), seed)


def test_r1_the_kiosk_seats_three_to_six_at_every_historic_game(decks):
    for slug in (slug for slug, deck in decks.items() if not deck.rule_set.is_our_way):
        for quick in (True, False):
            assert [len(lay(decks, slug, seats, quick=quick).seats) for seats in range(3, 7)] == [3, 4, 5, 6]
        for seats in (2, 7):
            with pytest.raises(TableError, match="seats"):
                lay(decks, slug, seats)


def test_r2_the_dealer_is_chosen_by_lot_and_everyone_keeps_their_neighbours(decks):
    tables = [lay(decks, "old-maid", 4, str(seed), quick=False) for seed in range(400)]
    dealers = Counter(table.seats[0].character for table in tables)
    assert len(dealers) == 4
    assert all(70 < times < 130 for times in dealers.values())
    assert {table.seats[(table.held_by(HOST)[0] + 1) % 4].character for table in tables} == {"sam"}


@pytest.mark.parametrize(
    ("slug", "seats", "cards"), [("happy-families", 3, 16), ("happy-families", 6, 24), ("old-maid", 3, 35)]
)
def test_a_quick_game_is_shorter_and_the_visitor_opens(decks, slug, seats, cards):
    table = lay(decks, slug, seats)
    assert len(table.deck.cards) == cards
    assert table.moves == ()
    assert [table.replay()[0].turn] == table.held_by(HOST)
    assert all(table.deck.set_names[card.set] in card.title for card in table.deck.cards)


@pytest.mark.parametrize(("slug", "seats"), [("old-maid", 4), ("old-maid", 5), ("old-maid-standard", 3)])
def test_where_the_opener_would_lose_more_often_the_visitor_is_seated_by_lot(decks, slug, seats):
    places = Counter(lay(decks, slug, seats, str(seed)).held_by(HOST)[0] for seed in range(40 * seats))
    assert all(24 < places[seat] < 56 for seat in range(seats))


def test_the_stake_can_be_chosen_within_its_limits(decks):
    assert lay(decks, "happy-families").seen_from(None, 0)[0].pool == 9
    assert lay(decks, "happy-families", stake=10).seen_from(None, 0)[0].pool == 30
    for stake in (0, 11):
        with pytest.raises(TableError, match="stake"):
            lay(decks, "happy-families", stake=stake)


def test_a_game_for_one_screen_takes_no_phones_and_can_be_played_again(decks, monkeypatch):
    monkeypatch.setitem(RULE_SETS, "old-maid", replace(RULE_SETS["old-maid"], allows_phones=False))
    with pytest.raises(TableError, match="one-screen"):
        lay(decks, "old-maid", sitters=("here", "invited", "computer"))
    table = lay(decks, "old-maid", sitters=("here", "here", "computer"))
    assert len(create_rematch(table, decks["old-maid"], "2").held_by(HOST)) == 2


def test_somebody_must_play(decks):
    with pytest.raises(TableError, match="no-person"):
        lay(decks, "old-maid", sitters=("computer",) * 3)


@pytest.mark.parametrize(
    ("slug", "lost", "why"),
    [
        ("happy-families", "bun-son", "The Bun family has three cards"),
        ("old-maid", "rugby-1", "partner, and two are: Rugby and Old Maid"),
    ],
)
def test_a_pack_with_a_card_gone_is_explained_and_not_offered(catalogue, slug, lost, why):
    change(catalogue, Part, {"slug": lost}, deleted=True)
    [problem] = describe_unplayable_games(catalogue)
    assert why in problem
    offered = [game.deck.game.slug for game in list_playable_games(catalogue, "web")]
    assert len(offered) == len(catalogue.find(GameRecord)) - 1
    assert slug not in offered
