"""The Quick game: the same rules with fewer pairs, to suit a short visit."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from exhibit.games.card_set import list_odd_sets
from exhibit.games.rng import shuffle

# Just above the estimate for 17 pairs at four seats, which is the length to aim for.
MAX_MEAN_DRAWS = 38.5
OPENING_SEAT = 2  # seat 1 offers its cards, which is not a move


def is_opening_fair(cards: int, seats: int) -> bool:
    """Whether the first to draw loses less than their share.

    Between turns a hand stays odd or even, and even hands are left with the odd card less often.
    """
    dealt = [len(range((seat - 1) % seats, cards, seats)) for seat in range(seats)]
    dealt[1] -= 1  # it gives a card before it takes one
    return dealt[OPENING_SEAT % seats] % 2 == 0 and 2 * sum(size % 2 for size in dealt) >= seats


def choose_sets(sets: Sequence[int], seats: int, seed: str) -> list[int]:
    """Choose the odd set, and then as many others at random as keep the game short."""
    sizes = Counter(sets)
    kept = list_odd_sets(sets)
    for number in shuffle(sorted(sizes), f"{seed}/quick"):
        if number not in kept:
            so_far = [sizes[each] for each in kept]
            if sum(so_far) < seats or _estimate_draws([*so_far, sizes[number]], seats) <= MAX_MEAN_DRAWS:
                kept.append(number)
    return sorted(kept)


def _estimate_draws(set_sizes: Sequence[int], seats: int) -> float:
    """Estimate a game's mean length, as the sum of the draws that each set needs."""
    return sum(
        chance * _estimate_draws_to_pair(unpaired, seats)
        for size in set_sizes
        for unpaired, chance in _get_unpaired_chances(size, seats).items()
    )


def _get_unpaired_chances(size: int, seats: int) -> dict[int, float]:
    """Map each number of a set's cards that the deal may leave unpaired to its probability."""
    chances = {0: 1.0}
    for _ in range(size):
        after: defaultdict[int, float] = defaultdict(float)
        for unpaired, chance in chances.items():
            meets_its_match = unpaired / seats
            if meets_its_match > 0:
                after[unpaired - 1] += chance * meets_its_match
            if meets_its_match < 1:
                after[unpaired + 1] += chance * (1 - meets_its_match)
        chances = after
    return chances


def _estimate_draws_to_pair(unpaired: int, seats: int) -> float:
    # A drawn card goes to one of the other seats, and `left - 1` of those hold a match for it.
    return sum((seats - 1) / (left - 1) for left in range(unpaired, 1, -2))
