"""The computer player. It is given one seat's view, so it cannot see a hidden card."""

from collections.abc import Sequence
from typing import Literal, get_args

from exhibit.games.chance import pick
from exhibit.games.inference import Inference
from exhibit.games.notes import Notes, asks_in_this_part
from exhibit.games.play import Move, View

Level = Literal["random", "forgetful", "deducer", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)

REMEMBERED_ASKS = 4


def choose_move(view: View, level: Level, seed: str) -> Move:
    """A move for the seat whose turn it is. The same view, level and seed give the same move."""
    return pick(favoured_moves(view, level), seed)


def favoured_moves(view: View, level: Level) -> Sequence[Move]:
    """The moves that a player of this level thinks equally good."""
    if level == "random" or view.moves[0].action not in ("ask", "ask-family"):
        return view.moves
    # Part two is a memory game, and a computer that never forgot would spoil it.
    if level == "forgetful" or view.part == 2:
        return _surest(view.moves, Notes(view, asks_in_this_part(view)[-REMEMBERED_ASKS:]))
    if level == "deducer":
        return _surest(view.moves, Notes(view, asks_in_this_part(view)))
    asks, _ = Inference(view).likeliest_asks()
    return asks


def _surest(asks: Sequence[Move], notes: Notes) -> list[Move]:
    """The asks that are certain to succeed or, if there are none, those that might."""
    possible = [ask for ask in asks if ask.seat in notes.candidates(ask.item)]
    return [ask for ask in possible if notes.is_known(ask.item)] or possible
