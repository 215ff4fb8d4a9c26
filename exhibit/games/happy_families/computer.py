"""The computer player. It is given one seat's view, so it cannot see a hidden card."""

from collections.abc import Sequence

from exhibit.games.base import Level
from exhibit.games.happy_families.inference import Inference
from exhibit.games.happy_families.memory import Memory, list_current_asks
from exhibit.games.happy_families.types import Move, View

REMEMBERED_ASKS = 4


def list_best_moves(view: View, level: Level) -> Sequence[Move]:
    """List the moves that a player of this level thinks equally good."""
    if level == "random" or view.wanted:
        return view.moves
    # Part two is a memory game, and a computer that never forgot would spoil it.
    if level == "forgetful" or view.part == 2:
        return _list_surest_asks(view.moves, Memory(view, list_current_asks(view)[-REMEMBERED_ASKS:]))
    if level == "deducer":
        return _list_surest_asks(view.moves, Memory(view, list_current_asks(view)))
    asks, _ = Inference(view).find_likeliest_asks()
    return asks


def _list_surest_asks(asks: Sequence[Move], memory: Memory) -> list[Move]:
    """List the asks that are certain to succeed or, if there are none, those that might."""
    possible = [ask for ask in asks if ask.seat in memory.get_candidates(ask.item)]
    return [ask for ask in possible if memory.is_known(ask.item)] or possible
