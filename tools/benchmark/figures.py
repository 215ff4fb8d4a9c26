"""Measured figures: collect, summarise and print them."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import ceil
from typing import TypeVar

from msgspec import Struct

Result = TypeVar("Result")

PER_SECOND = "a second"


class WrongAnswerError(Exception):
    """The speed of a wrong answer means nothing."""


def require(is_right: object, otherwise: str) -> None:
    if not is_right:
        raise WrongAnswerError(otherwise)


class Figure(Struct, frozen=True):
    work: str
    unit: str
    ours: float
    peer: float | None = None

    @property
    def cost(self) -> float:
        return 1 / self.ours if self.unit == PER_SECOND else self.ours

    @property
    def ratio(self) -> float | None:
        """Above 1, the exhibit is the better."""
        if self.peer is None:
            return None
        return self.ours / self.peer if self.unit == PER_SECOND else self.peer / self.ours


def percentile(values: Iterable[float], percent: int) -> float:
    """By nearest rank, so it is always a value that was measured."""
    ordered = sorted(values)
    return ordered[ceil(len(ordered) * percent / 100) - 1]


def dropped_share(runs: Iterable[Sequence[float]]) -> float:
    """The share of a 60 Hz screen's frames that were missed, from the milliseconds of those that were not."""
    steps = [max(1, round((later - earlier) * 60 / 1000)) for run in runs for earlier, later in pairwise(run)]
    return 1 - len(steps) / sum(steps)


def in_turns(sides: Sequence[Callable[[int], Result]], rounds: int) -> list[list[Result]]:
    """Each side's result for each round. A different side goes first each time."""
    results: list[list[Result]] = [[] for _ in sides]
    for number in range(rounds):
        for turn in range(len(sides)):
            side = (number + turn) % len(sides)
            results[side].append(sides[side](number))
    return results


def growth(smaller: Iterable[Figure], larger: Iterable[Figure]) -> list[Figure]:
    """What ten times the data multiplies each cost by."""
    costs = {each.work: each.cost for each in smaller if each.cost}
    return [Figure(each.work, "times", each.cost / costs[each.work]) for each in larger if each.work in costs]


def as_table(figures: Iterable[Figure]) -> str:
    rows = [("Work", "Exhibit", "Peer", "Ratio"), ("---",) * 4, *map(_cells, figures)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _cells(figure: Figure) -> tuple[str, ...]:
    def amount(value: float | None) -> str:
        return "" if value is None else f"{_rounded(value)} {figure.unit}".strip()

    return (
        figure.work,
        amount(figure.ours),
        amount(figure.peer),
        "" if figure.ratio is None else f"{_rounded(figure.ratio)}x",
    )


def _rounded(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
