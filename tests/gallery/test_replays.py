import random

import pytest

from exhibit.gallery.tables.replay import Deal, replay_moves
from exhibit.games.base import IllegalMoveError, Move, Options
from exhibit.games.registry import get_rule_set

DEAL = Deal("happy-families", tuple(card // 4 for card in range(24)), 3, "a seed", Options(24, 2))


def played(moves, more, whim):
    """The game after these moves and some more, with no remembered position."""
    game, events = get_rule_set(DEAL.rule_set).deal(*DEAL[1:])
    moves, all_events = list(moves), [events]
    for number in range(len(moves) + more):
        if number == len(moves):
            moves.append(whim.choice(game.legal_moves()))
        game, events = game.apply(moves[number])
        all_events.append(events)
    return tuple(moves), game, tuple(all_events)


def test_a_position_is_the_same_whichever_was_asked_for_before_it():
    whim, moves = random.Random(1), ()
    for _ in range(60):
        kept = moves if len(moves) < 12 and whim.random() < 0.6 else moves[: whim.randrange(8)]
        expected = played(kept, whim.randrange(4), whim)
        moves = expected[0]
        assert replay_moves(DEAL, moves) == expected


def test_an_illegal_move_leaves_no_trace():
    expected = played((), 4, random.Random(2))
    with pytest.raises(IllegalMoveError):
        replay_moves(DEAL, (*expected[0], Move("draw")))
    assert replay_moves(DEAL, expected[0]) == expected
