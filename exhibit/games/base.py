"""The generic types on which each rule set builds its own moves, events, views, outcome and game."""

from collections.abc import Sequence
from typing import Any, Generic, Literal, NamedTuple, Protocol, Self, TypeVar, get_args

from msgspec import Struct
from msgspec.structs import replace

from exhibit.errors import ExhibitError

Cards = tuple[int, ...]

Level = Literal["random", "forgetful", "deducer", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)

ActionT = TypeVar("ActionT", bound=str, covariant=True)
CodeT = TypeVar("CodeT", bound=str, covariant=True)
OutcomeT = TypeVar("OutcomeT", bound="Outcome", covariant=True)


class IllegalMoveError(ExhibitError):
    """The rules do not allow this move now."""


class UnplayableError(ExhibitError):
    """A game cannot be dealt with these cards, seats or options."""


class Options(NamedTuple):
    """The settings of one deal. A rule set ignores those that it does not use."""

    counters: int = 0  # for each player
    stake: int = 0
    is_quick: bool = False  # for a deal that shortens a game itself


class Move(NamedTuple, Generic[ActionT]):
    """A move as it is stored and sent. Each rule set defines its actions, and what the numbers mean."""

    action: ActionT
    item: int = 0
    seat: int = 0


class TimedMove(NamedTuple):
    """A move that is made after a delay, unless another comes first."""

    delay_ms: int
    move: Move[str]


class Event(Struct, Generic[CodeT], frozen=True):
    """Something that happened, for screens to animate. A rule set defines the codes and may add fields."""

    code: CodeT
    seat: int = 0
    other: int = 0
    cards: Cards = ()
    count: int = 0
    witnesses: tuple[int, ...] | None = None  # the seats that may see `cards`; None for everyone

    def seen_from(self, seat: int | None) -> Self:
        """Return the event without its cards, unless this seat may see them. None is an onlooker."""
        if self.witnesses is None or seat in self.witnesses:
            return self
        return replace(self, cards=())


class Outcome(Struct, frozen=True, kw_only=True):
    """How a game ended. Each rule set adds who won or lost."""

    is_called_off: bool = False  # it went on too long, so there is no result


class View(Struct, Generic[ActionT, OutcomeT], frozen=True, kw_only=True):
    """All that one seat may know. Screens and computer players get this and nothing more."""

    seat: int | None  # None for an onlooker
    sets: tuple[int, ...]  # each card's set number, by the card's number; this is no secret
    turn: int | None
    moves: tuple[Move[ActionT], ...]  # this seat's legal moves; a rule set may give some out of turn
    outcome: OutcomeT | None

    @property
    def is_forced(self) -> bool:
        """Whether the seat's move is only a formality, which a shared screen makes for it."""
        return False

    @property
    def is_out(self) -> bool:
        """Whether the seat will never move again. Only a timed rule set needs to say."""
        return False


class Hint(Struct, frozen=True):
    """A suggested move. A rule set adds the reason for it."""

    move: Move[str]


class Game(Protocol):
    """An immutable position."""

    @property
    def turn(self) -> int | None:
        """The seat that the game is waiting for, or None once it has ended."""

    @property
    def outcome(self) -> Outcome | None: ...

    def legal_moves(self) -> tuple[Move[str], ...]: ...

    def apply(self, move: Move[Any]) -> tuple[Self, Sequence[Event[str]]]:
        """Return the next position and the events that led to it, or raise IllegalMoveError."""

    def view(self, seat: int | None) -> View[str, Outcome]:
        """Return what a seat may know. None is an onlooker."""
