"""The Quick game: fewer families, to suit a short visit, and a race when there are many players."""

from collections import Counter
from collections.abc import Sequence

from exhibit.games.rng import shuffle

MIN_HAND = 4
# Three players get through this many cards in about two minutes.
_MIN_CARDS = 15
_MIN_RACE_SEATS = 4


def choose_sets(sets: Sequence[int], seats: int, seed: str) -> list[int]:
    """Choose families at random, until there are enough to give everyone a proper hand."""
    sizes, kept = Counter(sets), list[int]()
    for family in shuffle(sorted(sizes), f"{seed}/quick"):
        if sum(sizes[each] for each in kept) < max(_MIN_CARDS, MIN_HAND * seats):
            kept.append(family)
    return sorted(kept)


def is_race(seats: int) -> bool:
    """Whether the first whole family wins. With many players most asks fail, so both parts take too long."""
    return seats >= _MIN_RACE_SEATS
