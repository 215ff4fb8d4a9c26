"""Helpers for rule sets in which the pack is dealt into hands. The dealer is seat 0, and left is upwards."""

from collections.abc import Sequence
from typing import Any, TypeVar

from exhibit.games.base import ActionT, Cards, Event, OutcomeT, UnplayableError, View
from exhibit.games.rng import shuffle

Item = TypeVar("Item")
EventT = TypeVar("EventT", bound=Event[Any])


class HandView(View[ActionT, OutcomeT], frozen=True, kw_only=True):
    hand: Cards
    hand_sizes: tuple[int, ...]
    laid: tuple[Cards, ...]  # the sets that this seat has laid down
    laid_counts: tuple[int, ...]
    facing: int | None  # the other seat that is involved in this turn


def deal_hands(
    cards: int, seats: int, seed: str, event_type: type[EventT]
) -> tuple[tuple[Cards, ...], list[EventT]]:
    """Deal the whole shuffled pack singly, from the dealer's left. Each hand gets a "dealt" event."""
    if not 2 <= seats <= cards:
        raise UnplayableError(f"A pack of {cards} cards cannot be dealt to {seats} players.")
    pack = shuffle(range(cards), f"{seed}/deal")
    hands = tuple(tuple(pack[(seat - 1) % seats :: seats]) for seat in range(seats))
    events = [
        event_type("dealt", seat, cards=hands[seat], count=len(hands[seat]), witnesses=(seat,))
        for seat in list_seats_from(1, seats)
    ]
    return hands, events


def list_seats_from(first: int, seats: int) -> list[int]:
    """List every seat once, going left from `first`."""
    return [(first + step) % seats for step in range(seats)]


def find_next_holder(holdings: Sequence[Sequence[object]], first: int) -> int:
    """Return the first seat that holds anything, going left from `first`."""
    for step in range(len(holdings)):
        if holdings[seat := (first + step) % len(holdings)]:
            return seat
    raise ValueError("No seat holds anything.")


def replace_at(by_seat: tuple[Item, ...], seat: int, value: Item) -> tuple[Item, ...]:
    values = list(by_seat)
    values[seat] = value
    return tuple(values)


def remove_item(held: tuple[int, ...], item: int) -> tuple[int, ...]:
    place = held.index(item)
    return held[:place] + held[place + 1 :]
