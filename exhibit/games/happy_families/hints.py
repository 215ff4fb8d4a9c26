"""Hints: a good ask and its reason, using only the player's own hand and what the whole table heard."""

from typing import Literal, get_args

from exhibit.games import base
from exhibit.games.happy_families.inference import Inference
from exhibit.games.happy_families.types import Move, View

# The easiest to follow comes first.
Reason = Literal[
    "took",  # the seat was seen to take `card`, and has not given it up
    "asked-in-family",  # the seat asked for `card`, so it still holds one of that family
    "only-one-left",  # nobody else can have `card`
    "guess",  # nothing points to the seat, but no ask is likelier
]


class Hint(base.Hint, frozen=True):
    reason: Reason
    card: int | None = None  # the card that the reason is about


def find_hint(view: View) -> Hint | None:
    """Return the expert's choice for the caller in part one. Part two is a memory game, so has none."""
    if not view.moves or view.moves[0].action != "ask":
        return None
    inference = Inference(view)
    asks, chance = inference.find_likeliest_asks()
    hints = [_explain(ask, view.sets[ask.item], inference, is_certain=chance == 1) for ask in asks]
    return min(hints, key=lambda hint: get_args(Reason).index(hint.reason))


def _explain(ask: Move, family: int, inference: Inference, *, is_certain: bool) -> Hint:
    if inference.taken_by.get(ask.item) == ask.seat:
        return Hint(ask, "took", ask.item)
    admissions = inference.admissions[family]
    if ask.seat in admissions and not inference.memory.is_known(ask.item):
        return Hint(ask, "asked-in-family", admissions[ask.seat])
    return Hint(ask, "only-one-left", ask.item) if is_certain else Hint(ask, "guess")
