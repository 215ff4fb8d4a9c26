"""A table: a deck, a seed and a list of moves, from which the game replays exactly.

Each screen at a table is a *holder*, known by a number. It holds any number of the people's seats:
one for a phone, several for a shared screen, none for a kiosk that only shows the table.
"""

from msgspec import Struct
from msgspec.structs import replace

from exhibit.gallery.deck import Deck
from exhibit.gallery.refusals import RefusedError
from exhibit.gallery.replays import Deal, position_after
from exhibit.games.computer import Level, choose_move
from exhibit.games.play import Event, Game, Move, View

HOST = 0
_NO_SEAT = -1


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
    moves: tuple[Move, ...] = ()
    before_deal: int = 0  # the version while people are joining; it runs on from any earlier game here

    @property
    def is_dealt(self) -> bool:
        return not any(seat.is_open for seat in self.seats)

    @property
    def is_shared(self) -> bool:
        """Whether other screens take part, so that the table can change without this one's doing."""
        return any(seat.is_person and seat.holder != HOST for seat in self.seats)

    @property
    def version(self) -> int:
        """It goes up by one at the deal and at each move."""
        return self.before_deal + (len(self.moves) + 1 if self.is_dealt else 0)

    def held_by(self, holder: int) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.holder == holder]

    def seen_from(self, seat: int | None, since: int) -> tuple[View, list[Event]]:
        """What a seat, or with None an onlooker, sees now and saw happen after version `since`."""
        game, events_by_version = self.replay()
        unseen = events_by_version[max(0, since - self.before_deal) :]
        eyes = _NO_SEAT if seat is None else seat
        view = game.view(seat or 0)
        if seat is None:
            view = replace(view, seat=_NO_SEAT, hand=(), laid=(), moves=())
        return view, [event.seen_from(eyes) for events in unseen for event in events]

    def play(self, holder: int, version: int, move: Move) -> "Table":
        """The table after a person's move and all that follows without a choice by anyone else."""
        if version != self.version:
            raise RefusedError("stale")  # a double tap, or an old page
        if not self.is_dealt:
            raise RefusedError("not-dealt")
        game, _ = self.replay()
        if game.turn is not None and game.turn not in self.held_by(holder):
            raise RefusedError("not-your-turn")
        return replace(self, moves=(*self.moves, move)).played_on()

    def played_on(self) -> "Table":
        """The table once it next waits for a person."""
        if not self.is_dealt:
            return self
        deal = self._deal()
        moves, game, _ = position_after(deal, self.moves)
        while game.turn is not None and self._moves_itself(view := game.view(game.turn)):
            move = choose_move(view, self.level, f"{self.seed}/computer/{len(moves)}")
            moves, game, _ = position_after(deal, (*moves, move))
        return replace(self, moves=moves)

    def with_seats(self, numbers: list[int], **changes: object) -> "Table":
        seats = tuple(replace(seat, **changes) if n in numbers else seat for n, seat in enumerate(self.seats))
        return replace(self, seats=seats).played_on()

    def replay(self) -> tuple[Game, tuple[list[Event], ...]]:
        """The game as it stands, and the events of each version since the deal."""
        _, game, events = position_after(self._deal(), self.moves)
        return game, events

    def _deal(self) -> Deal:
        game = self.deck.game
        return Deal(
            game.rule_set, tuple(self.deck.sets), len(self.seats), self.seed, game.counters, self.stake
        )

    def _moves_itself(self, view: View) -> bool:
        seat = self.seats[view.seat]
        if seat.holder is None or seat.covered:
            return True
        # An answer is never a choice, and passing a shared screen round for each one would be tiresome.
        return bool(view.wanted) and len(self.held_by(seat.holder)) > 1
