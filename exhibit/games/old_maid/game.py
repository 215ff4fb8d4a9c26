"""The game engine."""

from collections.abc import Sequence
from functools import cache
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from exhibit.games.base import Cards, IllegalMoveError, Options, UnplayableError
from exhibit.games.card_set import list_odd_sets
from exhibit.games.hands import deal_hands, find_next_holder, list_seats_from, remove_item, replace_at
from exhibit.games.old_maid.types import Event, Move, Outcome, View
from exhibit.games.rng import shuffle

MAX_DRAWS = 1000


class OldMaid(Struct, frozen=True, kw_only=True):
    sets: tuple[int, ...]
    seed: str
    hands: tuple[Cards, ...]
    pairs: tuple[tuple[Cards, ...], ...]
    offerer: int = 1
    turn: int | None = None  # the taker
    draws: int = 0
    outcome: Outcome | None = None

    @classmethod
    def deal(cls, sets: Sequence[int], seats: int, seed: str, _options: Options) -> tuple[Self, list[Event]]:
        if len(list_odd_sets(sets)) != 1:
            raise UnplayableError("This game needs pairs of cards and exactly one card left over.")
        hands, events = deal_hands(len(sets), seats, seed, Event)
        return cls.from_hands(sets, hands, seed, events), events

    @classmethod
    def from_hands(cls, sets: Sequence[int], hands: Sequence[Cards], seed: str, events: list[Event]) -> Self:
        """Start a game from these hands. Their pairs are laid down, and added to `events`."""
        seats = len(hands)
        game = cls(sets=tuple(sets), seed=seed, hands=((),) * seats, pairs=((),) * seats)
        for seat in list_seats_from(1, seats):
            game = game._receive(seat, hands[seat], events)
            if not game.hands[seat]:
                events.append(Event("out", seat))
        return game._offer_from(1)

    def legal_moves(self) -> tuple[Move, ...]:
        return () if self.outcome else _list_draws(len(self.hands[self.offerer]))

    def apply(self, move: Move) -> tuple[Self, list[Event]]:
        taker, offerer = self.turn, self.offerer
        if taker is None:
            raise IllegalMoveError("This game has finished.")
        if move not in self.legal_moves():
            raise IllegalMoveError("Take one of the cards that are offered.")
        # A fresh shuffle for each offer, so that a card's place says nothing about it.
        card = shuffle(self.hands[offerer], f"{self.seed}/fan/{self.draws}")[move.item]
        # The offerer is told nothing new: their own hand shows which card has gone.
        events = [Event("drew", taker, offerer, (card,), witnesses=(taker, offerer))]
        hands = replace_at(self.hands, offerer, remove_item(self.hands[offerer], card))
        game = replace(self, hands=hands, draws=self.draws + 1)._receive(taker, (card,), events)
        events += [Event("out", seat) for seat in (offerer, taker) if not game.hands[seat]]
        return game._offer_from(taker), events

    def view(self, seat: int | None) -> View:
        return View(
            seat=seat,
            sets=self.sets,
            hand=() if seat is None else tuple(sorted(self.hands[seat])),
            hand_sizes=tuple(map(len, self.hands)),
            laid=() if seat is None else self.pairs[seat],
            laid_counts=tuple(map(len, self.pairs)),
            turn=self.turn,
            facing=None if self.outcome else self.offerer,
            moves=self.legal_moves() if seat == self.turn else (),
            outcome=self.outcome,
        )

    def list_losers(self) -> list[int]:
        return [self.outcome.loser] if self.outcome and self.outcome.loser is not None else []

    def _receive(self, seat: int, cards: Cards, events: list[Event]) -> Self:
        """Add cards to a hand one by one, laying each at once if its match is there."""
        held_by_set = {self.sets[card]: card for card in self.hands[seat]}
        pairs = self.pairs
        for card in cards:
            match = held_by_set.pop(self.sets[card], None)
            if match is None:
                held_by_set[self.sets[card]] = card
            else:
                events.append(Event("paired", seat, cards=(match, card), witnesses=(seat,)))
                pairs = replace_at(pairs, seat, (*pairs[seat], (match, card)))
        return replace(self, hands=replace_at(self.hands, seat, tuple(held_by_set.values())), pairs=pairs)

    def _offer_from(self, seat: int) -> Self:
        """Pass the offer to the first seat with cards, going left from `seat`, or else end the game."""
        offerer = find_next_holder(self.hands, seat)
        taker = find_next_holder(self.hands, offerer + 1)
        if taker == offerer:
            (odd_card,) = self.hands[offerer]
            return replace(self, turn=None, outcome=Outcome(loser=offerer, odd_card=odd_card))
        if self.draws >= MAX_DRAWS:
            return replace(self, turn=None, outcome=Outcome(is_called_off=True))
        return replace(self, offerer=offerer, turn=taker)


@cache
def _list_draws(size: int) -> tuple[Move, ...]:
    return tuple(Move("draw", place) for place in range(size))
