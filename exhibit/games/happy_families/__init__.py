"""The rule set in which players ask each other for cards, and then for whole families."""

from typing import get_args

from exhibit.games.happy_families import computer, hints, pack, quick
from exhibit.games.happy_families.game import HappyFamilies
from exhibit.games.happy_families.types import Action, View
from exhibit.games.rule_set import DeskText, PackRules, RuleSet, Score, SetSizes, Statistics

RULE_SET: RuleSet[HappyFamilies, View] = RuleSet(
    name="happy-families",
    actions=get_args(Action),
    seats=range(3, 7),
    features=("counters", "mixed-sizes"),
    pack=PackRules(
        set_noun="family",
        sets_noun="families",
        set_size=pack.TRADITIONAL_SIZE,
        set_sizes=SetSizes(pack.FAMILY_SIZES, pack.find_usual_size, pack.find_mixed_problems),
        find_problems=pack.find_problems,
        choose_cards=pack.choose_cards,
        rate_sizes=pack.rate_sizes,
        describe_sizes=pack.describe_sizes,
        label_uneven_set=pack.label_uneven_set,
        suggests_listing_lost_cards=True,
    ),
    desk=DeskText(
        name="families",
        summary="ask each other for cards, and collect sets of three to six",
        introduction="players ask each other for cards and collect sets of three to six",
        tagline="Ask for cards. Collect whole families!",
    ),
    statistics=Statistics(
        counted_action="ask",
        moves_noun="asks in part one",
        scores=(
            Score("wins", "Won part one", lambda game: game.first_winners),
            Score("whole_game_wins", "Won the game", HappyFamilies.list_winners),
        ),
    ),
    deal=HappyFamilies.deal,
    opening_seat=1,
    choose_quick_sets=quick.choose_sets,
    has_quick_rules=quick.is_race,
    list_best_moves=computer.list_best_moves,
    find_hint=hints.find_hint,
)
