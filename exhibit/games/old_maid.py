"""The rule set in which players draw from each other's fans and one is left with the odd card."""

from collections import Counter
from collections.abc import Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from exhibit.games.chance import shuffled
from exhibit.games.play import (
    Cards,
    Event,
    IllegalMoveError,
    Move,
    Outcome,
    UnplayableError,
    View,
    deal_hands,
    first_holding,
    leftwards,
    replaced,
    without,
)

MOST_DRAWS = 1000


def odd_sets(sets: Sequence[int]) -> list[int]:
    """The sets that leave a card over. A playable pack has exactly one."""
    return [number for number, size in Counter(sets).items() if size % 2]


class OldMaid(Struct, frozen=True):
    sets: tuple[int, ...]
    seed: str
    hands: tuple[Cards, ...]
    pairs: tuple[tuple[Cards, ...], ...]
    offerer: int
    draws: int = 0

    @classmethod
    def deal(cls, sets: Sequence[int], seats: int, seed: str) -> tuple[Self, list[Event]]:
        if len(odd_sets(sets)) != 1:
            raise UnplayableError("This game needs pairs of cards and exactly one card left over.")
        hands, events = deal_hands(len(sets), seats, seed)
        game = cls(tuple(sets), seed, hands=((),) * seats, pairs=((),) * seats, offerer=1)
        for seat in leftwards(1, seats):
            for card in hands[seat]:
                game = game._receive(seat, card, events)
            if not game.hands[seat]:
                events.append(Event("out", seat))
        return replace(game, offerer=first_holding(game.hands, 1)), events

    @property
    def outcome(self) -> Outcome | None:
        if sum(map(len, self.hands)) == 1:
            return Outcome(loser=self.offerer, odd_card=self.hands[self.offerer][0])
        return Outcome() if self.draws >= MOST_DRAWS else None

    @property
    def turn(self) -> int | None:
        return None if self.outcome else first_holding(self.hands, self.offerer + 1)

    def legal_moves(self) -> tuple[Move, ...]:
        if self.outcome:
            return ()
        return tuple(Move("draw", place) for place in range(len(self.hands[self.offerer])))

    def apply(self, move: Move) -> tuple[Self, list[Event]]:
        taker, offerer = self.turn, self.offerer
        if taker is None:
            raise IllegalMoveError("This game has finished.")
        if move not in self.legal_moves():
            raise IllegalMoveError("Take one of the cards that are offered.")
        # A fresh shuffle for each offer, so that a card's place says nothing about it.
        card = shuffled(self.hands[offerer], f"{self.seed}/fan/{self.draws}")[move.item]
        events = [Event("drew", taker, offerer, (card,), witnesses=(taker, offerer))]
        hands = replaced(self.hands, offerer, without(self.hands[offerer], (card,)))
        game = replace(self, hands=hands)._receive(taker, card, events)
        events += [Event("out", seat) for seat in (offerer, taker) if not game.hands[seat]]
        return replace(game, offerer=first_holding(game.hands, taker), draws=self.draws + 1), events

    def view(self, seat: int) -> View:
        turn = self.turn
        return View(
            seat=seat,
            sets=self.sets,
            hand=tuple(sorted(self.hands[seat])),
            hand_sizes=tuple(map(len, self.hands)),
            laid=self.pairs[seat],
            laid_counts=tuple(map(len, self.pairs)),
            turn=turn,
            facing=None if turn is None else self.offerer,
            moves=self.legal_moves() if seat == turn else (),
            outcome=self.outcome,
        )

    def _receive(self, seat: int, card: int, events: list[Event]) -> Self:
        """Add a card to a hand, or lay it at once with its match."""
        hand = self.hands[seat]
        match = next((held for held in hand if self.sets[held] == self.sets[card]), None)
        if match is None:
            return replace(self, hands=replaced(self.hands, seat, (*hand, card)))
        pair = (match, card)
        events.append(Event("paired", seat, cards=pair, witnesses=(seat,)))
        return replace(
            self,
            hands=replaced(self.hands, seat, without(hand, pair)),
            pairs=replaced(self.pairs, seat, (*self.pairs[seat], pair)),
        )
