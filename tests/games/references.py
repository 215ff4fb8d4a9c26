"""Packs by their shape alone, and what a separate simulation of the same rules found for them."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from exhibit.games.base import Game, Level, Options
from exhibit.games.registry import get_rule_set
from exhibit.games.rule_set import AnyRuleSet
from exhibit.games.simulation import Summary, play_games, summarise


class Pack(NamedTuple):
    """The engines see only a pack's shape, so that is all that is needed here."""

    name: str
    rule_set: AnyRuleSet
    set_sizes: tuple[int, ...]

    def deal(self, seats: int, seed: str, *, quick: bool = False) -> Game:
        sets = _numbered(self.set_sizes)
        if quick:
            kept = self.rule_set.choose_quick_sets(sets, seats, seed)
            sets = _numbered([self.set_sizes[number] for number in kept])
        return self.rule_set.deal(sets, seats, seed, Options(counters=10, stake=3, is_quick=quick))[0]

    def simulate(
        self, players: Sequence[Level], games: int, *, quick: bool = False, rotate: bool = False
    ) -> Summary:
        seats = len(players)
        played = play_games(
            self.rule_set,
            lambda seed: self.deal(seats, seed, quick=quick),
            players,
            games,
            "1",
            rotate=rotate,
        )
        return summarise(played, seats)


def _numbered(set_sizes: Sequence[int]) -> list[int]:
    return [number for number, size in enumerate(set_sizes) for _ in range(size)]


PAIRS = Pack("17 pairs and one", get_rule_set("old-maid"), (2,) * 17 + (1,))
BY_VALUE = Pack("51 cards by value", get_rule_set("old-maid"), (4,) * 12 + (3,))
BY_COLOUR = Pack("51 cards by colour", get_rule_set("old-maid"), (2,) * 25 + (1,))
FAMILIES = Pack("12 families", get_rule_set("happy-families"), (4,) * 12)


class Reference(NamedTuple):
    """A figure from a separate simulation of the same rules, of over a million games."""

    pack: Pack
    seats: int
    mean_moves: float
    deviation: float
    losses: tuple[float, ...] = ()

    def errors(self, summary: Summary) -> list[float]:
        """How far the mean, and each seat's losses, are from the reference, in standard errors."""
        return [
            (summary.mean_moves - self.mean_moves) / (self.deviation / sqrt(summary.games)),
            *(
                (found - expected) / share_error(expected, summary.games)
                for found, expected in zip(summary.shares.get("losses", ()), self.losses, strict=False)
            ),
        ]


REFERENCES = (
    Reference(PAIRS, 3, 23.202, 6.2, (0.3887, 0.3913, 0.2200)),
    Reference(PAIRS, 4, 37.536, 10.5, (0.1838, 0.1519, 0.3364, 0.3280)),
    Reference(PAIRS, 5, 55.307, 15.9, (0.2346, 0.1067, 0.2456, 0.2054, 0.2077)),
    Reference(BY_VALUE, 3, 17.968, 5.2, (0.4022, 0.2045, 0.3933)),
    Reference(BY_COLOUR, 3, 33.859, 7.5, (0.3965, 0.2120, 0.3915)),
    Reference(FAMILIES, 3, 99.43, 30.1),
    Reference(FAMILIES, 4, 165.06, 44.3),
)
# Part ones won against three deducers, over 200,000 games of the same separate simulation.
REFERENCE_STRENGTH: dict[Level, float] = {
    "random": 0.008,
    "forgetful": 0.013,
    "deducer": 0.25,
    "expert": 0.893,
}


def share_error(share: float, games: int) -> float:
    return sqrt(share * (1 - share) / games)
