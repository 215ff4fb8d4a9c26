"""The narrator for the game of drawing cards and making pairs."""

from typing import assert_never

from exhibit.games.base import Cards
from exhibit.games.old_maid.types import Event, Outcome, View
from exhibit.web.i18n.language import gettext as _
from exhibit.web.play.narrators.base import Narrator, serialize_hands
from exhibit.web.play.serializers.packs import Json


class OldMaidNarrator(Narrator[Event, View, Outcome]):
    move_codes = ("drew",)
    set_codes = ("paired",)

    @staticmethod
    def get_messages() -> dict[str, str]:
        return {
            "safe": _("Safe!"),
            "yourPairs": _("Your pairs"),
            "pairsFound": _("{found} of {total} pairs found"),
            "takeCard": _("Take card {place} of {count}"),
            "secretCard": _("A secret card"),
            "avoidCard": _("Don’t be left with {card}!"),
            "oddAlone": _("This card has no partner."),
            "oddOfSeveral": _("One of these will be left without a partner."),
            "helpTake": _("On your turn, tap one of the face-down cards to take it."),
            "helpPair": _("Two cards that match make a pair. Down they go!"),
            "helpSafe": _("Then the next player takes one of yours. No cards left? You’re safe."),
            "helpOdd": _("One card has no partner. Try not to be left with {card}!"),
        }

    def describe_event(self, event: Event) -> str:
        yours, name = event.seat == self.you, self.names[event.seat]
        match event.code:
            case "dealt":
                return self.describe_deal(event.seat)
            case "drew":
                if yours and self._is_odd(event.cards):
                    return _("Shh! You took %(card)s.", card=self._name_card(event.cards))
                if yours:
                    return _("You took %(card)s.", card=self._name_card(event.cards))
                if event.other == self.you:
                    return _(
                        "%(name)s takes %(card)s from you.", name=name, card=self._name_card(event.cards)
                    )
                return _("%(name)s takes a card from %(other)s.", name=name, other=self.names[event.other])
            case "paired":
                if yours:
                    return _("You have a pair: %(set)s!", set=self.get_set_name(event.cards))
                return _("%(name)s puts down a pair.", name=name)
            case "out":
                if yours:
                    return _("No cards left: you are safe!")
                return _("No cards left: %(name)s is safe!", name=name)
            case _:
                assert_never(event.code)

    def get_turn_prompt(self, view: View) -> str:
        return _("Your turn! Take one of %(name)s’s cards.", name=self.names[view.facing or 0])

    def get_headline(self, outcome: Outcome) -> str:
        if outcome.loser == self.you:
            return _("You lose this time.")
        if self.you is None:
            return _("%(name)s loses this time.", name=self._name_loser(outcome))
        return _("You are safe! %(name)s loses.", name=self._name_loser(outcome))

    def list_closing_lines(self, _view: View, outcome: Outcome) -> list[str]:
        card = self.deck.odd_card_name
        if outcome.loser == self.you:
            return [_("You are left with %(card)s!", card=card), _("It is only luck. Try again?")]
        reason = _("%(name)s is left with %(card)s!", name=self._name_loser(outcome), card=card)
        return [reason, _("It is only luck. Everyone else is safe.")] if self.you is None else [reason]

    def serialize_view(self, view: View) -> Json:
        return serialize_hands(view)

    def serialize_outcome(self, outcome: Outcome) -> Json:
        return {"loser": outcome.loser, "oddCard": outcome.odd_card}

    def _is_odd(self, cards: Cards) -> bool:
        """Whether this is a card that nothing in the pack can match."""
        return self.deck.sets.count(self.deck.cards[cards[0]].set) == 1

    def _name_card(self, cards: Cards) -> str:
        return self.deck.odd_card_name if self._is_odd(cards) else self.deck.cards[cards[0]].title

    def _name_loser(self, outcome: Outcome) -> str:
        assert outcome.loser is not None
        return self.names[outcome.loser]
