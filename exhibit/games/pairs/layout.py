"""Chooses the cards for the grid. The table keeps the whole pack, so no screen can tell which they are."""

from collections import defaultdict
from collections.abc import Sequence

from exhibit.games.base import Cards
from exhibit.games.rng import shuffle

QUICK_PAIRS = 6
MAX_PAIRS = 18


def lay_out_cards(sets: Sequence[int], seed: str, *, is_quick: bool) -> Cards:
    """Choose sets by lot, and two cards of each, and shuffle them."""
    by_set = defaultdict(list)
    for card in shuffle(range(len(sets)), f"{seed}/cards"):
        by_set[sets[card]].append(card)
    partnered = shuffle(sorted(number for number in by_set if len(by_set[number]) > 1), f"{seed}/sets")
    chosen = partnered[: QUICK_PAIRS if is_quick else MAX_PAIRS]
    return tuple(shuffle((card for number in chosen for card in by_set[number][:2]), f"{seed}/grid"))


def count_cards(sets: Sequence[int], is_quick: bool) -> int:
    return len(lay_out_cards(sets, "", is_quick=is_quick))


def keep_every_set(sets: Sequence[int], _seats: int, _seed: str) -> list[int]:
    return sorted(set(sets))
