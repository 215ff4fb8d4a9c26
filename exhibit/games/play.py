"""What the rule sets have in common: moves, events, views and the deal."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol, Self, TypeVar

from msgspec import Struct

from exhibit.errors import ExhibitError
from exhibit.games.chance import shuffled

Cards = tuple[int, ...]
Item = TypeVar("Item")

EventCode = Literal[
    "staked",  # every seat puts `count` counters in the pool
    "dealt",  # `seat` is dealt `count` `cards`
    "drew",  # `seat` takes `cards` from the fan of `other`
    "paired",  # `seat` lays `cards` face down
    "asked",  # `seat` asks `other` for `cards`: one card, or a whole family
    "gave",  # `seat` hands `cards` to `other`
    "refused",  # `seat` tells `other` "Not at home"
    "completed",  # `seat` names and lays the family `cards`
    "out",  # `seat` has no cards left
    "dropped-out",  # `seat` has no families left in part two
    "won-part-one",  # `seat` takes `count` counters
    "part-two",  # `seat` opens it
    "won-pool",  # `seat` takes the last `count` counters
]


class IllegalMoveError(ExhibitError):
    """The rules do not allow this move now."""


class UnplayableError(ExhibitError):
    """These cards or seats cannot make a game."""


class Move(NamedTuple):
    action: Literal["draw", "ask", "ask-family", "give", "refuse"]
    item: int = 0  # a place in the fan, a card or a family
    seat: int = 0  # who is asked


class Event(NamedTuple):
    code: EventCode
    seat: int = 0
    other: int = 0
    cards: Cards = ()
    count: int = 0  # type: ignore[assignment]  # hides tuple.count, which no event needs
    witnesses: tuple[int, ...] | None = None  # who may see the cards; None for everyone

    def seen_from(self, seat: int) -> "Event":
        if self.witnesses is None or seat in self.witnesses:
            return self
        return self._replace(cards=())


class Heard(NamedTuple):
    """An answered ask, as the whole table heard it. Laying a family counts as asking for it."""

    ask: Move
    asker: int
    succeeded: bool


class Outcome(Struct, frozen=True):
    """With neither a winner nor a loser, the game was called off."""

    winner: int | None = None
    loser: int | None = None
    odd_card: int | None = None


class View(Struct, frozen=True, kw_only=True):
    """All that one seat may know. Screens and computer players get this and nothing more."""

    seat: int
    sets: tuple[int, ...]  # the pack, which is no secret
    hand: Cards
    hand_sizes: tuple[int, ...]
    laid: tuple[Cards, ...]  # this seat's own pairs or families
    laid_counts: tuple[int, ...]
    turn: int | None
    facing: int | None  # who offers the fan, or waits for an answer
    moves: tuple[Move, ...]
    outcome: Outcome | None
    part: int = 1
    wanted: Cards = ()
    counters: tuple[int, ...] = ()
    pool: int = 0
    first_winners: tuple[int, ...] = ()
    heard: tuple[Heard, ...] = ()  # for computer players and hints: a person has to remember


class Game(Protocol):
    """An immutable position."""

    @property
    def turn(self) -> int | None: ...

    @property
    def outcome(self) -> Outcome | None: ...

    def legal_moves(self) -> tuple[Move, ...]: ...

    def apply(self, move: Move) -> tuple[Self, list[Event]]: ...

    def view(self, seat: int) -> View: ...


def leftwards(first: int, seats: int) -> list[int]:
    """Every seat once, going left from `first`."""
    return [(first + step) % seats for step in range(seats)]


def first_holding(holdings: Sequence[Sequence[object]], first: int) -> int:
    """The first seat that holds anything, going left from `first`."""
    for step in range(len(holdings)):
        if holdings[seat := (first + step) % len(holdings)]:
            return seat
    raise ValueError("No seat holds anything.")


def replaced(by_seat: tuple[Item, ...], seat: int, value: Item) -> tuple[Item, ...]:
    values = list(by_seat)
    values[seat] = value
    return tuple(values)


def without(held: tuple[int, ...], gone: int) -> tuple[int, ...]:
    place = held.index(gone)
    return held[:place] + held[place + 1 :]


def deal_hands(cards: int, seats: int, seed: str) -> tuple[tuple[Cards, ...], list[Event]]:
    """Deal the whole shuffled pack singly, starting on the dealer's left. The dealer is seat 0."""
    if not 2 <= seats <= cards:
        raise UnplayableError(f"A pack of {cards} cards cannot be dealt to {seats} players.")
    pack = shuffled(range(cards), f"{seed}/deal")
    hands = tuple(tuple(pack[(seat - 1) % seats :: seats]) for seat in range(seats))
    events = [
        Event("dealt", seat, cards=hands[seat], count=len(hands[seat]), witnesses=(seat,))
        for seat in leftwards(1, seats)
    ]
    return hands, events
