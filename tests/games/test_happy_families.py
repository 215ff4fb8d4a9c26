"""Each test is named for its rule in docs/rules.md."""

import pytest
from msgspec.structs import replace

from exhibit.games.base import IllegalMoveError, UnplayableError
from exhibit.games.happy_families.game import HappyFamilies
from exhibit.games.happy_families.types import Event, Move, Outcome
from tests.games.playing import (
    FAMILIES,
    after,
    ask,
    asking,
    card,
    codes,
    deal,
    happy_families,
    part_two,
    play_out,
    whole,
)


@pytest.fixture
def game():
    return happy_families("a4 b2 b3 c1", "a1 a2 a3 b1", "b4 c2 c3 c4")[0]


def refuses(game, move):
    assert move not in game.legal_moves()
    with pytest.raises(IllegalMoveError):
        game.apply(move)


@pytest.mark.parametrize("seats", [2, 3, 6, 9])
def test_hf2_any_number_can_play(seats):
    game, _ = deal("happy-families", FAMILIES, seats)
    *_, (_, last) = play_out("happy-families", game, ["deducer"] * seats, "seed")
    assert len(last.hands) == seats
    assert last.outcome.winner in range(seats)


@pytest.mark.parametrize("stake", [3, 5])
def test_hf3_everyone_has_equal_counters_and_puts_the_stake_in_the_pool(stake):
    game, events = deal("happy-families", FAMILIES, 4, "seed", stake=stake)
    assert (game.counters, game.pool) == ((10 - stake,) * 4, 4 * stake)
    assert events[0] == Event("staked", count=stake)


def test_hf4_the_pack_is_shuffled_and_dealt_face_down():
    assert len({deal("happy-families", FAMILIES, 4, seed)[0].hands for seed in range(20)}) == 20
    dealt = [event for event in deal("happy-families", FAMILIES, 4)[1] if event.code == "dealt"]
    assert sorted(held for event in dealt for held in event.cards) == list(range(48))
    assert [event.seat for event in dealt if event.seen_from(3).cards] == [3]


def test_hf5_a_family_dealt_complete_is_laid_as_a_trick():
    game, events = happy_families(f"{whole('ac')} b1", "b2 b3", "b4")
    assert (game.tricks[0], game.hands[0]) == ((0, 2), (card("b1"),))
    assert codes(events) == ["completed", "completed"]


def test_hf6_the_dealers_left_calls_first_and_may_ask_any_other_player(game):
    assert game.turn == 1
    assert {move.seat for move in game.legal_moves()} == {0, 2}
    refuses(game, asking("a4", 1))


def test_hf7_the_caller_must_hold_a_card_of_the_family(game):
    assert {move.item for move in game.legal_moves()} == set(map(card, ["a4", "b2", "b3", "b4"]))
    refuses(game, asking("c1", 0))


def test_hf8_a_card_that_is_held_is_handed_over_and_the_caller_calls_again(game):
    game, events = ask(game, "b2", 0)
    assert card("b2") in game.hands[1]
    assert card("b2") not in game.hands[0]
    assert events == [Event("asked", 1, 0, (card("b2"),)), Event("gave", 0, 1, (card("b2"),))]
    assert game.turn == 1


def test_hf9_not_at_home_passes_the_call_to_the_player_asked(game):
    later, events = ask(game, "b4", 0)
    assert codes(events) == ["asked", "refused"]
    assert (later.turn, later.hands) == (0, game.hands)


def test_hf10_families_are_laid_as_they_are_completed_until_none_is_left(game):
    game = after(game, ("a4", 0))
    assert (game.tricks[1], game.hands[1]) == ((0,), (card("b1"),))
    game = after(game, ("b2", 0), ("b3", 0), ("b4", 2))
    assert game.part == 1
    game = after(game, ("c1", 0))
    assert (game.part, game.tricks) == (2, ((), (0, 1), (2,)))


def test_hf11_most_tricks_takes_half_the_pool():
    game, events = part_two("a", "b", "cd", "")
    assert (game.first_winners, game.counters, game.pool) == ((2,), (7, 7, 13, 7), 6)
    assert Event("won-part-one", 2, count=6) in events


def test_hf12_two_tied_winners_share_that_half():
    game, _ = part_two("a", "bc", "de", "")
    assert (game.first_winners, game.counters, game.pool) == ((1, 2), (7, 10, 10, 7), 6)


def test_hf13_part_two_is_for_players_with_a_trick():
    game, _ = part_two("a", "", "bc", "d")
    assert {move.seat for move in game.legal_moves()} == {0, 3}
    assert all(position.turn != 1 for _, position in play_out("happy-families", game, ["random"] * 4, "seed"))


def test_hf14_the_winner_of_part_one_opens_by_asking_for_a_whole_family():
    game, events = part_two("a", "b", "cd")
    assert (game.turn, events[-1]) == (2, Event("part-two", 2))
    assert {move.action for move in game.legal_moves()} == {"ask-family"}
    assert game.apply(asking("a", 0))[1] == [Event("asked", 2, 0, (0, 1, 2, 3))]
    refuses(game, asking("a1", 0))


def test_hf15_a_family_that_is_held_is_handed_over_and_the_caller_calls_again():
    game = after(part_two("ab", "c", "def")[0], ("a", 0))
    assert (game.tricks, game.turn) == (((1,), (2,), (3, 4, 5, 0)), 2)


def test_hf16_not_at_home_passes_the_call_in_part_two():
    game, _ = part_two("ab", "c", "def")
    later, events = ask(game, "a", 1)
    assert codes(events) == ["asked", "refused"]
    assert (later.turn, later.tricks) == (1, game.tricks)


def test_hf17_whoever_gathers_every_family_takes_the_rest_of_the_pool():
    game = after(part_two("a", "b", "cd")[0], ("a", 1), ("a", 0), ("c", 2))
    game, events = ask(game, "d", 2)
    assert (game.outcome, game.first_winners) == (Outcome(winner=1), (2,))
    assert (game.counters, game.pool) == ((7, 12, 11), 0)
    assert events[-1] == Event("won-pool", 1, count=5)
    refuses(game, asking("a", 0))


def test_r5_part_one_is_called_off_after_two_thousand_asks(game):
    for _ in range(1000):
        assert game.outcome is None
        game = after(game, ("b4", 0), ("b4", 1))
    assert (game.outcome, game.counters, game.pool, game.turn) == (
        Outcome(is_called_off=True),
        (10, 10, 10),
        0,
        None,
    )


def test_r5_calling_off_part_two_undoes_the_winnings_of_part_one():
    game = after(replace(part_two("a", "b", "cd")[0], asks=1998), ("a", 1))
    assert game.outcome is None
    game = after(game, ("a", 2))
    assert (game.outcome, game.counters, game.pool, game.first_winners) == (
        Outcome(is_called_off=True),
        (10, 10, 10),
        0,
        (),
    )


def test_r5_each_part_has_its_own_allowance_of_asks():
    game, _ = happy_families(whole("a"), "b1 b2 b3", "b4")
    game = after(replace(game, asks=1999), ("b4", 2))
    assert (game.part, game.asks, game.outcome) == (2, 0, None)


def test_r14_you_may_not_ask_for_a_card_that_you_hold(game):
    refuses(game, asking("a1", 0))


def test_r14_you_may_not_ask_a_player_with_no_cards():
    game, _ = happy_families(whole("a"), "b1 b2", "b3 b4")
    refuses(game, asking("b3", 0))


def test_r14_replies_are_truthful(game):
    for name, truth, lie in (("a4", "give", "refuse"), ("b4", "refuse", "give")):
        waiting, _ = game.apply(asking(name, 0))
        assert (waiting.turn, waiting.legal_moves()) == (0, (Move(truth),))
        refuses(waiting, Move(lie))
        refuses(waiting, asking("b1", 1))


def test_r15_a_caller_with_no_cards_passes_the_call_left_and_keeps_their_tricks():
    game, _ = happy_families("a4 b1", "a1 a2 a3", whole("c"), "b2 b3 b4")
    game, events = ask(game, "a4", 0)
    assert Event("out", 1) in events
    assert game.turn == 3
    assert after(game, ("b1", 0)).first_winners == (1, 2, 3)


def test_r15_an_opener_dealt_out_passes_the_call_left():
    game, _ = happy_families("b1 b2", whole("a"), "b3 b4")
    assert game.turn == 2


@pytest.mark.parametrize("stake", [-1, 0, 11])
def test_r16_the_stake_is_from_one_counter_to_all_ten(stake):
    with pytest.raises(UnplayableError, match="from 1 to 10"):
        deal("happy-families", FAMILIES, 3, "seed", stake=stake)


@pytest.mark.parametrize(
    ("tricks", "stake", "share", "left"),
    [
        (("a", "bc", "d"), 3, 4, 5),
        (("ab", "cd", "e"), 3, 2, 5),
        (("a", "b", "c"), 3, 1, 6),
        (("a", "b", ""), 1, 0, 3),
    ],
)
def test_r17_shares_are_rounded_down_and_the_rest_stays_in_the_pool(tricks, stake, share, left):
    game, _ = part_two(*tricks, stake=stake)
    assert {game.counters[seat] for seat in game.first_winners} == {10 - stake + share}
    assert game.pool == left


@pytest.mark.parametrize(("tricks", "opener"), [(("ab", "c", "de"), 2), (("a", "b", "c"), 1)])
def test_r18_the_first_tied_winner_on_the_dealers_left_opens_part_two(tricks, opener):
    assert part_two(*tricks)[0].turn == opener


def test_r19_taking_every_family_in_part_one_wins_the_whole_pool():
    game, _ = happy_families("a4", f"a1 a2 a3 {whole('b')}", "")
    game, events = ask(game, "a4", 0)
    assert (game.outcome, game.first_winners, game.part) == (Outcome(winner=1), (1,), 1)
    assert (game.counters, game.pool) == ((7, 16, 7), 0)
    assert "part-two" not in codes(events)


def test_r20_you_may_ask_for_any_family_that_you_lack():
    game, _ = part_two("a", "b", "cd")
    assert set(game.legal_moves()) == {asking(name, seat) for name in "ab" for seat in (0, 1)}
    refuses(game, asking("c", 0))


def test_r20_a_player_who_loses_their_last_family_drops_out():
    game, events = ask(part_two("a", "b", "cd")[0], "a", 0)
    assert Event("dropped-out", 0) in events
    refuses(game, asking("b", 0))


def test_r21_a_trick_is_named_to_all_and_then_only_its_owner_may_look(game):
    game, events = ask(game, "a4", 0)
    assert events[-1].seen_from(2) == Event("completed", 1, cards=(0, 1, 2, 3))
    assert [game.view(seat).laid for seat in range(3)] == [(), ((0, 1, 2, 3),), ()]


def test_r22_a_family_is_laid_when_it_is_whole_whatever_its_size():
    sets, hands = [0] * 3 + [1] * 6, [(0, 1, 2, 3), (4, 5, 6, 7, 8)]
    game = HappyFamilies.from_hands(sets, hands, [], counters=10, stake=3)
    assert game.tricks == ((0,), ())
    game, _ = game.apply(Move("ask", 3, 0))
    assert game.apply(Move("give"))[0].tricks == ((0,), (1,))


@pytest.mark.parametrize("sets", [[], [0, 0], [0] * 4 + [1] * 7, [0] * 4 + [2] * 4])
def test_a_pack_needs_families_of_three_to_six(sets):
    with pytest.raises(UnplayableError, match="families of 3 to 6"):
        deal("happy-families", sets, 2)
