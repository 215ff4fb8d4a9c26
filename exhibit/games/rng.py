"""Random choices made by hashing a seed, so that a game replays the same on every version of Python."""

from collections.abc import Iterable, Sequence
from hashlib import shake_256
from typing import TypeVar

Item = TypeVar("Item")


def _hash_seed(seed: str, choices: int) -> int:
    # Far more bits than the choices use up, so that taking remainders has no measurable bias.
    return int.from_bytes(shake_256(seed.encode()).digest(2 * choices + 16))


def shuffle(items: Iterable[Item], seed: str) -> list[Item]:
    """Return the items as a new list, in random order."""
    result = list(items)
    entropy = _hash_seed(seed, len(result))
    for last in range(len(result) - 1, 0, -1):
        entropy, chosen = divmod(entropy, last + 1)
        result[last], result[chosen] = result[chosen], result[last]
    return result


def pick(items: Sequence[Item], seed: str) -> Item:
    return items[_hash_seed(seed, 1) % len(items)] if len(items) > 1 else items[0]
