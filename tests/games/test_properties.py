"""What must hold in every game, checked over generated packs, seats and players."""

import random
from copy import deepcopy

import pytest
from msgspec.structs import astuple

from exhibit.games.base import IllegalMoveError, Move
from exhibit.games.old_maid.game import OldMaid
from exhibit.games.registry import get_rule_set
from tests.games.playing import deal, generated_games, with_hidden_cards_moved


@pytest.fixture(params=["old-maid", "happy-families"])
def games(request):
    return generated_games(request.param)


def own_cards(view):
    return [*view.hand, *(card for laid in view.laid for card in laid)]


def test_no_card_is_made_or_lost(games):
    for played in games:
        for game in played.positions:
            cards = [card for seat in range(played.seats) for card in own_cards(game.view(seat))]
            assert sorted(cards) == list(range(len(played.sets)))


def test_no_counter_is_made_or_lost():
    for played in generated_games("happy-families"):
        for game in played.positions:
            assert sum(game.counters) + game.pool == 10 * played.seats
            assert min(*game.counters, game.pool) >= 0
        assert played.positions[-1].pool == 0


def test_games_end_with_a_result_and_until_then_someone_can_move(games):
    for played in games:
        *earlier, last = played.positions
        assert all(game.outcome is None and game.view(game.turn).moves for game in earlier)
        assert not last.outcome.is_called_off
        assert len(get_rule_set(played.rule_set).statistics.scores[-1].find_seats(last)) == 1


def test_a_replay_is_exact(games):
    for played in games:
        game, events = deal(played.rule_set, played.sets, played.seats, played.seed)
        replayed = [(game, events)]
        for move in played.moves:
            replayed.append(replayed[-1][0].apply(move))
        assert replayed == list(zip(played.positions, played.events, strict=True))


def test_the_events_account_for_every_change_of_hand(games):
    for played in games:
        hands = [set() for _ in range(played.seats)]
        for game, events in zip(played.positions, played.events, strict=True):
            for code, seat, other, cards, *_ in map(astuple, events):
                if code in ("dealt", "drew"):
                    hands[seat] |= set(cards)
                if code == "drew":
                    hands[other] -= set(cards)
                if code in ("paired", "completed", "gave"):
                    hands[seat] -= set(cards)
                if code == "gave" and len(cards) == 1:
                    hands[other] |= set(cards)
            assert hands == list(map(set, game.hands))


def test_a_view_is_the_same_whatever_the_hidden_cards_are(games):
    chance = random.Random(1)
    for played in games:
        for game in played.positions:
            seat = chance.randrange(played.seats)
            assert with_hidden_cards_moved(game, seat, chance).view(seat) == game.view(seat)


def test_an_onlooker_sees_no_hand_and_has_no_move(games):
    chance = random.Random(3)
    for played in games:
        for game in played.positions[::5]:
            view = game.view(None)
            assert (own_cards(view), view.moves) == ([], ())
            assert with_hidden_cards_moved(game, None, chance).view(None) == view


def test_a_rule_set_declares_every_action_that_its_games_use(games):
    used = {move.action for played in games for move in played.moves}
    assert used == set(get_rule_set(games[0].rule_set).actions)


def test_a_seat_is_shown_no_cards_but_its_own_and_those_named_aloud(games):
    for played in games:
        for seat in range(played.seats):
            held_before = set()
            for game, events in zip(played.positions, played.events, strict=True):
                held = set(own_cards(game.view(seat)))
                for event in events:
                    if event.code not in ("asked", "gave", "refused", "completed"):
                        assert set(event.seen_from(seat).cards) <= held | held_before
                held_before = held


def test_a_game_looks_the_same_from_a_seat_if_two_cards_that_it_never_saw_are_exchanged(games):
    compared = 0
    for played in games:
        moves = played.moves[: len(played.moves) // 3]
        so_far = [event for events in played.events[: len(moves) + 1] for event in events]
        seen = {card for event in so_far for card in event.seen_from(0).cards}
        dealt = {event.seat: event.cards for event in so_far if event.code == "dealt"}
        hands = [dealt[seat] for seat in range(played.seats)]
        if moves and (exchange := unseen_exchange(played, seen)):
            exchanged = [tuple(exchange.get(card, card) for card in hand) for hand in hands]
            assert seen_by_dealer(played, exchanged, moves) == seen_by_dealer(played, hands, moves)
            compared += 1
    assert compared > 20


def unseen_exchange(played, seen):
    """Two cards of one set, so that the same moves stay legal, and held by different seats."""
    holders = {card: seat for seat, hand in enumerate(played.positions[0].hands) for card in hand}
    unseen = sorted(holders.keys() - seen)
    for first in unseen:
        for second in unseen:
            if played.sets[first] == played.sets[second] and holders[first] != holders[second]:
                return {first: second, second: first}
    return None


def seen_by_dealer(played, hands, moves):
    events, engine = [], type(played.positions[0])
    if engine is OldMaid:
        game = engine.from_hands(played.sets, hands, played.seed, events)
    else:
        game = engine.from_hands(played.sets, hands, events, counters=10, stake=3)
    views = [game.view(0)]
    for move in moves:
        game, more = game.apply(move)
        views.append(game.view(0))
        events += more
    return views, [event.seen_from(0) for event in events]


def test_exactly_the_legal_moves_are_accepted_and_no_move_alters_the_game_it_was_made_in(games):
    chance = random.Random(2)
    for played in games[:30]:
        for game in (*chance.choices(played.positions, k=4), played.positions[-1]):
            before, accepted = deepcopy(game), set()
            for move in every_conceivable_move(len(played.sets), played.seats):
                try:
                    game.apply(move)
                except IllegalMoveError:
                    continue
                accepted.add(move)
            assert accepted == set(game.legal_moves())
            assert game == before


def every_conceivable_move(cards, seats):
    for action in ("draw", "ask", "ask-family", "give", "refuse"):
        for item in range(-2, cards + 1):
            for seat in range(-1, seats + 1):
                yield Move(action, item, seat)
