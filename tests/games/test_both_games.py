"""The rulings that the two rule sets share. Each test is named for its rule in docs/rules.md."""

import pytest

from exhibit.games.base import UnplayableError
from exhibit.games.hands import list_seats_from
from exhibit.games.rng import shuffle
from tests.games.playing import FAMILIES, PAIRS, codes, deal, generated_games, play_out

both_packs = pytest.mark.parametrize(
    ("rule_set", "sets"), [("old-maid", PAIRS), ("happy-families", FAMILIES)]
)


@both_packs
def test_r1_the_engines_seat_any_number_from_two_that_gives_everyone_a_card(rule_set, sets):
    for seats in (2, len(sets)):
        game, _ = deal(rule_set, sets, seats)
        assert game.legal_moves()
    for seats in (-1, 0, 1, len(sets) + 1):
        with pytest.raises(UnplayableError, match="cannot be dealt"):
            deal(rule_set, sets, seats)


def test_r1_between_two_players_no_ask_can_fail():
    game, _ = deal("happy-families", FAMILIES, 2)
    assert all(
        move.action != "refuse" for move, _ in play_out("happy-families", game, ["random"] * 2, "seed")
    )


def test_r2_left_is_the_next_seat_up_wrapping_round():
    assert list_seats_from(2, 4) == [2, 3, 0, 1]


@both_packs
def test_r3_the_whole_pack_is_dealt_singly_starting_on_the_dealers_left(rule_set, sets):
    _, events = deal(rule_set, sets, 5, "seed")
    hands = {event.seat: list(event.cards) for event in events if event.code == "dealt"}
    for place, card in enumerate(shuffle(range(len(sets)), "seed/deal")):
        assert hands[(place + 1) % 5].pop(0) == card
    assert not any(hands.values())


@pytest.mark.parametrize(("rule_set", "laid_size"), [("old-maid", 2), ("happy-families", None)])
def test_r4_pairs_and_families_are_laid_at_once(rule_set, laid_size):
    for played in generated_games(rule_set):
        for game in played.positions:
            for hand in game.hands:
                sets = [game.sets[card] for card in hand]
                assert all(sets.count(number) < (laid_size or game.sets.count(number)) for number in sets)


@pytest.mark.parametrize("rule_set", ["old-maid", "happy-families"])
def test_r4_hand_sizes_and_trick_counts_are_public(rule_set):
    for played in generated_games(rule_set):
        game = played.positions[len(played.positions) // 2]
        views = [game.view(seat) for seat in range(played.seats)]
        assert {view.hand_sizes for view in views} == {tuple(len(view.hand) for view in views)}
        assert {view.laid_counts for view in views} == {tuple(len(view.laid) for view in views)}


def test_r4_every_ask_and_reply_is_public():
    for played in generated_games("happy-families"):
        for events in played.events[1:]:
            assert codes(events)[0] in ("asked", "gave", "refused")
            assert all(events[0].seen_from(seat).cards for seat in range(played.seats))
