"""This rule set's moves, events, outcome and view."""

from typing import Literal, NamedTuple

from exhibit.games import base
from exhibit.games.base import Cards
from exhibit.games.hands import HandView

Action = Literal[
    "ask",  # ask `seat` for the card `item`
    "ask-family",  # in part two, ask `seat` for the family `item`
    "give",
    "refuse",
]
Move = base.Move[Action]

EventCode = Literal[
    "race",  # in this game, the first whole family wins
    "staked",  # every seat puts `count` counters in the pool
    "dealt",  # `seat` is dealt `count` `cards`
    "asked",  # `seat` asks `other` for `cards`: one card, or a whole family
    "gave",  # `seat` hands `cards` to `other`
    "refused",  # `seat` tells `other` "Not at home"
    "completed",  # `seat` names and lays the family `cards`
    "out",  # `seat` has no cards left
    "dropped-out",  # `seat` has no families left in part two
    "won-part-one",  # `seat` takes `count` counters
    "part-two",  # `seat` opens it
    "won-pool",  # `seat` takes the last `count` counters
    "won-race",  # `seat` takes the whole pool, of `count` counters
]


class Event(base.Event[EventCode], frozen=True):
    pass


class Heard(NamedTuple):
    """An answered ask, as the whole table heard it. Laying a family counts as asking for it."""

    ask: Move
    asker: int
    succeeded: bool


class Outcome(base.Outcome, frozen=True):
    winner: int | None = None


class View(HandView[Action, Outcome], frozen=True, kw_only=True):
    """`facing` is the seat that is waiting for an answer."""

    is_race: bool
    part: int
    wanted: Cards  # what has been asked for, until it is answered
    counters: tuple[int, ...]
    pool: int
    first_winners: tuple[int, ...]  # of part one
    heard: tuple[Heard, ...]  # for computer players and hints only: a person has to remember

    @property
    def is_forced(self) -> bool:
        """An answer must be truthful, so it is never a choice."""
        return bool(self.wanted)
