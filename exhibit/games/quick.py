"""The Quick game: the same rules with part of the pack, to suit a short visit."""

from collections import Counter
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
    """The seat that moves first. Seat 1 starts both games, but to offer a fan is not a move."""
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
    """An estimate: each pair that the deal leaves split takes about one draw per other seat to meet."""
    # A seat keeps a card of a set when it is dealt an odd number of them.
    cards_kept = sum(seats * (1 - (1 - 2 / seats) ** size) / 2 for size in set_sizes)
    return (seats - 1) * (cards_kept - 1) / 2
