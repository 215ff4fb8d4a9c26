"""The Quick game: the same rules with fewer families, to suit a short visit."""

from collections.abc import Sequence
from math import ceil

from exhibit.games.happy_families.pack import FAMILY_SIZE
from exhibit.games.rng import shuffle

# The more players, the more asks fail, so the fewer families fit in the time.
_FAMILIES_BY_SEATS = {3: 6, 4: 4, 5: 3, 6: 3}


def choose_sets(sets: Sequence[int], seats: int, seed: str) -> list[int]:
    """Choose families at random, and always enough to give everyone a card."""
    nearest_seats = min(max(seats, min(_FAMILIES_BY_SEATS)), max(_FAMILIES_BY_SEATS))
    families = max(_FAMILIES_BY_SEATS[nearest_seats], ceil(seats / FAMILY_SIZE))
    return sorted(shuffle(sorted(set(sets)), f"{seed}/quick")[:families])
