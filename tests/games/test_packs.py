"""The rules about particular packs, checked on the decks that the starting catalogue deals."""

from collections import Counter

import pytest

from exhibit.catalogue.records import MuseumObject
from exhibit.games.base import Options
from exhibit.games.registry import get_rule_set
from tests.games.playing import play_out

SUITS = ("clubs", "diamonds", "hearts", "spades")
RANKS = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
STANDARD = {f"{rank} of {suit}" for rank in RANKS for suit in SUITS}


def titles(deck):
    return sorted(card.title.lower() for card in deck.cards)


def matching(deck):
    """The titles of each set of cards that match."""
    return sorted(
        sorted(card.title.lower() for card in deck.cards if card.set == number) for number in set(deck.sets)
    )


def grouped(names, by):
    return sorted(sorted(name for name in names if by(name) == key) for key in set(map(by, names)))


def value(name):
    return name.split()[0]


def value_and_colour(name):
    return value(name), name.endswith(("hearts", "diamonds"))


def deal(deck, seats, seed):
    record = deck.game
    options = Options(record.counters, record.stake)
    return get_rule_set(record.rule_set).deal(deck.sets, seats, seed, options)[0]


def losing_cards(deck):
    """The cards that losers are left with, over enough games to show every one that can be."""
    found = set()
    for seed in map(str, range(25)):
        *_, (_, game) = play_out(deck.game.rule_set, deal(deck, 3, seed), ["random"] * 3, seed)
        assert game.hands[game.outcome.loser] == (game.outcome.odd_card,)
        found.add(deck.cards[game.outcome.odd_card].title.lower())
    return found


def test_om2_the_tower_press_pack_is_the_old_maid_and_seventeen_pairs_of_sports(decks):
    sports = [
        *("archery", "canoeing", "diving", "hurdling", "netball", "boxing", "ice skating", "running"),
        *("table tennis", "tennis", "cricket", "football", "hockey", "tobogganing", "rugby", "fishing"),
        "cycling",
    ]
    assert matching(decks["old-maid"]) == sorted([["old maid"], *([sport, sport] for sport in sports)])
    assert losing_cards(decks["old-maid"]) == {"old maid"}


def test_om3_with_a_standard_deck_one_queen_is_removed_and_a_queen_is_left_over(decks):
    deck = decks["old-maid-standard"]
    (removed,) = STANDARD - set(titles(deck))
    assert value(removed) == "queen"
    assert set(map(value, losing_cards(deck))) == {"queen"}


def test_om6_standard_cards_pair_by_value(decks):
    deck = decks["old-maid-standard"]
    assert matching(deck) == grouped(titles(deck), value)


def test_om15_in_the_colour_variation_a_pair_matches_in_colour_too(decks):
    deck = decks["old-maid-colour"]
    assert matching(deck) == grouped(titles(deck), value_and_colour)


def test_om16_le_vieux_garcon_keeps_only_the_jack_of_spades_who_loses(decks):
    deck = decks["vieux-garcon"]
    assert matching(deck) == grouped(
        STANDARD - {"jack of hearts", "jack of diamonds", "jack of clubs"}, value
    )
    assert losing_cards(deck) == {"jack of spades"}


def test_om17_black_peter_is_played_the_same_way_with_pairs_of_animals(decks):
    deck = decks["black-peter"]
    assert deck.game.rule_set == "old-maid"
    assert [names for names in matching(deck) if names != names[:1] * 2] == [["black peter"]]
    assert losing_cards(deck) == {"black peter"}


def test_om18_black_peter_can_use_a_standard_deck(decks):
    deck = decks["black-peter-standard"]
    assert set(titles(deck)) >= STANDARD
    assert len(losing_cards(deck)) == 1


def test_hf1_the_faulkner_pack_is_twelve_families_of_four(decks):
    surnames = [
        *("block", "brick", "bun", "chips", "fin", "furrow"),
        *("gammon", "measure", "mills", "potts", "snob", "tryon"),
    ]
    assert matching(decks["happy-families"]) == sorted(
        [f"{member} {surname}" for member in ("master", "miss", "mr.", "mrs.")] for surname in surnames
    )


def test_r10_the_queen_of_clubs_is_removed_and_by_colour_the_queen_of_spades_is_odd(decks):
    by_value, by_colour = decks["old-maid-standard"], decks["old-maid-colour"]
    assert titles(by_value) == titles(by_colour) == sorted(STANDARD - {"queen of clubs"})
    assert losing_cards(by_value) == {"queen of diamonds", "queen of hearts", "queen of spades"}
    assert losing_cards(by_colour) == {"queen of spades"}


def test_r11_the_cat_and_fifteen_pairs_are_labelled_as_a_reconstruction(decks, catalogue):
    deck = decks["black-peter"]
    assert Counter(map(len, matching(deck))) == {1: 1, 2: 15}
    assert catalogue.get(MuseumObject, deck.game.object_id).is_reconstruction


def test_r12_with_a_standard_deck_black_peter_is_one_joker_and_the_rest_pair_by_value(decks):
    deck = decks["black-peter-standard"]
    assert matching(deck) == grouped(STANDARD | {"joker"}, value)
    assert losing_cards(deck) == {"joker"}
    assert "joker" in deck.game.rulings
    assert "joker" not in deck.game.rules


def test_r13_the_instructions_card_is_not_dealt(decks):
    assert len(decks["old-maid"].cards) == 35
    assert not [title for title in titles(decks["old-maid"]) if "instruction" in title]


def test_r16_everyone_starts_with_ten_counters_and_stakes_three(decks):
    game = deal(decks["happy-families"], 4, "seed")
    assert (game.starting_counters, game.counters, game.pool) == (10, (7, 7, 7, 7), 12)


@pytest.mark.parametrize("seats", range(1, 7))
def test_every_game_has_a_quick_form_that_plays_to_a_result(decks, seats):
    for deck in (each for each in decks.values() if seats in each.rule_set.seats):
        shorter = deck.keep_sets(get_rule_set(deck.game.rule_set).choose_quick_sets(deck.sets, seats, "seed"))
        *_, (_, game) = play_out(
            deck.game.rule_set, deal(shorter, seats, "seed"), ["forgetful"] * seats, "seed"
        )
        assert not game.outcome.is_called_off
