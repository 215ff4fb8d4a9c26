"""The narrator for the game of asking for cards and collecting families."""

from typing import assert_never

from exhibit.games import base
from exhibit.games.base import Cards
from exhibit.games.happy_families.hints import Hint
from exhibit.games.happy_families.types import Event, Outcome, View
from exhibit.text import upper_first
from exhibit.web.i18n.language import gettext as _
from exhibit.web.i18n.language import ngettext
from exhibit.web.play.narrators.base import Narrator, serialize_hands
from exhibit.web.play.serializers.packs import Json


class HappyFamiliesNarrator(Narrator[Event, View, Outcome]):
    move_codes = ("asked",)
    set_codes = ("completed",)

    @staticmethod
    def get_messages() -> dict[str, str]:
        return {
            "families": _("{count} families"),
            "familiesNone": _("No families"),
            "familiesOne": _("1 family"),
            "family": _("{name} family"),
            "theFamily": _("the {name} family"),
            "youHave": _("Yours"),
            "youHaveThese": _("You have {cards}."),
            "give": _("Give {what}"),
            "chooseMember": _("Which card do you want?"),
            "choosePlayer": _("Who has {what}? Choose a player."),
            "tryAsking": _("Try asking {name} for {what}."),
            "ask": _("Ask {name}"),
            "hereYouAre": _("Here you are!"),
            "notAtHome": _("Not at home!"),
            "partTwo": _("Part two"),
            "partTwoNote": _("Can you remember who has each family?"),
            "partTwoWatch": _("You have no families this time, so you can watch."),
            "please": _("{what}, please?"),
            "helpCollect": _("Collect all the cards of a family. Get the most families to win counters."),
            "race": _("A race!"),
            "raceNote": _("Our short version: the first whole family wins."),
            "helpRace": _("Be the first to collect all the cards of one family."),
            "helpRaceWon": _("The first whole family wins all the counters in the pool."),
            "helpAsk": _("Ask anyone for a card. You must already hold one of its family."),
            "helpRefused": _("If they have it, you go again. If not, it’s their turn."),
            "helpPartTwo": _("In part two, ask for whole families. Gather them all to win the rest."),
            "youHoldFamilies": _("You have {count} families."),
            "youHoldFamiliesNone": _("You have no families."),
            "youHoldFamiliesOne": _("You have 1 family."),
            "ofFamily": _("{name} family: {cards}"),
        }

    def describe_event(self, event: Event) -> str:
        yours = event.seat == self.you
        name, other, what = self.names[event.seat], self.names[event.other], self._name_cards(event.cards)
        match event.code:
            case "race":
                return _("Be the first to collect a whole family!")
            case "staked":
                return _("Everyone puts %(counters)s in the pool.", counters=_format_counters(event.count))
            case "dealt":
                return self.describe_deal(event.seat)
            case "asked":
                if yours:
                    return _("You ask %(other)s for %(what)s.", other=other, what=what)
                if event.other == self.you:
                    return _("%(name)s asks you for %(what)s.", name=name, what=what)
                return _("%(name)s asks %(other)s for %(what)s.", name=name, other=other, what=what)
            case "gave":
                if yours:
                    return _("You give %(what)s to %(other)s.", other=other, what=what)
                if event.other == self.you:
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
            case "won-race":
                if yours:
                    return _("The first family! You take the pool.")
                return _("The first family! %(name)s takes the pool.", name=name)
            case _:
                assert_never(event.code)

    def get_speech(self, event: Event) -> str | None:
        if event.code == "asked":
            return self._format_question(event.cards)
        return {"gave": _("Here you are!"), "refused": _("Not at home!")}.get(event.code)

    def get_turn_prompt(self, view: View) -> str:
        return {
            "ask": _("Your turn! Choose a family to collect."),
            "ask-family": _("Your turn! Choose a family to ask for."),
            "give": _("You have %(what)s. Give it.", what=self._name_cards(view.wanted)),
            "refuse": _("You haven’t got it. Press “Not at home!”"),
        }[view.moves[0].action]

    def get_headline(self, outcome: Outcome) -> str:
        assert outcome.winner is not None
        return self.describe_win([outcome.winner])

    def list_closing_lines(self, view: View, outcome: Outcome) -> list[str]:
        assert outcome.winner is not None
        if view.is_race:
            yours = _("You collected the first whole family!")
            reason = _("%(name)s collected the first whole family.", name=self.names[outcome.winner])
        else:
            yours = _("You gathered all the families!")
            reason = _("%(name)s gathered all the families.", name=self.names[outcome.winner])
        if outcome.winner == self.you:
            return [yours, _("Well done!")]
        if self.you is None:
            return [reason, _("Well played, everyone!")]
        if self.you in view.first_winners:
            return [reason, _("You led after part one. So close!")]
        return [reason, _("Good try! It takes a little luck, too.")]

    def explain_hint(self, hint: base.Hint) -> str:
        assert isinstance(hint, Hint)
        name, wanted = self.names[hint.move.seat], self._name_cards((hint.move.item,))
        match hint.reason:
            case "took":
                return _("%(name)s was given %(card)s, and still has that card.", name=name, card=wanted)
            case "only-one-left":
                return _("Nobody but %(name)s can have %(card)s.", name=name, card=wanted)
            case "asked-in-family":
                asked = self._name_cards(() if hint.card is None else (hint.card,))
                return _(
                    "%(name)s asked for %(card)s, so must have one of that family.", name=name, card=asked
                )
            case "guess":
                return _("There is no sure clue yet, so this is our best guess.")
            case _:
                assert_never(hint.reason)

    def serialize_view(self, view: View) -> Json:
        # `heard` is left out: remembering who asked for what is the game.
        return serialize_hands(view) | {
            "counters": view.counters,
            "pool": view.pool,
            "isRace": view.is_race,
            "part": view.part,
            "wanted": view.wanted,
            "question": self._format_question(view.wanted) if view.wanted else None,
        }

    def serialize_outcome(self, outcome: Outcome) -> Json:
        return {"winner": outcome.winner}

    def _format_question(self, wanted: Cards) -> str:
        what = self._name_cards(wanted)
        return _("%(what)s, please?", what=upper_first(what))

    def _name_cards(self, cards: Cards) -> str:
        """Name one card, or a whole family."""
        if len(cards) > 1:
            return _("the %(name)s family", name=self.get_set_name(cards))
        return self.deck.cards[cards[0]].title if cards else ""


def _format_counters(count: int) -> str:
    return ngettext("%(num)d counter", "%(num)d counters", count)
