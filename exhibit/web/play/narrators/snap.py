"""The narrator for the game of calling when two cards match."""

from typing import assert_never

from exhibit.games.snap.types import Event, Outcome, View
from exhibit.web.i18n.language import gettext as _
from exhibit.web.i18n.language import ngettext
from exhibit.web.play.narrators.base import Narrator
from exhibit.web.play.serializers.packs import Json


class SnapNarrator(Narrator[Event, View, Outcome]):
    move_codes = ("called", "miscalled")
    set_codes = ("matched",)

    @staticmethod
    def get_messages() -> dict[str, str]:
        return {
            "snapCall": _("Snap!"),
            "snapPass": _("No match"),
            "snapOops": _("Oops!"),
            "snapOut": _("Out"),
            "snapWatch": _("Two the same? Snap!"),
            "snapAsk": _("Snap, or no match?"),
            "snapShowing": _("Face up: {cards}."),
            "snapTakeTime": _("Take your time"),
            "snapSpeed": _("Speed"),
            "snapHintYes": _("{card} and {card}: Snap!"),
            "snapHintNo": _("No two cards are the same."),
            "snapTurns": _("{count} turns left"),
            "snapTurnsOne": _("1 turn left"),
            "snapTurnsNone": _("Last chance!"),
            "snapHelpWatch": _("Watch! The cards turn over, one by one."),
            "snapHelpMatch": _("Two the same? Be first to press your button, and take both piles."),
            "snapHelpWrong": _("Not the same? Don’t press, or you give everyone a card."),
            "snapHelpWin": _("The most cards wins. Too fast? Press “Take your time”."),
        }

    def describe_event(self, event: Event) -> str:
        yours, name, count = event.seat == self.you, self.names[event.seat], event.count
        match event.code:
            case "dealt":
                return self.describe_deal(event.seat)
            case "restocked":
                return (
                    _("You turn your pile over.") if yours else _("%(name)s turns the pile over.", name=name)
                )
            case "turned":
                card = self.get_set_name(event.cards)
                if yours:
                    return _("Your card: %(card)s.", card=card)
                return _("%(name)s’s card: %(card)s.", name=name, card=card)
            case "called":
                return _("Snap! You were first!") if yours else _("Snap! %(name)s was first!", name=name)
            case "matched":
                return _("A match: %(set)s!", set=self.get_set_name(event.cards))
            case "took":
                if yours:
                    return ngettext("You take %(num)s card.", "You take %(num)s cards.", count)
                return ngettext(
                    "%(name)s takes %(num)s card.", "%(name)s takes %(num)s cards.", count, name=name
                )
            case "miscalled":
                if yours:
                    return ngettext(
                        "No match! You give %(num)s card.", "No match! You give %(num)s cards.", count
                    )
                return ngettext(
                    "Oops! %(name)s called, and gives %(num)s card.",
                    "Oops! %(name)s called, and gives %(num)s cards.",
                    count,
                    name=name,
                )
            case "out":
                return (
                    _("You have run out of cards.")
                    if yours
                    else _("%(name)s has run out of cards.", name=name)
                )
            case _:
                assert_never(event.code)

    def get_turn_prompt(self, _view: View) -> str:
        return _("Two the same? Snap!")

    def get_headline(self, outcome: Outcome) -> str:
        return self.describe_win(outcome.winners)

    def list_closing_lines(self, _view: View, outcome: Outcome) -> list[str]:
        if self.you is None:
            return [_("The most cards wins.")]
        if self.you in outcome.winners:
            return [_("Nobody has more cards than you."), _("What sharp eyes!")]
        return [_("The most cards wins."), _("Well played! Try again?")]

    def serialize_view(self, view: View) -> Json:
        return {
            "tops": view.tops,
            "pileSizes": view.pile_sizes,
            "stockSizes": view.stock_sizes,
            "matching": view.matching,
            "turnsLeft": view.turns_left,
            "turnLimit": view.turn_limit,
        }

    def serialize_outcome(self, outcome: Outcome) -> Json:
        winners = outcome.winners
        return {"winner": winners[0] if len(winners) == 1 else None, "winners": winners}
