"""A table: a deck, a seed and a list of moves, from which the game replays exactly.

Each screen at a table is a *holder*, identified by a number. It holds any number of the people's seats:
one for a phone, several for a shared screen, none for a kiosk that only shows the table.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from exhibit.gallery.deck import Deck
from exhibit.gallery.errors import TableError
from exhibit.gallery.tables.replay import Deal, replay_moves
from exhibit.games.base import (
    Event,
    Game,
    Hint,
    IllegalMoveError,
    Level,
    Move,
    Options,
    Outcome,
    TimedMove,
    View,
)

HOST = 0


class Seat(Struct, frozen=True):
    character: str
    is_person: bool = False
    holder: int | None = None
    covered: bool = False  # a computer is playing while the person is away
    vacated: bool = False  # they have left, so the invitation can take the seat again

    @property
    def is_open(self) -> bool:
        return self.is_person and self.holder is None


class Table(Struct, frozen=True):
    deck: Deck
    seed: str
    seats: tuple[Seat, ...]
    level: Level
    stake: int
    is_quick: bool
    moves: tuple[Move[str], ...] = ()
    before_deal: int = 0  # the version before the deal; it continues from the table's previous game

    @property
    def is_dealt(self) -> bool:
        return not any(seat.is_open for seat in self.seats)

    @property
    def is_shared(self) -> bool:
        """Whether screens other than the host's take part, so that each must poll for changes."""
        return any(seat.is_person and seat.holder != HOST for seat in self.seats)

    @property
    def version(self) -> int:
        """A counter that goes up by one at the deal and at each move."""
        return self.before_deal + (len(self.moves) + 1 if self.is_dealt else 0)

    def held_by(self, holder: int) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.holder == holder]

    def seen_from(self, seat: int | None, since: int) -> tuple[View[str, Outcome], list[Event[str]]]:
        """Return a seat's view, and the events that it saw after version `since`. None is an onlooker."""
        game, events_by_version = self.replay()
        unseen = events_by_version[max(0, since - self.before_deal) :]
        return game.view(seat), [event.seen_from(seat) for events in unseen for event in events]

    def find_hint(self, seat: int) -> Hint | None:
        game, _ = self.replay()
        return self.deck.rule_set.find_hint(game.view(seat))

    def find_timed_move(self) -> TimedMove | None:
        """In a game against the clock, return the move that the screen sends if no person moves first."""
        if self.deck.rule_set.timing is None:
            return None
        return self._plan_timed_move(self.replay()[0], len(self.moves))

    def play(self, holder: int, version: int, move: Move[str]) -> "Table":
        """Return the table after a person's move and the automatic moves that follow it."""
        if version != self.version:
            raise TableError("stale")  # a double tap, or an old page
        if not self.is_dealt:
            raise TableError("not-dealt")
        game, _ = self.replay()
        # Each seat's view says what it may do, so a rule set can let several seats move at once.
        allowed = [each for seat in self.held_by(holder) for each in game.view(seat).moves]
        if timed := self.find_timed_move():
            allowed.append(timed.move)
        if game.turn is not None and not allowed:
            raise TableError("not-your-turn")
        if move not in allowed:
            raise IllegalMoveError("None of this screen's seats can make that move.")
        return replace(self, moves=(*self.moves, move)).play_automatic_moves()

    def play_automatic_moves(self) -> "Table":
        """Play computers' moves and automatic answers until a person must move or the game ends."""
        if not self.is_dealt:
            return self
        deal = self._deal()
        moves, game, _ = replay_moves(deal, self.moves)
        while move := self._choose_automatic_move(game, len(moves)):
            moves, game, _ = replay_moves(deal, (*moves, move))
        return replace(self, moves=moves)

    def with_seats(self, numbers: list[int], **changes: object) -> "Table":
        """Return the table with these seats' fields changed, after any automatic moves that follow."""
        seats = tuple(replace(seat, **changes) if n in numbers else seat for n, seat in enumerate(self.seats))
        return replace(self, seats=seats).play_automatic_moves()

    def replay(self) -> tuple[Game, tuple[Sequence[Event[str]], ...]]:
        """Return the current position, and the events of each version since the deal."""
        _, game, events = replay_moves(self._deal(), self.moves)
        return game, events

    def _deal(self) -> Deal:
        game = self.deck.game
        options = Options(game.counters, self.stake, self.is_quick)
        return Deal(game.rule_set, tuple(self.deck.sets), len(self.seats), self.seed, options)

    def _choose_automatic_move(self, game: Game, played: int) -> Move[str] | None:
        if timed := self._plan_timed_move(game, played):
            # Once every person is out, there is nobody to wait for.
            return timed.move if all(game.view(seat).is_out for seat in self._list_people()) else None
        if game.turn is None or not self._is_automatic(game.turn, view := game.view(game.turn)):
            return None
        return self.deck.rule_set.choose_move(view, self.level, f"{self.seed}/computer/{played}")

    def _plan_timed_move(self, game: Game, played: int) -> TimedMove | None:
        if (timing := self.deck.rule_set.timing) is None:
            return None
        views = [game.view(seat) for seat in range(len(self.seats))]
        levels = [self.level] * len(views)
        return timing.find_next_move(views, levels, self._list_people(), f"{self.seed}/computer/{played}")

    def _list_people(self) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.holder is not None and not seat.covered]

    def _is_automatic(self, number: int, view: View[str, Outcome]) -> bool:
        seat = self.seats[number]
        if seat.holder is None or seat.covered:
            return True
        # Passing a shared screen round for each forced move would be tiresome.
        return view.is_forced and len(self.held_by(seat.holder)) > 1
