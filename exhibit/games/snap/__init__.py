"""The rule set in which players turn cards onto piles, and race to call when two match."""

from typing import get_args

from exhibit.games.rule_set import DeskText, PackRules, RuleSet, Score, Statistics, Timing
from exhibit.games.snap import computer, pack, stock
from exhibit.games.snap.game import SEATS, Snap
from exhibit.games.snap.types import Action, View

_RULES = """\
Two to four play. Deal out the cards face down, and do not look at them. Take turns to turn one over, onto \
a pile of your own.

When the top cards of two piles match, the first to call “Snap!” takes both piles. If you call when nothing \
matches, give one card to each of the others.

If you have no cards to turn, turn your pile over. With no cards at all, you are out. The winner has every \
card, or the most when time is up."""

RULE_SET: RuleSet[Snap, View] = RuleSet(
    name="snap",
    actions=get_args(Action),
    seats=SEATS,
    allows_phones=False,  # the race would go to the best connection
    is_our_way=True,
    pack=PackRules(
        set_noun="set",
        sets_noun="sets",
        set_size=4,
        find_problems=pack.find_problems,
        choose_cards=pack.choose_cards,
        rate_sizes=pack.rate_sizes,
        describe_sizes=pack.describe_sizes,
        label_uneven_set=pack.label_uneven_set,
    ),
    desk=DeskText(
        name="Snap",
        summary="be the first to call when two cards match",
        introduction="players race to call when two cards match",
        tagline="Two the same? Be the first to snap!",
        rules=_RULES,
    ),
    statistics=Statistics(
        counted_action="turn", moves_noun="turns", scores=(Score("wins", "Won", Snap.list_winners),)
    ),
    deal=Snap.deal,
    opening_seat=1,
    choose_quick_sets=stock.choose_sets,
    count_dealt_cards=stock.count_cards,
    list_best_moves=computer.list_best_moves,
    timing=Timing(plan_computer_move=computer.plan_computer_move, plan_idle_move=computer.plan_turn),
)
