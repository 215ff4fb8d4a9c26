"""Chance drawn from a seed by hashing, so that a game replays the same on every Python."""

from collections.abc import Iterable, Sequence
from hashlib import shake_256
from typing import TypeVar

Item = TypeVar("Item")


def _entropy(seed: str, choices: int) -> int:
    # Far more bits than the choices use up, so that taking remainders has no measurable bias.
    return int.from_bytes(shake_256(seed.encode()).digest(2 * choices + 16))


def shuffled(items: Iterable[Item], seed: str) -> list[Item]:
    result = list(items)
    entropy = _entropy(seed, len(result))
    for last in range(len(result) - 1, 0, -1):
        entropy, chosen = divmod(entropy, last + 1)
        result[last], result[chosen] = result[chosen], result[last]
    return result


def pick(items: Sequence[Item], seed: str) -> Item:
    return items[_entropy(seed, 1) % len(items)] if len(items) > 1 else items[0]
