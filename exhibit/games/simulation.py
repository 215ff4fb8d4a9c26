"""Plays games between computer players, through the same engines and views as a visitor's game."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec import Struct

from exhibit.games.base import Game, Level, Move
from exhibit.games.rule_set import AnyRuleSet


class Result(Struct, frozen=True):
    """How one game ended."""

    moves: int
    scorers: dict[str, list[int]]  # by the key of each of the rule set's scores: the players who share it
    is_called_off: bool = False


class Summary(Struct, frozen=True, kw_only=True):
    games: int
    called_off: int
    mean_moves: float
    shares: dict[str, list[float]]  # by score's key: each player's share of all the games, from 0 to 1


def play_to_end(
    rule_set: AnyRuleSet, game: Game, levels: Sequence[Level], seed: str
) -> Iterator[tuple[Move[str], Game]]:
    """Yield each move to the end of the game, with the position that it leads to. `levels` is by seat."""
    played = 0
    while (seat := game.turn) is not None:
        move_seed = f"{seed}/computer/{played}"
        timed = rule_set.timing and rule_set.timing.find_next_move(
            [game.view(each) for each in range(len(levels))], levels, (), move_seed
        )
        move = timed.move if timed else rule_set.choose_move(game.view(seat), levels[seat], move_seed)
        game, _ = game.apply(move)
        played += 1
        yield move, game


def play_games(
    rule_set: AnyRuleSet,
    deal: Callable[[str], Game],
    players: Sequence[Level],
    games: int,
    seed: str,
    *,
    rotate: bool = False,
) -> Iterator[Result]:
    """Play games, each dealt from a seed of its own. A result names players by their index in `players`.

    The first player deals. With `rotate`, everyone moves one seat to the left after each game.
    """
    seats, statistics = len(players), rule_set.statistics
    for number in range(games):
        shift = number if rotate else 0
        player_at = [(seat - shift) % seats for seat in range(seats)]
        levels, game_seed = [players[player] for player in player_at], f"{seed}/{number}"
        last, moves = deal(game_seed), 0
        for move, position in play_to_end(rule_set, last, levels, game_seed):
            moves += move.action == statistics.counted_action
            last = position
        assert last.outcome is not None
        scorers = {
            each.key: [player_at[seat] for seat in each.find_seats(last)] for each in statistics.scores
        }
        yield Result(moves, scorers, last.outcome.is_called_off)


def summarise(results: Iterable[Result], players: int) -> Summary:
    """Total the results. Players who tie for a score split its point."""
    games = moves = called_off = 0
    points: dict[str, list[float]] = {}
    for result in results:
        games += 1
        moves += result.moves
        called_off += result.is_called_off
        for key, scorers in result.scorers.items():
            by_player = points.setdefault(key, [0.0] * players)
            for player in scorers:
                by_player[player] += 1 / len(scorers)
    shares = {key: [total / games for total in by_player] for key, by_player in points.items()}
    return Summary(games=games, called_off=called_off, mean_moves=moves / games, shares=shares)
