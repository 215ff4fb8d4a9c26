"""The computer player. It is given one seat's view, so it knows only the cards that have been shown."""

from collections import Counter
from collections.abc import Sequence

from exhibit.games.base import Level
from exhibit.games.pairs.types import Move, View

REMEMBERED_CARDS: dict[Level, int] = {"forgetful": 4, "deducer": 12}


def list_best_moves(view: View, level: Level) -> Sequence[Move]:
    """List the moves that a player of this level thinks equally good."""
    if level == "random":
        return view.moves
    known = recall_sets(view, level)
    return list_sure_moves(view, known) or [move for move in view.moves if move.item not in known]


def recall_sets(view: View, level: Level) -> dict[int, int]:
    """Return the set of each face-down card that is remembered, by its place. Nothing fades within a turn."""
    recent = view.history[-REMEMBERED_CARDS[level] :] if level in REMEMBERED_CARDS else view.history
    face_down = {move.item for move in view.moves}
    return {place: view.sets[card] for place, card in recent if place in face_down}


def list_sure_moves(view: View, known: dict[int, int]) -> list[Move]:
    """List the moves that begin or finish a pair whose places are known."""
    if view.face_up:
        wanted = {view.sets[view.face_up.card]}
    else:
        wanted = {number for number, count in Counter(known.values()).items() if count == 2}
    return [move for move in view.moves if known.get(move.item) in wanted]
