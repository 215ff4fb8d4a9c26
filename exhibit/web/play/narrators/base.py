"""The base class of the narrators."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from exhibit.gallery.tables.model import Table
from exhibit.games.base import Cards, Event, Hint, Outcome, View
from exhibit.games.hands import HandView
from exhibit.web.i18n import localization
from exhibit.web.i18n.language import gettext as _
from exhibit.web.i18n.language import join_names
from exhibit.web.play.serializers.packs import Json, format_set_name

EventT = TypeVar("EventT", bound=Event[Any])
ViewT = TypeVar("ViewT", bound=View[Any, Any])
OutcomeT = TypeVar("OutcomeT", bound=Outcome)


class Narrator(ABC, Generic[EventT, ViewT, OutcomeT]):
    """Describes one table's game to one viewer, in the request's language."""

    # The events that begin a player's move. A recap starts from the viewer's latest one.
    move_codes: ClassVar[tuple[str, ...]]
    # The events in which `seat` makes a set of `cards`. The table shows its line, and the ending its cards.
    set_codes: ClassVar[tuple[str, ...]] = ()

    def __init__(self, table: Table, you: int | None) -> None:
        self.deck = localization.translate_deck(table.deck)
        self.names = [get_character_name(seat.character) for seat in table.seats]
        self.you = you  # the viewer's seat, or None for an onlooker

    @staticmethod
    @abstractmethod
    def get_messages() -> dict[str, str]:
        """Return the messages that only this rule set's script uses. It fills in each {placeholder}."""

    @abstractmethod
    def describe_event(self, event: EventT) -> str: ...

    @abstractmethod
    def get_turn_prompt(self, view: ViewT) -> str:
        """Tell a player who can move what to do, in one short line."""

    @abstractmethod
    def get_headline(self, outcome: OutcomeT) -> str:
        """Say who won or lost a game that was not called off, in one short line. See `describe_win`."""

    @abstractmethod
    def list_closing_lines(self, view: ViewT, outcome: OutcomeT) -> list[str]:
        """Return the lines that go under the headline."""

    @abstractmethod
    def serialize_view(self, view: ViewT) -> Json:
        """Return the parts of the view that the script needs, besides `turn` and `moves`."""

    @abstractmethod
    def serialize_outcome(self, outcome: OutcomeT) -> Json:
        """Return the seat of the `winner` or `loser`, or a list of `winners`. Alone, to finish is to win."""

    def get_speech(self, _event: EventT, /) -> str | None:
        """Return the text of the player's speech bubble, if there is one."""
        return None

    def explain_hint(self, _hint: Hint, /) -> str:
        """Give the reason for a hint, if the rule set's hints have reasons."""
        return ""

    def describe_deal(self, dealer: int) -> str:
        if dealer == self.you:
            return _("You deal the cards.")
        return _("%(name)s deals the cards.", name=self.names[dealer])

    def describe_win(self, winners: Sequence[int]) -> str:
        """Say who won, or who shares the win."""
        others = [self.names[seat] for seat in winners if seat != self.you]
        if not others:
            return _("You win!")
        if self.you in winners:
            return _("You share the win with %(names)s!", names=join_names(others))
        if len(others) > 1:
            return _("%(names)s share the win!", names=join_names(others))
        if self.you is None:
            return _("%(name)s wins!", name=others[0])
        return _("%(name)s wins this time.", name=others[0])

    def get_set_name(self, cards: Cards) -> str:
        """Return the name of the set to which these cards belong."""
        return format_set_name(self.deck.set_names[self.deck.cards[cards[0]].set])


AnyNarrator = Narrator[Any, Any, Any]


def get_character_name(character: str) -> str:
    return character.capitalize()


def serialize_hands(view: HandView[Any, Any]) -> Json:
    return {
        "hand": view.hand,
        "handSizes": view.hand_sizes,
        "laid": view.laid,
        "laidCounts": view.laid_counts,
        "facing": view.facing,
    }
