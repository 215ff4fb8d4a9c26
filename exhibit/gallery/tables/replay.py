"""Replays a game from its deal and its moves, caching the latest position of recent games."""

from functools import lru_cache
from typing import NamedTuple

from exhibit.games import rule_sets
from exhibit.games.play import Event, Game, Move
from exhibit.games.rule_sets import RuleSet

_MAX_CACHED_GAMES = 256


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
    """A game's first and latest positions. Positions are immutable, so threads need no lock."""

    def __init__(self, deal: Deal) -> None:
        game, events = rule_sets.deal(
            deal.rule_set, deal.sets, deal.seats, deal.seed, counters=deal.counters, stake=deal.stake
        )
        self.first = self.latest = Position((), game, (events,))


_progress = lru_cache(_MAX_CACHED_GAMES)(_Progress)


def replay_moves(deal: Deal, moves: tuple[Move, ...]) -> Position:
    """Return the position after `moves`. Raises IllegalMoveError if the rules forbid one of them."""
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
