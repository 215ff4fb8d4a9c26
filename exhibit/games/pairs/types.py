"""This rule set's moves, events, outcome and view."""

from typing import Literal, NamedTuple

from exhibit.games import base

Action = Literal["first-card", "second-card"]  # `item` is a place in the grid
Move = base.Move[Action]

EventCode = Literal[
    "spread",  # `count` cards are laid face down
    "shown",  # `seat` turns up `cards` at `places`
    "found",  # `seat` keeps `cards`, from `places`
    "missed",  # `seat` turns `cards` back at `places`, and the turn passes to `other`
]


class Event(base.Event[EventCode], frozen=True):
    places: tuple[int, ...] = ()


class Showing(NamedTuple):
    """A card that everyone has seen turned up."""

    place: int
    card: int


class Outcome(base.Outcome, frozen=True):
    winners: tuple[int, ...] = ()
    turns: int = 0


class View(base.View[Action, Outcome], frozen=True, kw_only=True):
    """The same for every seat, but for its moves. It does not say which of the pack's cards were dealt."""

    place_count: int
    remaining: tuple[int, ...]  # the places that still have a card
    face_up: Showing | None  # the first card of this turn
    history: tuple[Showing, ...]  # of the finished turns, for computer players and hints
    found: tuple[tuple[base.Cards, ...], ...]  # each seat's pairs

    @property
    def turns(self) -> int:
        return len(self.history) // 2
