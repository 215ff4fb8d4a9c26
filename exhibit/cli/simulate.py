"""`exhibit simulate`."""

import json
import sys
from collections.abc import Sequence
from contextlib import closing

import click

from exhibit.catalogue.store import Catalogue
from exhibit.cli.options import data_option
from exhibit.data_folder import DataFolder
from exhibit.desk.seed import loader
from exhibit.errors import ExhibitError
from exhibit.gallery.deck import Deck, list_playable_games
from exhibit.gallery.tables.set_up import make_quick_deck
from exhibit.games.base import LEVELS, Game, Level, Options
from exhibit.games.registry import RULE_SETS
from exhibit.games.simulation import Summary, play_games, summarise

_DEFAULT_SEATS = 4
_MAX_GAMES = 1_000_000
# The seed data has a game named after each of these rule sets.
_EXAMPLES = " or ".join(list(RULE_SETS)[:2])
_HELP = f"""Have computer players play GAME many times, and show who won or lost.

GAME is a published game, such as {_EXAMPLES}. It is played in full, unless you give --quick.
"""


@click.command(help=_HELP)
@click.argument("game")
@click.option(
    "--seats",
    type=int,
    metavar="N",
    help=f"As many as its rules allow. Default: one for each of --players, or {_DEFAULT_SEATS}.",
)
@click.option("--games", default=1000, show_default=True, metavar="N", help=f"From 1 to {_MAX_GAMES:,}.")
@click.option("--seed", default=0, show_default=True, metavar="N", help="The same seed plays the same games.")
@click.option(
    "--players",
    metavar="LEVEL,LEVEL,...",
    help=f"One level for each seat, from {', '.join(LEVELS)}. They change seats after every game. "
    "Default: everyone plays at random and stays put.",
)
@click.option("--quick", is_flag=True, help="Play the Quick game.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
@data_option
def simulate(
    game: str,
    seats: int | None,
    games: int,
    seed: int,
    players: str | None,
    quick: bool,
    as_json: bool,
    data: DataFolder,
) -> None:
    if not 1 <= games <= _MAX_GAMES:
        raise ExhibitError(f"--games must be from 1 to {_MAX_GAMES:,}, not {games:,}.")
    player_levels = [] if players is None else [_parse_level(name) for name in players.split(",")]
    if seats is None:
        seats = len(player_levels) or _DEFAULT_SEATS
    if player_levels and len(player_levels) != seats:
        raise ExhibitError(
            f"--players needs one level for each of the {seats} seats, not {len(player_levels)}."
        )
    deck = _load_published_deck(data, game)
    record, sets, rule_set = deck.game, deck.sets, deck.rule_set
    min_seats = min(2, rule_set.seats.start)  # a simulation may seat fewer than a table, or more
    if not min_seats <= seats <= len(sets):
        raise ExhibitError(f"{record.title} can seat from {min_seats} to {len(sets)} players, not {seats}.")
    levels: Sequence[Level] = player_levels or ["random"] * seats

    def deal(seed: str) -> Game:
        dealt = make_quick_deck(deck, len(levels), seed).sets if quick else sets
        return rule_set.deal(dealt, len(levels), seed, Options(record.counters, record.stake, quick))[0]

    with click.progressbar(
        play_games(rule_set, deal, levels, games, str(seed), rotate=bool(player_levels)),
        length=games,
        label="Playing",
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
        update_min_steps=1 + games // 1000,
    ) as played:
        summary = summarise(played, seats)
    click.echo(_format_json(summary) if as_json else _format_table(deck, summary, seats, player_levels))


def _parse_level(name: str) -> Level:
    for level in LEVELS:
        if level == name.strip():
            return level
    raise ExhibitError(f"There is no level called “{name.strip()}”: choose from {', '.join(LEVELS)}.")


def _load_published_deck(data: DataFolder, slug: str) -> Deck:
    if sys.stderr.isatty() and not data.catalogue.exists():
        click.echo("Filling the catalogue for the first time…", err=True)
    loader.prepare_data_folder(data)
    with closing(Catalogue(data.catalogue)) as catalogue:
        # No slug has a character that cannot be printed, and SQLite refuses some of those.
        if slug.isprintable() and (found := list_playable_games(catalogue, "web", slug=slug)):
            return found[0].deck
        slugs = [playable.deck.game.slug for playable in list_playable_games(catalogue, "web")]
    choice = f"choose from {', '.join(slugs)}" if slugs else "none is published"
    raise ExhibitError(f"There is no game called “{slug}”: {choice}.")


def _format_json(summary: Summary) -> str:
    return json.dumps(
        {
            "games": summary.games,
            "mean_moves": summary.mean_moves,
            **summary.shares,
            "called_off": summary.called_off,
        }
    )


def _format_table(deck: Deck, summary: Summary, seats: int, player_levels: Sequence[str]) -> str:
    statistics = deck.rule_set.statistics
    columns = {score.heading: summary.shares[score.key] for score in statistics.scores}
    players = player_levels or ["0 (dealer)", *map(str, range(1, seats))]
    return "\n".join(
        [
            deck.game.title,
            f"Games: {summary.games:,} ({summary.called_off:,} called off)",
            f"Mean {statistics.moves_noun}: {summary.mean_moves:.1f}",
            "",
            f"{'Player' if player_levels else 'Seat':10}" + "".join(f"{heading:>14}" for heading in columns),
            *(
                f"{player:10}" + "".join(f"{shares[place]:>14.1%}" for shares in columns.values())
                for place, player in enumerate(players)
            ),
        ]
    )
