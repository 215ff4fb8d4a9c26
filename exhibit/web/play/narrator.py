"""Describes events, prompts and results to one viewer. A prompt must fit one short line."""

from typing import assert_never

from exhibit.gallery.tables.model import Table
from exhibit.games.hints import Hint
from exhibit.games.play import Cards, Event, Outcome, View
from exhibit.web.i18n import localization
from exhibit.web.i18n.language import gettext as _
from exhibit.web.i18n.language import join_names, ngettext
from exhibit.web.play.messages import get_character_name
from exhibit.web.play.serializers.packs import format_set_name


class Narrator:
    def __init__(self, table: Table, you: int | None) -> None:
        self._deck = localization.translate_deck(table.deck)
        self._names = [get_character_name(seat.character) for seat in table.seats]
        self._you = you
        self._is_drawing_game = table.deck.game.rule_set == "old-maid"

    def tell(self, event: Event) -> str:
        yours = event.seat == self._you
        name, other, what = self._names[event.seat], self._names[event.other], self._name_of(event.cards)
        match event.code:
            case "staked":
                return _("Everyone puts %(counters)s in the pool.", counters=_format_counters(event.count))
            case "dealt":
                return _("You deal the cards.") if yours else _("%(name)s deals the cards.", name=name)
            case "drew":
                if yours and self._is_odd(event.cards):
                    return _("Shh! You took %(card)s.", card=what)
                if yours:
                    return _("You took %(card)s.", card=what)
                if event.other == self._you:
                    return _("%(name)s takes %(card)s from you.", name=name, card=what)
                return _("%(name)s takes a card from %(other)s.", name=name, other=other)
            case "paired":
                if yours:
                    return _("You have a pair: %(set)s!", set=self._set_name(event.cards))
                return _("%(name)s puts down a pair.", name=name)
            case "asked":
                if yours:
                    return _("You ask %(other)s for %(what)s.", other=other, what=what)
                if event.other == self._you:
                    return _("%(name)s asks you for %(what)s.", name=name, what=what)
                return _("%(name)s asks %(other)s for %(what)s.", name=name, other=other, what=what)
            case "gave":
                if yours:
                    return _("You give %(what)s to %(other)s.", other=other, what=what)
                if event.other == self._you:
                    return _("Yes! %(name)s gives you %(what)s.", name=name, what=what)
                return _("%(name)s gives %(what)s to %(other)s.", name=name, other=other, what=what)
            case "refused":
                if yours:
                    return _("Not at home! Now it’s your turn.")
                return _("Not at home! Now it’s %(name)s’s turn.", name=name)
            case "completed":
                if yours:
                    return _("You have all of %(what)s!", what=what)
                return _("%(name)s has all of %(what)s!", name=name, what=what)
            case "out":
                if self._is_drawing_game and yours:
                    return _("No cards left: you are safe!")
                if self._is_drawing_game:
                    return _("No cards left: %(name)s is safe!", name=name)
                return _("You have no cards left.") if yours else _("%(name)s has no cards left.", name=name)
            case "dropped-out":
                if yours:
                    return _("You have no families left.")
                return _("%(name)s has no families left.", name=name)
            case "won-part-one":
                if yours:
                    return _("Most families! You win %(counters)s.", counters=_format_counters(event.count))
                return _(
                    "Most families! %(name)s wins %(counters)s.",
                    name=name,
                    counters=_format_counters(event.count),
                )
            case "part-two":
                return _("Part two! Players ask for whole families.")
            case "won-pool":
                if yours:
                    return _("Every family! You take the pool.")
                return _("Every family! %(name)s takes the pool.", name=name)
            case _:
                assert_never(event.code)

    def speech(self, event: Event) -> str | None:
        """Return the text of the player's speech bubble, if any."""
        if event.code == "asked":
            return self.question(event.cards)
        return {"gave": _("Here you are!"), "refused": _("Not at home!")}.get(event.code)

    def question(self, wanted: Cards) -> str:
        what = self._name_of(wanted)
        return _("%(what)s, please?", what=what[:1].upper() + what[1:])

    def prompt(self, view: View) -> str:
        if view.turn is None:
            return self._headline(view.outcome or Outcome())
        if not view.moves:
            return _("Waiting for %(name)s…", name=self._names[view.turn])
        name, what = self._names[view.facing or 0], self._name_of(view.wanted)
        return {
            "draw": _("Your turn! Take one of %(name)s’s cards.", name=name),
            "ask": _("Your turn! Choose a family to collect."),
            "ask-family": _("Your turn! Choose a family to ask for."),
            "give": _("You have %(what)s. Give it.", what=what),
            "refuse": _("You haven’t got it. Press “Not at home!”"),
        }[view.moves[0].action]

    def closing_lines(self, view: View, outcome: Outcome) -> list[str]:
        if outcome.loser is not None:
            if outcome.loser == self._you:
                return [_("Bad luck! It can happen to anyone."), _("Well played! Try again?")]
            safe = _("Everyone else is safe.") if self._you is None else _("You are safe!")
            return [safe, _("It is only luck. Well played, %(name)s!", name=self._names[outcome.loser])]
        if outcome.winner is None:
            return [_("It went on so long that we stopped it.")]
        winners = sorted(view.first_winners, key=lambda seat: seat != self._you)
        names = [_("You") if seat == self._you else self._names[seat] for seat in winners]
        won_nothing = self._you not in (None, outcome.winner, *winners)
        cheer = _("Good try! It takes a little luck, too.") if won_nothing else _("Well played, everyone!")
        return [_("%(names)s won part one.", names=join_names(names)), cheer]

    def reason(self, hint: Hint) -> str:
        name, wanted = self._names[hint.move.seat], self._name_of((hint.move.item,))
        match hint.reason:
            case "took":
                return _("%(name)s was given %(card)s, and still has that card.", name=name, card=wanted)
            case "only-one-left":
                return _("Nobody but %(name)s can have %(card)s.", name=name, card=wanted)
            case "asked-in-family":
                asked = self._name_of(() if hint.card is None else (hint.card,))
                return _(
                    "%(name)s asked for %(card)s, so must have one of that family.", name=name, card=asked
                )
            case "guess":
                return _("There is no sure clue yet, so this is our best guess.")
            case _:
                assert_never(hint.reason)

    def _headline(self, outcome: Outcome) -> str:
        if outcome.loser is not None:
            card = self._deck.odd_card_name
            if outcome.loser == self._you:
                return _("You are left with %(card)s!", card=card)
            return _("%(name)s is left with %(card)s!", name=self._names[outcome.loser], card=card)
        if outcome.winner is None:
            return _("Nobody wins this one.")
        if outcome.winner == self._you:
            return _("You gathered all the families!")
        return _("%(name)s gathered all the families!", name=self._names[outcome.winner])

    def _is_odd(self, cards: Cards) -> bool:
        """Whether this is a card that nothing in the pack can match."""
        return self._is_drawing_game and self._deck.sets.count(self._deck.cards[cards[0]].set) == 1

    def _set_name(self, cards: Cards) -> str:
        return format_set_name(self._deck.set_names[self._deck.cards[cards[0]].set])

    def _name_of(self, cards: Cards) -> str:
        if len(cards) > 1:
            return _("the %(name)s family", name=self._set_name(cards))
        if not cards:
            return ""
        return self._deck.odd_card_name if self._is_odd(cards) else self._deck.cards[cards[0]].title


def _format_counters(count: int) -> str:
    return ngettext("%(num)d counter", "%(num)d counters", count)
