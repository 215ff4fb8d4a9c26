"""The game engine."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from exhibit.games.base import Cards, IllegalMoveError, Options, UnplayableError
from exhibit.games.hands import replace_at
from exhibit.games.pairs.layout import lay_out_cards
from exhibit.games.pairs.types import Action, Event, Move, Outcome, Showing, View

SEATS = range(1, 5)
MAX_TURNS = 2000


class Pairs(Struct, frozen=True, kw_only=True):
    sets: tuple[int, ...]
    grid: Cards  # the card at each place
    remaining: tuple[int, ...]
    found: tuple[tuple[Cards, ...], ...]
    turn: int | None
    face_up: Showing | None = None
    history: tuple[Showing, ...] = ()
    outcome: Outcome | None = None

    @classmethod
    def deal(cls, sets: Sequence[int], seats: int, seed: str, options: Options) -> tuple[Self, list[Event]]:
        if seats not in SEATS:
            raise UnplayableError(f"This game is for {SEATS[0]} to {SEATS[-1]} players, not {seats}.")
        grid = lay_out_cards(sets, seed, is_quick=options.is_quick)
        if not grid:
            raise UnplayableError("This game needs cards that have a partner.")
        game = cls(
            sets=tuple(sets), grid=grid, remaining=tuple(range(len(grid))), found=((),) * seats, turn=0
        )
        return game, [Event("spread", count=len(grid))]

    def legal_moves(self) -> tuple[Move, ...]:
        if self.outcome:
            return ()
        action: Action = "second-card" if self.face_up else "first-card"
        turned = self.face_up.place if self.face_up else None
        return tuple(Move(action, place) for place in self.remaining if place != turned)

    def apply(self, move: Move) -> tuple[Self, list[Event]]:
        seat, first = self.turn, self.face_up
        if seat is None:
            raise IllegalMoveError("This game has finished.")
        if move not in self.legal_moves():
            raise IllegalMoveError("Turn over one of the face-down cards.")
        showing = Showing(move.item, self.grid[move.item])
        shown = Event("shown", seat, cards=(showing.card,), places=(showing.place,))
        if first is None:
            return replace(self, face_up=showing), [shown]

        places, cards = (first.place, showing.place), (first.card, showing.card)
        game = replace(self, face_up=None, history=(*self.history, first, showing))
        if self.sets[first.card] == self.sets[showing.card]:
            remaining = tuple(place for place in self.remaining if place not in places)
            found = replace_at(self.found, seat, (*self.found[seat], cards))
            game = replace(game, remaining=remaining, found=found)
            return game._end_if_over(), [shown, Event("found", seat, cards=cards, places=places)]
        left = (seat + 1) % len(self.found)
        missed = Event("missed", seat, left, cards, places=places)
        return replace(game, turn=left)._end_if_over(), [shown, missed]

    def view(self, seat: int | None) -> View:
        return View(
            seat=seat,
            sets=self.sets,
            place_count=len(self.grid),
            remaining=self.remaining,
            face_up=self.face_up,
            history=self.history,
            found=self.found,
            turn=self.turn,
            moves=self.legal_moves() if seat == self.turn else (),
            outcome=self.outcome,
        )

    def list_winners(self) -> tuple[int, ...]:
        return self.outcome.winners if self.outcome else ()

    def _end_if_over(self) -> Self:
        turns = len(self.history) // 2
        if not self.remaining:
            most = max(map(len, self.found))
            winners = tuple(seat for seat, pairs in enumerate(self.found) if len(pairs) == most)
            return replace(self, turn=None, outcome=Outcome(winners=winners, turns=turns))
        if turns >= MAX_TURNS:
            return replace(self, turn=None, outcome=Outcome(turns=turns, is_called_off=True))
        return self
