"""Choosing the engine that a game's record names."""

from collections.abc import Sequence
from typing import Literal

from exhibit.games.happy_families import HappyFamilies
from exhibit.games.old_maid import OldMaid
from exhibit.games.play import Event, Game

RuleSet = Literal["old-maid", "happy-families"]


def deal(
    rule_set: RuleSet, sets: Sequence[int], seats: int, seed: str, *, counters: int = 0, stake: int = 0
) -> tuple[Game, list[Event]]:
    if rule_set == "old-maid":
        return OldMaid.deal(sets, seats, seed)
    return HappyFamilies.deal(sets, seats, seed, counters=counters, stake=stake)
