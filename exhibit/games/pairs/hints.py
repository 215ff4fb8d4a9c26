"""Hints: a card to turn and the reason, using only the cards that the whole table has seen."""

from typing import Literal

from exhibit.games import base
from exhibit.games.pairs.computer import list_best_moves, list_sure_moves, recall_sets
from exhibit.games.pairs.types import View

Reason = Literal[
    "pair-seen",  # this card and its partner have both been shown
    "partner-seen",  # this card was shown, and goes with the one that is face up
    "unseen",  # nobody has turned this card yet
]


class Hint(base.Hint, frozen=True):
    reason: Reason


def find_hint(view: View) -> Hint | None:
    if not view.moves:
        return None
    if sure := list_sure_moves(view, recall_sets(view, "expert")):
        return Hint(sure[0], "partner-seen" if view.face_up else "pair-seen")
    return Hint(list_best_moves(view, "expert")[0], "unseen")
