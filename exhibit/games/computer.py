"""The computer player. It is given one seat's view, so it cannot see a hidden card."""

from typing import Literal

from exhibit.games.chance import pick
from exhibit.games.play import Move, View

Level = Literal["random", "forgetful", "deducer", "expert"]

REMEMBERED_ASKS = 4


def choose_move(view: View, level: Level, seed: str) -> Move:
    """Draw at random. Ask by what the last few asks gave away, which a child can beat."""
    action = view.moves[0].action
    if level == "random" or action not in ("ask", "ask-family"):
        return pick(view.moves, seed)

    askable = {move.seat for move in view.moves}
    candidates: dict[int, set[int]] = {}
    remembered = [heard for heard in view.heard if heard.ask.action == action][-REMEMBERED_ASKS:]
    for ask, asker, succeeded in remembered:
        before = candidates.get(ask.item, askable)
        candidates[ask.item] = askable & {asker} if succeeded else before - {asker, ask.seat}

    possible = [move for move in view.moves if move.seat in candidates.get(move.item, askable)]
    certain = [move for move in possible if len(candidates.get(move.item, askable)) == 1]
    return pick(certain or possible, seed)
