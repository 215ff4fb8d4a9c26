"""Making moves on the server, so that a browser need only play the turns that a test is about.

Nothing here knows a rule set: people's moves are chosen by the table's own computer player.
"""

from typing import NamedTuple

from exhibit.gallery.tables.model import Table
from exhibit.games.base import Move


class Turn(NamedTuple):
    table: Table  # before the move
    seat: int
    move: Move


def rehearse(table):
    """List the turns that the people at a table could take to finish its game. Nothing is stored."""
    turns = []
    while (seat := (game := table.replay()[0]).turn) is not None:
        move = table.deck.rule_set.choose_move(game.view(seat), table.level, f"rehearsal/{table.version}")
        turns.append(Turn(table, seat, move))
        table = table.play(table.seats[seat].holder, table.version, move)
    return turns


class Shortcut:
    """Moves a live table on through the table service. A screen must reload to be sure to see that."""

    def __init__(self, tables, token):
        self._tables, self._token = tables, token
        self._seen, self._stopped_at = set(), None

    def is_turn_of(self, token):
        table = self._read_table()
        return table.replay()[0].turn in table.held_by(self._tables.visit(token).holder)

    def skip_repeated_turns(self):
        """Play up to a seat's first turn, a new kind of move or the last turn. Return whether it moved."""
        table = self._read_table()
        if table.version == self._stopped_at:
            return False
        turns = rehearse(table)
        features = [{turn.seat, turn.move.action} for turn in turns]
        stop = next((n for n, each in enumerate(features) if each - self._seen), len(turns) - 1)
        self._seen |= features[stop]
        self._stopped_at = turns[stop].table.version
        self._play(turns[:stop])
        return stop > 0

    def _read_table(self):
        return self._tables.read(self._tables.visit(self._token)).table

    def _play(self, turns):
        access = self._tables.visit(self._token)
        for table, seat, move in turns:
            self._tables.play(access._replace(holder=table.seats[seat].holder), table.version, move)
