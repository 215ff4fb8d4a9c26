"""Measured figures: collect, summarise and print them."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import TypeVar

from msgspec import Struct

Result = TypeVar("Result")

PER_SECOND = "a second"


class WrongAnswerError(Exception):
    """A benchmarked program gave a wrong result, so its timing must not be recorded."""


def require(condition: object, message: str) -> None:
    if not condition:
        raise WrongAnswerError(message)


class Figure(Struct, frozen=True):
    work: str
    unit: str
    ours: float
    peer: float | None = None

    @property
    def ratio(self) -> float | None:
        """How many times better the exhibit is than the peer, or None if there is no peer."""
        if self.peer is None:
            return None
        return self.ours / self.peer if self.unit == PER_SECOND else self.peer / self.ours


def percentile(values: Iterable[float], percent: int) -> float:
    """Return the nearest-rank percentile, which is always one of the values."""
    ordered = sorted(values)
    return ordered[ceil(len(ordered) * percent / 100) - 1]


def run_alternately(sides: Sequence[Callable[[int], Result]], rounds: int) -> list[list[Result]]:
    """Run each side once a round, rotating which goes first. Return each side's results."""
    results: list[list[Result]] = [[] for _ in sides]
    for number in range(rounds):
        for turn in range(len(sides)):
            side = (number + turn) % len(sides)
            results[side].append(sides[side](number))
    return results


def format_table(figures: Iterable[Figure]) -> str:
    rows = [("Work", "Exhibit", "Peer", "Ratio"), ("---",) * 4, *map(_format_cells, figures)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _format_cells(figure: Figure) -> tuple[str, ...]:
    def format_amount(value: float | None) -> str:
        return "" if value is None else f"{_format_number(value)} {figure.unit}".strip()

    return (
        figure.work,
        format_amount(figure.ours),
        format_amount(figure.peer),
        "" if figure.ratio is None else f"{_format_number(figure.ratio)}x",
    )


def _format_number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
