"""The declaration of a rule set: everything that the rest of the program may know about a game's rules."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from exhibit.games.base import Event, Game, Hint, Level, Move, Options, Outcome, TimedMove, View
from exhibit.games.card_set import CardSet, Clues
from exhibit.games.rng import pick, shuffle

GameT = TypeVar("GameT", bound=Game)
ViewT = TypeVar("ViewT", bound=View[Any, Any])

# "counters" is the record's counters and stake. "odd-card" is a card with no partner, and its name.
# "mixed-sizes" is the record's `mixed_sizes`, and goes with `PackRules.set_sizes`.
Feature = Literal["counters", "odd-card", "mixed-sizes"]


@dataclass(frozen=True)
class SetSizes:
    """For rules whose sets may be of several sizes. A pack's must all be alike, unless its game says not."""

    allowed: range
    find_usual: Callable[[Sequence[int]], int]  # from the sizes of a pack's sets
    # Replaces `PackRules.find_problems` in a game that has `mixed_sizes`.
    find_mixed_problems: Callable[[Sequence[CardSet[Any]]], list[str]]


@dataclass(frozen=True, kw_only=True)
class PackRules:
    """What a rule set needs of a pack. Sentences are in English, for curators."""

    set_noun: str
    sets_noun: str
    set_size: int  # how many tapped cards the desk makes into one set
    set_sizes: SetSizes | None = None
    # A sentence for each reason why these sets cannot be dealt.
    find_problems: Callable[[Sequence[CardSet[Any]]], list[str]]
    # The cards to keep so that they can be dealt, in groups. If there are too many, the last are dropped.
    choose_cards: Callable[[Sequence[CardSet[Any]], Clues], list[list[Any]]]
    # From the sizes of the sets: roughly how many cards suit these rules, or None not to suggest them.
    rate_sizes: Callable[[Sequence[int]], float | None]
    # From the sizes of a playable pack's sets: a phrase such as "six pairs and one left over".
    describe_sizes: Callable[[Sequence[int]], str]
    # From the size of one set: a short label if it is uneven, or else "".
    label_uneven_set: Callable[[int], str]
    suggests_listing_lost_cards: bool = False  # as a way to make up a set that is too small


@dataclass(frozen=True, kw_only=True)
class DeskText:
    """How the desk offers a rule set to curators, in English."""

    name: str  # completes "Make a game of ..."
    summary: str  # follows the name, among the choices for "How it is played"
    introduction: str  # completes "In a game of <name>, ..."
    tagline: str  # a new game's
    rules: str = ""  # a new game's, if the rule set `is_our_way`


@dataclass(frozen=True)
class Score(Generic[GameT]):
    """A column of `exhibit simulate`: the share of games in which each player had some result."""

    key: str  # in the JSON
    heading: str
    find_seats: Callable[[GameT], Sequence[int]]  # in a finished game; several seats share the point


@dataclass(frozen=True, kw_only=True)
class Statistics(Generic[GameT]):
    """What a simulation measures."""

    counted_action: str  # a game's length is the number of these moves
    moves_noun: str  # completes "Mean ..."
    scores: tuple[Score[GameT], ...]


@dataclass(frozen=True, kw_only=True)
class Timing(Generic[ViewT]):
    """How a game is played against the clock. One screen keeps the time, so nothing is secret from a seat."""

    # (view, level, seed) to what a computer means to do, and how soon.
    plan_computer_move: Callable[[ViewT, Level, str], TimedMove | None]
    # (view, the table's level) to what is done for a person who does nothing, and how soon.
    plan_idle_move: Callable[[ViewT, Level], TimedMove | None]

    def find_next_move(
        self, views: Sequence[ViewT], levels: Sequence[Level], people: Container[int], seed: str
    ) -> TimedMove | None:
        """Return the earliest of all the seats' plans. `views` and `levels` are by seat."""
        plans = (
            self.plan_idle_move(view, level)
            if seat in people
            else self.plan_computer_move(view, level, f"{seed}/{seat}")
            for seat, (view, level) in enumerate(zip(views, levels, strict=True))
        )
        return min(shuffle(filter(None, plans), f"{seed}/tie"), key=lambda plan: plan.delay_ms, default=None)


@dataclass(frozen=True, kw_only=True)
class RuleSet(Generic[GameT, ViewT]):
    name: str  # stored in games' records, so it must never change
    actions: tuple[str, ...]  # of its moves
    seats: range  # how many a table may have, from 1 to 6. The set-up screen starts at the fewest.
    allows_phones: bool = True  # if not, all its players share one screen, at the kiosk or online
    # It is offered as "our way to play": its games print and show their own rules, never their packs'.
    is_our_way: bool = False
    features: tuple[Feature, ...] = ()
    pack: PackRules
    desk: DeskText
    statistics: Statistics[GameT]
    # (sets, seats, seed, options) to the first position and the deal's events. `sets` has each card's set
    # number, and sets are numbered in the pack's order. Raise UnplayableError for too many or too few
    # seats: `exhibit simulate` may ask for any number from 2.
    deal: Callable[[Sequence[int], int, str, Options], tuple[GameT, Sequence[Event[str]]]]
    opening_seat: int  # moves first, unless the deal puts someone out. A Quick game seats the visitor there.
    # From (cards, seats): whether that seat does no worse than its share. If not, the dealer is by lot.
    is_opening_fair: Callable[[int, int], bool] = lambda _cards, _seats: True
    # (sets, seats, seed) to the numbers of the sets that a Quick game keeps, in order.
    choose_quick_sets: Callable[[Sequence[int], int, str], list[int]]
    # (sets, is_quick) to the number of cards in play, if the deal does not use each card once.
    count_dealt_cards: Callable[[Sequence[int], bool], int] = lambda sets, _is_quick: len(sets)
    # From the number of seats: whether `Options.is_quick` ends a game sooner, even with the same cards.
    has_quick_rules: Callable[[int], bool] = lambda _seats: False
    # The moves that a computer player of this level thinks equally good. By default, any legal move.
    list_best_moves: Callable[[ViewT, Level], Sequence[Move[str]]] = lambda view, _level: view.moves
    find_hint: Callable[[ViewT], Hint | None] = lambda _view: None
    timing: Timing[ViewT] | None = None  # if so, `allows_phones` must be false

    def choose_move(self, view: ViewT, level: Level, seed: str) -> Move[str]:
        """Choose a computer player's move. The same view, level and seed give the same move."""
        return pick(self.list_best_moves(view, level), seed)


AnyRuleSet = RuleSet[Game, View[str, Outcome]]
