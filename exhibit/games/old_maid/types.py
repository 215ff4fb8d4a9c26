"""This rule set's moves, events, outcome and view."""

from typing import Literal

from exhibit.games import base
from exhibit.games.hands import HandView

Action = Literal["draw"]  # `item` is a place in the fan of cards on offer
Move = base.Move[Action]

EventCode = Literal[
    "dealt",  # `seat` is dealt `count` `cards`
    "drew",  # `seat` takes `cards` from the fan of `other`
    "paired",  # `seat` lays `cards` face down
    "out",  # `seat` has no cards left
]


class Event(base.Event[EventCode], frozen=True):
    pass


class Outcome(base.Outcome, frozen=True):
    loser: int | None = None
    odd_card: int | None = None


class View(HandView[Action, Outcome], frozen=True, kw_only=True):
    """`facing` is the seat that offers its cards."""
