"""Measure the games and the computer players: `python -m tools.benchmark_games [SECTION]...`.

Times are processor time, so that other work on the machine disturbs them less.
"""

import argparse
import platform
import time
from collections.abc import Callable, Sequence
from math import sqrt
from statistics import fmean, median, quantiles
from typing import NamedTuple

from exhibit.games.base import LEVELS, Game, Level, Options
from exhibit.games.registry import get_rule_set
from exhibit.games.rule_set import AnyRuleSet
from exhibit.games.simulation import Summary, play_games, play_to_end, summarise

KIOSK_SEATS = (3, 4, 5, 6)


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


def _share(share: float, games: int) -> str:
    return f"{share:.1%} ± {100 * share_error(share, games):.1f}"


def speed() -> None:
    for pack, games in ((PAIRS, 10_000), (FAMILIES, 1000)):
        start = time.process_time()
        pack.simulate(["random"] * 4, games)
        print(f"{pack.name}, {games:,} random games at 4 seats: {time.process_time() - start:.1f} s")
    for seats in KIOSK_SEATS:
        times = [spent for number in range(200) for spent in _expert_thinking_times(seats, str(number))]
        print(
            f"Expert at {seats} seats, {len(times):,} asks: median {median(times):.2f} ms,"
            f" 99th percentile {quantiles(times, n=100)[-1]:.2f} ms, longest {max(times):.2f} ms"
        )


def _expert_thinking_times(seats: int, seed: str) -> list[float]:
    """Milliseconds for each ask in part one, which is all that an expert thinks about."""
    game, times = FAMILIES.deal(seats, seed), list[float]()
    while game.turn is not None:
        start = time.process_time()
        move = FAMILIES.rule_set.choose_move(game.view(game.turn), "expert", f"{seed}/{len(times)}")
        if move.action == "ask":
            times.append(1000 * (time.process_time() - start))
        elif move.action == "ask-family":
            break
        game, _ = game.apply(move)
    return times


def agreement() -> None:
    for reference in REFERENCES:
        games = 20_000 if reference.losses else 4000
        summary = reference.pack.simulate(["random"] * reference.seats, games)
        print(
            f"{reference.pack.name}, {reference.seats} seats, {games:,} games:"
            f" mean moves {summary.mean_moves:.2f} (reference {reference.mean_moves:.2f});"
            f" largest gap {max(map(abs, reference.errors(summary))):.1f} standard errors"
        )
        if reference.losses:
            pairs = zip(summary.shares["losses"], reference.losses, strict=True)
            print("    lost:", ", ".join(f"{found:.1%} ({expected:.1%})" for found, expected in pairs))


def strength() -> None:
    for level in LEVELS:
        games = 6000 if level == "expert" else 2000
        summary = FAMILIES.simulate([level, "deducer", "deducer", "deducer"], games, rotate=True)
        print(
            f"{level} against three deducers, {games:,} games:"
            f" part one {_share(summary.shares['wins'][0], games)}"
            f" (reference {REFERENCE_STRENGTH[level]:.1%}),"
            f" whole game {_share(summary.shares['whole_game_wins'][0], games)}"
        )


def beginner() -> None:
    """A forgetful player in a Quick game against forgetful opponents."""
    for seats in KIOSK_SEATS:
        games = 30_000 if seats == 3 else 10_000
        summary = FAMILIES.simulate(["forgetful"] * seats, games, quick=True)
        seat = FAMILIES.rule_set.opening_seat
        print(
            f"{FAMILIES.name}, {seats} seats, {games:,} games:"
            f" wins part one {_share(summary.shares['wins'][seat], games)},"
            f" whole game {_share(summary.shares['whole_game_wins'][seat], games)} (fair {1 / seats:.1%})"
        )
    for seats in KIOSK_SEATS:
        games = 10_000
        summary = PAIRS.simulate(["forgetful"] * seats, games, quick=True)
        losses, cards = summary.shares["losses"], len(PAIRS.deal(seats, "", quick=True).view(0).sets)
        opens = PAIRS.rule_set.is_opening_fair(cards, seats)
        lost = _share(losses[PAIRS.rule_set.opening_seat], games) if opens else f"{fmean(losses):.1%}"
        print(
            f"{PAIRS.name}, {seats} seats, {games:,} games:"
            f" loses {lost} (fair {1 / seats:.1%}), seated {'to open' if opens else 'by lot'}"
        )


def length() -> None:
    """Draws, or asks in both parts, between forgetful players."""
    for pack in (FAMILIES, PAIRS, BY_VALUE, BY_COLOUR):
        for seats in KIOSK_SEATS:
            cards = len(pack.deal(seats, "", quick=True).view(0).sets)
            quick, full = (_lengths(pack, seats, quick=quick) for quick in (True, False))
            print(
                f"{pack.name}, {seats} seats: Quick has {cards} cards, mean {fmean(quick):.1f},"
                f" median {median(quick):.0f}; Full mean {fmean(full):.1f}, median {median(full):.0f}"
            )


def _lengths(pack: Pack, seats: int, *, quick: bool) -> list[int]:
    levels: list[Level] = ["forgetful"] * seats
    return [
        sum(
            move.action not in ("give", "refuse")
            for move, _ in play_to_end(pack.rule_set, pack.deal(seats, seed, quick=quick), levels, seed)
        )
        for seed in map(str, range(1000))
    ]


SECTIONS: dict[str, Callable[[], None]] = {
    section.__name__: section for section in (speed, agreement, strength, beginner, length)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"from {', '.join(SECTIONS)}")
    names = parser.parse_args().sections or list(SECTIONS)
    if unknown := set(names) - set(SECTIONS):
        parser.error(f"there is no section called {min(unknown)}")
    print(f"Python {platform.python_version()} on {platform.machine()}. ± is one standard error, in points.")
    for name in names:
        print(f"\n{name.capitalize()}")
        SECTIONS[name]()


if __name__ == "__main__":
    main()
