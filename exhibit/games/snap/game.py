"""The game engine. It has no clock: the first call that it is given is the first that was made."""

from collections import Counter
from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from exhibit.games.base import Cards, IllegalMoveError, Options, UnplayableError
from exhibit.games.hands import find_next_holder, list_seats_from, replace_at
from exhibit.games.rng import shuffle
from exhibit.games.snap.stock import choose_cards
from exhibit.games.snap.types import Event, Move, Outcome, View

SEATS = range(2, 5)
QUICK_TURNS = 36
FULL_TURNS = 108


class Snap(Struct, frozen=True, kw_only=True):
    sets: tuple[int, ...]
    seed: str
    stocks: tuple[Cards, ...]  # face down, with the next card first
    piles: tuple[Cards, ...]  # face up, with the top card last
    turn_limit: int
    turn: int | None = 1
    turns: int = 0
    is_open: bool = False  # a card has been turned, and nobody has called on it
    won_sets: frozenset[tuple[int, int]] = frozenset()  # each is a seat and a set
    outcome: Outcome | None = None

    @classmethod
    def deal(cls, sets: Sequence[int], seats: int, seed: str, options: Options) -> tuple[Self, list[Event]]:
        if seats not in SEATS:
            raise UnplayableError(f"This game seats from {SEATS[0]} to {SEATS[-1]} players, not {seats}.")
        pack = shuffle(choose_cards(sets, seats, seed, is_quick=options.is_quick), f"{seed}/deal")
        if len(pack) < seats:
            raise UnplayableError("This game needs cards that match each other.")
        stocks = tuple(tuple(pack[(seat - 1) % seats :: seats]) for seat in range(seats))
        limit = QUICK_TURNS if options.is_quick else FULL_TURNS
        game = cls(sets=tuple(sets), seed=seed, stocks=stocks, piles=((),) * seats, turn_limit=limit)
        return game, [Event("dealt", seat, count=len(stocks[seat])) for seat in list_seats_from(1, seats)]

    @property
    def holdings(self) -> list[Cards]:
        return [stock + pile for stock, pile in zip(self.stocks, self.piles, strict=True)]

    def legal_moves(self) -> tuple[Move, ...]:
        if self.turn is None:
            return ()
        onward: Move = Move("turn" if self.turns < self.turn_limit else "count", self.turns, self.turn)
        # With one card showing there is nothing to compare, so a call is only ignored.
        if not self.is_open or sum(map(bool, self.piles)) < 2:
            return (onward,)
        calls: list[Move] = [
            Move("call", self.turns, seat) for seat, held in enumerate(self.holdings) if held
        ]
        return onward, *calls

    def apply(self, move: Move) -> tuple[Self, list[Event]]:
        if move not in self.legal_moves():
            raise IllegalMoveError("This game has finished." if self.outcome else "It is too late for that.")
        if move.action == "count":
            return self._end(), []
        if move.action == "turn":
            return self._turn_card(move.seat)
        game, events = self._take_piles(move.seat) if self._list_matching() else self._pay_forfeit(move.seat)
        holdings = game.holdings
        events += [
            Event("out", seat) for seat, held in enumerate(self.holdings) if held and not holdings[seat]
        ]
        if sum(map(bool, holdings)) == 1:
            return game._end(), events
        return replace(game, is_open=False, turn=find_next_holder(holdings, self.turn or 0)), events

    def view(self, seat: int | None) -> View:
        return View(
            seat=seat,
            sets=self.sets,
            tops=tuple(pile[-1] if pile else None for pile in self.piles),
            pile_sizes=tuple(map(len, self.piles)),
            stock_sizes=tuple(map(len, self.stocks)),
            matching=self._list_matching(),
            turns_left=self.turn_limit - self.turns,
            turn_limit=self.turn_limit,
            turn=self.turn,
            moves=tuple(move for move in self.legal_moves() if move.seat == seat),
            outcome=self.outcome,
        )

    def list_winners(self) -> Sequence[int]:
        return self.outcome.winners if self.outcome else ()

    def _list_matching(self) -> tuple[int, ...]:
        showing = {seat: self.sets[pile[-1]] for seat, pile in enumerate(self.piles) if pile}
        counts = Counter(showing.values())
        return tuple(seat for seat, number in showing.items() if counts[number] > 1)

    def _turn_card(self, seat: int) -> tuple[Self, list[Event]]:
        stock, pile, events = self.stocks[seat], self.piles[seat], []
        if not stock:
            stock, pile = pile, ()
            events.append(Event("restocked", seat, count=len(stock)))
        game = replace(
            self,
            stocks=replace_at(self.stocks, seat, stock[1:]),
            piles=replace_at(self.piles, seat, (*pile, stock[0])),
            turn=find_next_holder(self.holdings, seat + 1),
            turns=self.turns + 1,
            is_open=True,
        )
        return game, [*events, Event("turned", seat, cards=stock[:1])]

    def _take_piles(self, caller: int) -> tuple[Self, list[Event]]:
        """Give the caller every pile that matches another, shuffled, under their stock."""
        matching = self._list_matching()
        won = shuffle((card for seat in matching for card in self.piles[seat]), f"{self.seed}/{self.turns}")
        events, won_sets = [Event("called", caller, seats=matching)], self.won_sets
        tops = [self.piles[seat][-1] for seat in matching]
        for number in dict.fromkeys(self.sets[card] for card in tops):
            if (caller, number) not in won_sets:
                won_sets |= {(caller, number)}
                alike = tuple(card for card in tops if self.sets[card] == number)
                events.append(Event("matched", caller, cards=alike[:2]))
        game = replace(
            self,
            stocks=replace_at(self.stocks, caller, (*self.stocks[caller], *won)),
            piles=tuple(() if seat in matching else pile for seat, pile in enumerate(self.piles)),
            won_sets=won_sets,
        )
        return game, [*events, Event("took", caller, count=len(won), seats=matching)]

    def _pay_forfeit(self, caller: int) -> tuple[Self, list[Event]]:
        """Give a card to each player who is still in: from the stock, and then from under the pile."""
        holdings, stocks = self.holdings, list(self.stocks)
        others = [seat for seat in list_seats_from(caller, len(stocks))[1:] if holdings[seat]]
        paid = tuple(others[: len(holdings[caller])])
        for seat, card in zip(paid, holdings[caller], strict=False):
            stocks[seat] += (card,)
        pile = self.piles[caller][max(0, len(paid) - len(stocks[caller])) :]
        stocks[caller] = stocks[caller][len(paid) :]
        game = replace(self, stocks=tuple(stocks), piles=replace_at(self.piles, caller, pile))
        return game, [Event("miscalled", caller, count=len(paid), seats=paid)]

    def _end(self) -> Self:
        counts = [len(held) for held in self.holdings]
        winners = tuple(seat for seat, count in enumerate(counts) if count == max(counts))
        return replace(self, turn=None, is_open=False, outcome=Outcome(winners))
