"""The rule set in which players draw cards from each other, and one is left with the odd card."""

from typing import get_args

from exhibit.games.old_maid import pack, quick
from exhibit.games.old_maid.game import OldMaid
from exhibit.games.old_maid.types import Action, View
from exhibit.games.rule_set import DeskText, PackRules, RuleSet, Score, Statistics

RULE_SET: RuleSet[OldMaid, View] = RuleSet(
    name="old-maid",
    actions=get_args(Action),
    seats=range(3, 7),
    features=("odd-card",),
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
        name="pairs",
        summary="take cards from each other, and avoid the odd one",
        introduction="players take cards unseen and avoid the one with no partner",
        tagline="Make pairs. Don’t be left with the odd card!",
    ),
    statistics=Statistics(
        counted_action="draw", moves_noun="draws", scores=(Score("losses", "Lost", OldMaid.list_losers),)
    ),
    deal=OldMaid.deal,
    opening_seat=quick.OPENING_SEAT,
    is_opening_fair=quick.is_opening_fair,
    choose_quick_sets=quick.choose_sets,
)
