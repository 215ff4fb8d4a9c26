"""Chooses the cards to deal. Most packs would seldom match, so a few sets are repeated."""

from collections import Counter
from collections.abc import Sequence

from exhibit.games.rng import shuffle

# By the number of seats: as many as give a match about every five turns.
SETS_IN_PLAY = {2: 4, 3: 6, 4: 9}
# Both can be shared equally between those sets, and between the seats.
QUICK_CARDS = 36
FULL_CARDS = 72


def is_dealt_as_made(set_sizes: Sequence[int]) -> bool:
    """Whether most cards have several copies already, so that the Full game repeats none."""
    return 2 * sum(size for size in set_sizes if size > 2) > sum(set_sizes)


def choose_sets(sets: Sequence[int], seats: int, seed: str) -> list[int]:
    """Choose by lot among the sets that have more than one card."""
    partnered = sorted(number for number, size in Counter(sets).items() if size > 1)
    return sorted(shuffle(partnered, f"{seed}/sets")[: SETS_IN_PLAY[seats]])


def count_cards(sets: Sequence[int], is_quick: bool) -> int:
    if is_quick:
        return QUICK_CARDS
    return len(sets) if is_dealt_as_made(list(Counter(sets).values())) else FULL_CARDS


def choose_cards(sets: Sequence[int], seats: int, seed: str, *, is_quick: bool) -> list[int]:
    """List the cards to shuffle. A card is listed once for each time that it is dealt."""
    if not is_quick and is_dealt_as_made(list(Counter(sets).values())):
        return list(range(len(sets)))
    groups = [
        [card for card, number in enumerate(sets) if number == chosen]
        for chosen in choose_sets(sets, seats, seed)
    ]
    if not groups:
        return []
    copies = (divmod(place, len(groups)) for place in range(count_cards(sets, is_quick)))
    return [groups[group][copy % len(groups[group])] for copy, group in copies]
