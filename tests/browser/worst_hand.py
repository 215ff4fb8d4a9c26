"""The largest hand that a visitor can be made to hold."""

from exhibit.gallery.tables.model import HOST
from exhibit.gallery.tables.set_up import SetUp, create_table
from exhibit.games.base import Move

FULL_GAME = SetUp("happy-families", quick=False)
_FOUND = []  # the search is slow


def find_widest_deal(decks):
    """A seed that gives the visitor the first turn and a card of every family."""
    if _FOUND:
        return _FOUND[0]

    def is_widest(seed):
        table = create_table(decks["happy-families"], FULL_GAME, seed)
        game, _ = table.replay()
        return table.held_by(HOST) == [1] and len({game.sets[card] for card in game.hands[1]}) == 12

    _FOUND.append(next(filter(is_widest, map(str, range(20_000)))))
    return _FOUND[0]


def gather(tables, token, cards):
    """Ask with perfect knowledge, completing no family, until the visitor holds this many cards."""
    while True:
        table = tables.read(tables.visit(token)).table
        game, _ = table.replay()
        if len(game.hands[1]) == cards:
            return game
        held = [game.sets[card] for card in game.hands[1]]
        sure = (Move("ask", card, seat) for seat in (0, 2) for card in game.hands[seat])
        tables.play(
            tables.visit(token), table.version, next(m for m in sure if held.count(game.sets[m.item]) < 3)
        )


def sit_at(visitor, kiosk, token):
    visitor.sit_down(kiosk, token).wait_for_turn()
