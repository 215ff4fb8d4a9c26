"""The game engine.

An ask and its answer are separate moves, so that a person can hand the card over themselves.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from exhibit.games.base import Cards, IllegalMoveError, Options, UnplayableError
from exhibit.games.hands import deal_hands, find_next_holder, list_seats_from, remove_item, replace_at
from exhibit.games.happy_families import quick
from exhibit.games.happy_families.pack import FAMILY_SIZES
from exhibit.games.happy_families.types import Action, Event, Heard, Move, Outcome, View

MAX_ASKS_PER_PART = 2000

GIVE: Move = Move("give")
REFUSE: Move = Move("refuse")


def list_members(sets: Sequence[int]) -> tuple[Cards, ...]:
    """List the cards of each family."""
    members: list[list[int]] = [[] for _ in range(max(sets, default=0) + 1)]
    for card, family in enumerate(sets):
        members[family].append(card)
    return tuple(map(tuple, members))


class HappyFamilies(Struct, frozen=True, kw_only=True):
    sets: tuple[int, ...]
    members: tuple[Cards, ...]  # by family
    hands: tuple[Cards, ...]
    tricks: tuple[tuple[int, ...], ...]  # the families that each seat has laid down
    counters: tuple[int, ...]
    pool: int
    starting_counters: int
    is_race: bool = False  # the first whole family wins
    caller: int = 1
    question: Move | None = None
    part: int = 1
    asks: int = 0  # in this part
    first_winners: tuple[int, ...] = ()
    heard: tuple[Heard, ...] = ()
    outcome: Outcome | None = None

    @classmethod
    def deal(cls, sets: Sequence[int], seats: int, seed: str, options: Options) -> tuple[Self, list[Event]]:
        counters, stake = options.counters, options.stake
        members, is_race = list_members(sets), options.is_quick and quick.is_race(seats)
        if any(len(family) not in FAMILY_SIZES for family in members):
            raise UnplayableError(
                f"This game needs families of {FAMILY_SIZES[0]} to {FAMILY_SIZES[-1]} cards."
            )
        if not 1 <= stake <= counters:
            raise UnplayableError(f"The stake must be from 1 to {counters} counters, not {stake}.")
        hands, dealt = deal_hands(len(sets), seats, seed, Event)
        attempts = count(1)
        # A race must not be won by the deal.
        while is_race and any(set(family) <= set(hand) for family in members for hand in hands):
            hands, dealt = deal_hands(len(sets), seats, f"{seed}/again/{next(attempts)}", Event)
        events = [*([Event("race")] if is_race else []), Event("staked", count=stake), *dealt]
        game = cls.from_hands(sets, hands, events, counters=counters, stake=stake)
        return replace(game, is_race=is_race), events

    @classmethod
    def from_hands(
        cls, sets: Sequence[int], hands: Sequence[Cards], events: list[Event], *, counters: int, stake: int
    ) -> Self:
        """Start a game from these hands. Complete families are laid down, and added to `events`."""
        seats = len(hands)
        game = cls(
            sets=tuple(sets),
            members=list_members(sets),
            hands=tuple(hands),
            tricks=((),) * seats,
            counters=(counters - stake,) * seats,
            pool=stake * seats,
            starting_counters=counters,
        )
        for seat in list_seats_from(1, seats):
            for family in range(len(game.members)):
                game = game._lay_if_complete(seat, family, events)
        return game._advance(list_seats_from(1, seats), events)

    @property
    def turn(self) -> int | None:
        if self.outcome:
            return None
        return self.question.seat if self.question else self.caller

    def legal_moves(self) -> tuple[Move, ...]:
        if self.outcome:
            return ()
        if self.question:
            return (GIVE if self.question.item in self._holdings[self.question.seat] else REFUSE,)
        holdings = self._holdings
        others = tuple([seat for seat, held in enumerate(holdings) if held and seat != self.caller])
        return _list_legal_asks(self.part, self.members, holdings[self.caller], others)

    def apply(self, move: Move) -> tuple[Self, list[Event]]:
        if self.outcome:
            raise IllegalMoveError("This game has finished.")
        if move not in self.legal_moves():
            raise IllegalMoveError("Answer truthfully." if self.question else "You cannot ask for that.")
        if self.question:
            return self._answer(self.question, given=move == GIVE)
        event = Event("asked", self.caller, move.seat, self._get_wanted_cards(move))
        return replace(self, question=move), [event]

    def view(self, seat: int | None) -> View:
        turn = self.turn
        hand, tricks = ((), ()) if seat is None else (self.hands[seat], self.tricks[seat])
        return View(
            seat=seat,
            sets=self.sets,
            hand=tuple(sorted(hand)),
            hand_sizes=tuple(map(len, self.hands)),
            laid=tuple([self.members[family] for family in sorted(tricks)]),
            laid_counts=tuple(map(len, self.tricks)),
            turn=turn,
            facing=self.caller if self.question else None,
            moves=self.legal_moves() if seat == turn else (),
            outcome=self.outcome,
            is_race=self.is_race,
            part=self.part,
            wanted=self._get_wanted_cards(self.question) if self.question else (),
            counters=self.counters,
            pool=self.pool,
            first_winners=self.first_winners,
            heard=self.heard,
        )

    def list_winners(self) -> list[int]:
        return [self.outcome.winner] if self.outcome and self.outcome.winner is not None else []

    @property
    def _holdings(self) -> tuple[tuple[int, ...], ...]:
        """What each seat can be asked for: cards in part one, families in part two."""
        return self.hands if self.part == 1 else self.tricks

    def _get_wanted_cards(self, ask: Move) -> Cards:
        return (ask.item,) if self.part == 1 else self.members[ask.item]

    def _answer(self, ask: Move, *, given: bool) -> tuple[Self, list[Event]]:
        caller, asked = self.caller, ask.seat
        heard = (*self.heard, Heard(ask, caller, given))
        game = replace(self, question=None, asks=self.asks + 1, heard=heard)
        events = [Event("gave" if given else "refused", asked, caller, self._get_wanted_cards(ask))]
        if not given:
            return replace(game, caller=asked)._advance((), events), events
        holdings = replace_at(self._holdings, asked, remove_item(self._holdings[asked], ask.item))
        holdings = replace_at(holdings, caller, (*holdings[caller], ask.item))
        if self.part == 1:
            game = replace(game, hands=holdings)._lay_if_complete(caller, self.sets[ask.item], events)
        else:
            game = replace(game, tricks=holdings)
        return game._advance((asked, caller), events), events

    def _lay_if_complete(self, seat: int, family: int, events: list[Event]) -> Self:
        cards = self.members[family]
        kept = tuple([card for card in self.hands[seat] if card not in cards])
        if len(self.hands[seat]) - len(kept) < len(cards):
            return self
        events.append(Event("completed", seat, cards=cards))
        return replace(
            self,
            hands=replace_at(self.hands, seat, kept),
            tricks=replace_at(self.tricks, seat, (*self.tricks[seat], family)),
            heard=(*self.heard, Heard(Move("ask-family", family, seat), seat, True)),
        )

    def _advance(self, changed_seats: Sequence[int], events: list[Event]) -> Self:
        """End the part or the game if it is over. Otherwise pass the call on if the caller is out."""
        for seat in changed_seats:
            if len(self.tricks[seat]) == (1 if self.is_race else len(self.members)):
                events.append(Event("won-race" if self.is_race else "won-pool", seat, count=self.pool))
                winners = self.first_winners or (seat,)
                return replace(
                    self._pay(seat, self.pool), first_winners=winners, outcome=Outcome(winner=seat)
                )
        if self.part == 1 and not any(self.hands):
            return self._start_part_two(events)
        if self.asks >= MAX_ASKS_PER_PART:
            counters = (self.starting_counters,) * len(self.hands)
            return replace(
                self, counters=counters, pool=0, first_winners=(), outcome=Outcome(is_called_off=True)
            )
        emptied = [seat for seat in changed_seats if not self._holdings[seat]]
        events += [Event("out" if self.part == 1 else "dropped-out", seat) for seat in emptied]
        return replace(self, caller=find_next_holder(self._holdings, self.caller))

    def _start_part_two(self, events: list[Event]) -> Self:
        most = max(map(len, self.tricks))
        winners = tuple(
            seat for seat in list_seats_from(1, len(self.hands)) if len(self.tricks[seat]) == most
        )
        share = self.pool // (2 * len(winners))
        game = replace(self, part=2, asks=0, caller=winners[0], first_winners=winners)
        for seat in winners:
            events.append(Event("won-part-one", seat, count=share))
            game = game._pay(seat, share)
        events.append(Event("part-two", game.caller))
        return game

    def _pay(self, seat: int, amount: int) -> Self:
        counters = replace_at(self.counters, seat, self.counters[seat] + amount)
        return replace(self, counters=counters, pool=self.pool - amount)


# Cached, because listing the legal asks is most of the cost of a game.
@lru_cache(maxsize=256)
def _list_legal_asks(
    part: int, members: tuple[Cards, ...], held: tuple[int, ...], seats: tuple[int, ...]
) -> tuple[Move, ...]:
    mine = set(held)
    action: Action = "ask" if part == 1 else "ask-family"
    if part == 1:
        items = [card for family in members if not mine.isdisjoint(family) for card in family]
    else:
        items = list(range(len(members)))
    asks: list[Move] = []
    for item in items:
        if item not in mine:
            asks += _list_asks_for(action, item, seats)
    return tuple(asks)


@lru_cache(maxsize=8192)
def _list_asks_for(action: Action, item: int, seats: tuple[int, ...]) -> tuple[Move, ...]:
    return tuple(Move(action, item, seat) for seat in seats)
