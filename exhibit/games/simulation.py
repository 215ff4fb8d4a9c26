"""Games between computer players, through the same engines and views as a visitor's game."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec import Struct

from exhibit.games.computer import Level, choose_move
from exhibit.games.play import Game, Move


class Result(Struct, frozen=True):
    """How one game ended. A game that was called off names nobody."""

    moves: int  # draws, or asks in part one
    loser: int | None
    first_winners: tuple[int, ...]
    winner: int | None


class Summary(Struct, frozen=True, kw_only=True):
    """Each list holds shares of all the games, from 0 to 1, in the order of the players."""

    games: int
    called_off: int
    mean_moves: float
    losses: list[float]
    wins: list[float]  # of part one, with ties split
    whole_game_wins: list[float]


def play_out(game: Game, levels: Sequence[Level], seed: str) -> Iterator[tuple[Move, Game]]:
    """Each move to the end of the game, with the position that it leads to. `levels` is by seat."""
    played = 0
    while (seat := game.turn) is not None:
        move = choose_move(game.view(seat), levels[seat], f"{seed}/computer/{played}")
        game, _ = game.apply(move)
        played += 1
        yield move, game


def results(
    deal: Callable[[str], Game], players: Sequence[Level], games: int, seed: str, *, rotate: bool = False
) -> Iterator[Result]:
    """Play games, each dealt from a seed of its own. A result names players by their place in `players`.

    The first player deals. With `rotate`, everyone moves one seat to the left after each game.
    """
    seats = len(players)
    for number in range(games):
        shift = number if rotate else 0
        player_at = [(seat - shift) % seats for seat in range(seats)]
        yield _result(deal, players, player_at, f"{seed}/{number}")


def _result(deal: Callable[[str], Game], players: Sequence[Level], player_at: list[int], seed: str) -> Result:
    last = deal(seed)
    moves = 0
    for move, position in play_out(last, [players[player] for player in player_at], seed):
        moves += move.action in ("draw", "ask")
        last = position
    outcome = last.outcome
    assert outcome is not None
    return Result(
        moves,
        loser=None if outcome.loser is None else player_at[outcome.loser],
        first_winners=tuple(player_at[seat] for seat in last.view(0).first_winners),
        winner=None if outcome.winner is None else player_at[outcome.winner],
    )


def summarise(played: Iterable[Result], players: int) -> Summary:
    games = moves = called_off = 0
    losses, wins, whole_game_wins = [0.0] * players, [0.0] * players, [0.0] * players
    for result in played:
        games += 1
        moves += result.moves
        for player in result.first_winners:
            wins[player] += 1 / len(result.first_winners)
        if result.loser is not None:
            losses[result.loser] += 1
        elif result.winner is not None:
            whole_game_wins[result.winner] += 1
        else:
            called_off += 1
    return Summary(
        games=games,
        called_off=called_off,
        mean_moves=moves / games,
        losses=[count / games for count in losses],
        wins=[count / games for count in wins],
        whole_game_wins=[count / games for count in whole_game_wins],
    )
