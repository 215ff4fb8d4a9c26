"""The rule set in which the cards lie face down, and players turn two at a time to find those that match."""

from typing import get_args

from exhibit.games.pairs import computer, hints, layout, pack
from exhibit.games.pairs.game import SEATS, Pairs
from exhibit.games.pairs.types import Action, View
from exhibit.games.rule_set import DeskText, PackRules, RuleSet, Score, Statistics

_RULES = """\
Pairs is a traditional memory game, for one to four players. Take two matching cards of each kind: six \
pairs make a quick game. Shuffle them, and lay them face down in rows.

On your turn, turn over two cards for everyone to see. If they are a pair, keep them and go again. If \
not, turn them back in their places, and the player on your left goes next.

Whoever has the most pairs wins. On your own, count your turns."""

RULE_SET: RuleSet[Pairs, View] = RuleSet(
    name="pairs",
    actions=get_args(Action),
    seats=SEATS,
    is_our_way=True,
    pack=PackRules(
        set_noun="pair",
        sets_noun="pairs",
        set_size=2,
        find_problems=pack.find_problems,
        choose_cards=pack.choose_cards,
        rate_sizes=pack.rate_sizes,
        describe_sizes=pack.describe_sizes,
        label_uneven_set=pack.label_uneven_set,
    ),
    desk=DeskText(
        name="memory",
        summary="turn over two face-down cards, and find those that match",
        introduction="the cards lie face down and are turned two at a time, which needs no reading",
        tagline="Turn over two cards. Find the pairs!",
        rules=_RULES,
    ),
    statistics=Statistics(
        counted_action="second-card", moves_noun="turns", scores=(Score("wins", "Won", Pairs.list_winners),)
    ),
    deal=Pairs.deal,
    opening_seat=0,
    choose_quick_sets=layout.keep_every_set,
    count_dealt_cards=layout.count_cards,
    list_best_moves=computer.list_best_moves,
    find_hint=hints.find_hint,
)
