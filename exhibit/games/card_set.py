"""A pack's cards grouped into sets, as a rule set's pack checks receive them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

CardT = TypeVar("CardT")


@dataclass(frozen=True)
class CardSet(Generic[CardT]):
    """Cards that match each other. The rules only count them, so a card may be of any type."""

    name: str
    cards: list[CardT]
    is_loose: bool  # one card that lacks the game's traits, and so matches nothing


class Clues(NamedTuple):
    """Signs of what the curator intends, for choosing the cards to leave out."""

    game_text: str  # the game's title and its odd card's name, casefolded
    reduced_sets: set[str]  # the names of the sets that already have a card left out
    mixed_sizes: bool = False  # the sets are meant to differ in size


def list_odd_sets(sets: Sequence[int]) -> list[int]:
    """List the sets that have an odd number of cards."""
    return [number for number, size in Counter(sets).items() if size % 2]
