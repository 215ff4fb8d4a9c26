"""Each test is named for its rule in docs/rules.md."""

from collections import Counter

import pytest
from msgspec.structs import asdict, replace

from exhibit.games.base import IllegalMoveError, UnplayableError
from exhibit.games.old_maid.types import Event, Move, Outcome
from exhibit.games.registry import get_rule_set
from tests.games.playing import PAIRS, codes, deal, draw, generated_games, letters, old_maid


@pytest.mark.parametrize("seats", [3, 4, 5, 6, 12])
def test_om1_three_or_more_can_play(seats):
    game, _ = deal("old-maid", PAIRS, seats)
    assert len(game.hands) == seats
    while game.outcome is None:
        game, _ = game.apply(game.legal_moves()[0])
    assert game.outcome.loser in range(seats)


def test_om4_every_card_is_dealt_face_down_and_hands_differ_by_one_at_most():
    _, events = deal("old-maid", PAIRS, 4)
    dealt = [event for event in events if event.code == "dealt"]
    assert sorted(card for event in dealt for card in event.cards) == list(range(35))
    assert [event.count for event in dealt] == [9, 9, 9, 8]
    assert [event.seat for event in dealt if event.seen_from(2).cards] == [2]


def test_om5_a_player_sees_only_their_own_hand():
    game, _ = old_maid("ab", "ac", "bcx")
    assert [game.view(seat).hand for seat in range(3)] == [(0, 1), (2, 3), (4, 5, 6)]
    swapped = replace(game, hands=((0, 3), (2, 1), (4, 5, 6)))
    assert swapped.view(2) == game.view(2)


def test_om6_dealt_pairs_are_laid_face_down():
    game, events = old_maid("aba", "bc", "cx")
    assert letters(game) == ["b", "bc", "cx"]
    (paired,) = events
    assert (paired.code, paired.seat, paired.seen_from(0).cards) == ("paired", 0, (0, 2))
    assert paired.seen_from(1).cards == ()
    assert (game.view(0).laid, game.view(1).laid) == (((0, 2),), ())


def test_om7_of_three_alike_two_are_laid_and_one_is_kept():
    game, _ = old_maid("aaa", "ab", "bx")
    assert letters(game)[0] == "a"
    assert len(game.pairs[0]) == 1


def test_om8_four_alike_are_laid_as_two_pairs():
    game, _ = old_maid("aaaab", "bc", "cx")
    assert letters(game)[0] == "b"
    assert game.pairs[0] == ((0, 1), (2, 3))


def test_om9_the_dealers_left_offers_a_hidden_fan_to_their_own_left():
    game, _ = old_maid("ab", "acx", "bc")
    view = game.view(2)
    assert (view.facing, view.turn) == (1, 2)
    assert view.moves == (Move("draw", 0), Move("draw", 1), Move("draw", 2))
    assert game.view(0).moves == game.view(1).moves == ()


def test_om10_the_taker_must_take_one_card_and_may_take_any():
    game, _ = old_maid("ab", "acx", "bc")
    left_behind = {letters(game.apply(move)[0])[1] for move in game.legal_moves()}
    assert left_behind == {"ac", "ax", "cx"}
    for move in (Move("refuse"), Move("draw", 3), Move("draw", -1)):
        with pytest.raises(IllegalMoveError, match="Take one"):
            game.apply(move)


def test_om11_a_card_that_makes_a_pair_is_laid_face_down():
    game, events = draw(old_maid("ab", "acx", "bc")[0], "c")
    assert letters(game) == ["ab", "ax", "b"]
    assert codes(events) == ["drew", "paired"]
    assert [len(events[1].seen_from(seat).cards) for seat in range(3)] == [0, 0, 2]


def test_om12_a_card_that_makes_no_pair_is_kept_and_the_taker_offers_to_the_left():
    game, events = draw(old_maid("ab", "acx", "bc")[0], "a")
    assert letters(game) == ["ab", "cx", "abc"]
    assert codes(events) == ["drew"]
    assert (game.offerer, game.turn) == (2, 0)


def test_om13_play_ends_when_only_the_odd_card_is_left_and_its_holder_loses():
    game, _ = draw(old_maid("b", "ax", "ab")[0], "a")
    assert game.outcome is None
    game, _ = draw(game, "b")
    assert game.outcome == Outcome(loser=1, odd_card=2)
    assert (game.turn, game.legal_moves(), game.view(0).facing) == (None, (), None)
    with pytest.raises(IllegalMoveError, match="finished"):
        game.apply(Move("draw"))


def test_om13_the_deal_itself_can_end_the_game():
    game, _ = old_maid("x", "aa", "bb")
    assert game.outcome == Outcome(loser=0, odd_card=0)


def test_om14_there_is_no_winner_reward_or_forfeit():
    assert "counters" not in get_rule_set("old-maid").features
    for played in generated_games("old-maid"):
        last = played.positions[-1]
        [(loser, [odd_card])] = [(seat, hand) for seat, hand in enumerate(last.hands) if hand]
        assert asdict(last.outcome) == {"is_called_off": False, "loser": loser, "odd_card": odd_card}


def test_r5_a_game_is_called_off_after_a_thousand_draws():
    game, _ = old_maid("ab", "acx", "bc")
    for _ in range(1000):
        assert game.outcome is None
        game, _ = draw(game, "x")
    assert game.outcome == Outcome(is_called_off=True)
    assert (game.turn, game.legal_moves()) == (None, ())


def test_r5_a_game_that_ends_on_the_last_draw_has_its_result():
    game, _ = old_maid("x", "a", "a")
    game, _ = draw(replace(game, draws=999), "a")
    assert game.outcome.loser == 0


def test_r6_a_player_dealt_out_does_not_offer():
    game, events = old_maid("ab", "cc", "ax", "b")
    assert Event("out", 1) in events
    assert (game.offerer, game.turn) == (2, 3)


def test_r6_a_player_who_is_out_does_not_take():
    game, _ = old_maid("ab", "ax", "cc", "b")
    assert (game.offerer, game.turn) == (1, 3)


def test_r6_an_offerer_whose_last_card_is_taken_is_out():
    game, events = draw(old_maid("abx", "a", "b")[0], "a")
    assert Event("out", 1) in events
    game, _ = draw(game, "a")
    assert (game.offerer, game.turn) == (0, 2)


def test_r7_the_taker_offers_next_even_after_laying_a_pair():
    game, _ = draw(old_maid("ab", "acx", "bc")[0], "c")
    assert (game.offerer, game.turn) == (2, 0)


def test_r8_when_the_taker_goes_out_the_next_player_offers_without_drawing():
    game, events = draw(old_maid("bx", "ac", "a", "bc")[0], "a")
    assert Event("out", 2) in events
    assert (game.offerer, game.turn) == (3, 0)
    assert letters(game)[3] == "bc"


def test_r9_the_fan_is_shuffled_for_each_offer():
    game, _ = old_maid("ab", "acx", "bc")
    first_places = Counter(
        replace(game, draws=draws).apply(Move("draw", 0))[1][0].cards for draws in range(900)
    )
    assert len(first_places) == 3
    assert all(250 < count < 350 for count in first_places.values())


def test_r9_onlookers_are_not_shown_the_card_that_is_drawn():
    _, (drew,) = draw(old_maid("ab", "acx", "bc")[0], "x")
    assert drew.seen_from(2).cards == (4,)
    assert drew.seen_from(0).cards == ()


def test_r13_of_three_alike_the_first_two_dealt_are_laid():
    sets = [0] * 3 + [1] * 4 + [2] * 4
    checked = 0
    for seed in range(60):
        game, events = deal("old-maid", sets, 2, seed)
        for event in events[:2]:
            for number in range(3):
                alike = [card for card in event.cards if sets[card] == number]
                if len(alike) == 3:
                    assert tuple(alike[:2]) in game.pairs[event.seat]
                    assert alike[2] in game.hands[event.seat]
                    checked += 1
    assert checked > 20


@pytest.mark.parametrize("sets", [[], [0, 0, 1, 1], [0, 1, 2, 2]])
def test_a_pack_needs_exactly_one_odd_card(sets):
    with pytest.raises(UnplayableError, match="exactly one"):
        deal("old-maid", sets, 2)
