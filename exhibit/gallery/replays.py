"""Playing a game again from its deal. Recent games carry on from where they last stood."""

from functools import lru_cache
from typing import NamedTuple

from exhibit.games import rule_sets
from exhibit.games.play import Event, Game, Move
from exhibit.games.rule_sets import RuleSet

_GAMES_REMEMBERED = 256


class Deal(NamedTuple):
    rule_set: RuleSet
    sets: tuple[int, ...]
    seats: int
    seed: str
    counters: int
    stake: int


class Position(NamedTuple):
    moves: tuple[Move, ...]
    game: Game
    events: tuple[list[Event], ...]  # those of the deal, and then of each move


class _Progress:
    """A position is never altered, so threads can share it, and it does no harm if one overtakes another."""

    def __init__(self, deal: Deal) -> None:
        game, events = rule_sets.deal(
            deal.rule_set, deal.sets, deal.seats, deal.seed, counters=deal.counters, stake=deal.stake
        )
        self.first = self.latest = Position((), game, (events,))


_progress = lru_cache(_GAMES_REMEMBERED)(_Progress)


def position_after(deal: Deal, moves: tuple[Move, ...]) -> Position:
    progress = _progress(deal)
    position = progress.latest
    if moves[: len(position.moves)] != position.moves:
        position = progress.first
    game, events = position.game, list(position.events)
    for move in moves[len(position.moves) :]:
        game, caused = game.apply(move)
        events.append(caused)
    progress.latest = position = Position(moves, game, tuple(events))
    return position
