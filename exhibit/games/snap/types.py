"""This rule set's moves, events, outcome and view."""

from typing import Literal

from exhibit.games import base

# In each, `item` is the number of cards turned so far, so that a late move is not taken for a wrong one.
Action = Literal[
    "turn",  # `seat` turns a card
    "call",  # `seat` says that two top cards match
    "count",  # after the last turn, `seat` ends the game
]
Move = base.Move[Action]

EventCode = Literal[
    "dealt",  # `seat` is dealt `count` cards, which nobody sees
    "restocked",  # `seat` turns their pile of `count` cards face down
    "turned",  # `seat` turns `cards` onto their pile
    "called",  # `seat` is first to call a match between the piles of `seats`
    "matched",  # `seat` has won the set of `cards` for the first time
    "took",  # `seat` takes the piles of `seats`, which have `count` cards
    "miscalled",  # `seat` calls when nothing matches, and gives a card to each of `seats`
    "out",  # `seat` has no cards left
]


class Event(base.Event[EventCode], frozen=True):
    seats: tuple[int, ...] = ()


class Outcome(base.Outcome, frozen=True):
    winners: tuple[int, ...]


class View(base.View[Action, Outcome], frozen=True, kw_only=True):
    """Every seat sees the same table."""

    tops: tuple[int | None, ...]
    pile_sizes: tuple[int, ...]
    stock_sizes: tuple[int, ...]
    matching: tuple[int, ...]  # the seats whose top card matches another
    turns_left: int
    turn_limit: int

    @property
    def is_out(self) -> bool:
        return self.seat is not None and not self.pile_sizes[self.seat] + self.stock_sizes[self.seat]
