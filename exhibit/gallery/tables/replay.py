"""Replays a game from its deal and its moves, caching the latest position of recent games."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from exhibit.games.base import Event, Game, Move, Options
from exhibit.games.registry import get_rule_set

_MAX_CACHED_GAMES = 256


class Deal(NamedTuple):
    rule_set: str
    sets: tuple[int, ...]
    seats: int
    seed: str
    options: Options


class Position(NamedTuple):
    moves: tuple[Move[str], ...]
    game: Game
    events: tuple[Sequence[Event[str]], ...]  # those of the deal, and then of each move


class _Progress:
    """A game's first and latest positions. Positions are immutable, so threads need no lock."""

    def __init__(self, deal: Deal) -> None:
        game, events = get_rule_set(deal.rule_set).deal(deal.sets, deal.seats, deal.seed, deal.options)
        self.first = self.latest = Position((), game, (events,))


_progress = lru_cache(_MAX_CACHED_GAMES)(_Progress)


def replay_moves(deal: Deal, moves: tuple[Move[str], ...]) -> Position:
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
