"""The Quick game: the same rules with part of the pack, to suit a short visit."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from exhibit.games.chance import shuffled
from exhibit.games.happy_families import FAMILY_SIZE
from exhibit.games.old_maid import odd_sets
from exhibit.games.rule_sets import RuleSet

# By seats. The more players, the more asks fail, so the fewer families fit in the time.
FAMILIES = {3: 6, 4: 4, 5: 3, 6: 3}
# Just above the estimate for 17 pairs at four seats, which is the length to aim for.
MOST_MEAN_DRAWS = 38.5


def opening_seat(rule_set: RuleSet) -> int:
    """The seat that moves first, unless the deal puts someone out. To offer a fan is not a move."""
    return 2 if rule_set == "old-maid" else 1


def quick_sets(rule_set: RuleSet, sets: Sequence[int], seats: int, seed: str) -> list[int]:
    """The numbers of the sets that a Quick game keeps, chosen by lot."""
    by_lot = shuffled(sorted(set(sets)), f"{seed}/quick")
    if rule_set == "old-maid":
        return sorted(_sets_to_draw_from(sets, by_lot, seats))
    families = FAMILIES[min(max(seats, min(FAMILIES)), max(FAMILIES))]
    return sorted(by_lot[: max(families, -(-seats // FAMILY_SIZE))])


def _sets_to_draw_from(sets: Sequence[int], by_lot: Sequence[int], seats: int) -> list[int]:
    sizes = Counter(sets)
    kept = odd_sets(sets)
    for number in by_lot:
        if number not in kept:
            so_far = [sizes[each] for each in kept]
            if sum(so_far) < seats or _mean_draws([*so_far, sizes[number]], seats) <= MOST_MEAN_DRAWS:
                kept.append(number)
    return kept


def _mean_draws(set_sizes: Sequence[int], seats: int) -> float:
    """An estimate of a game's length, as the sum of the draws that each set needs."""
    return sum(
        chance * _draws_to_pair_off(split, seats)
        for size in set_sizes
        for split, chance in _chances_of_split(size, seats).items()
    )


def _chances_of_split(size: int, seats: int) -> dict[int, float]:
    """For each number of a set's cards that the deal might leave unpaired, the chance that it does."""
    chances = {0: 1.0}
    for _ in range(size):
        after: defaultdict[int, float] = defaultdict(float)
        for split, chance in chances.items():
            meets_its_match = split / seats
            if meets_its_match > 0:
                after[split - 1] += chance * meets_its_match
            if meets_its_match < 1:
                after[split + 1] += chance * (1 - meets_its_match)
        chances = after
    return chances


def _draws_to_pair_off(split: int, seats: int) -> float:
    # A drawn card goes to one of the other seats, and `left - 1` of those hold a match for it.
    return sum((seats - 1) / (left - 1) for left in range(split, 1, -2))
