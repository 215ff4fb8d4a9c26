"""The narrator for the game of turning over face-down cards."""

from typing import assert_never

from exhibit.gallery.tables.model import Table
from exhibit.games import base
from exhibit.games.pairs.hints import Hint
from exhibit.games.pairs.types import Event, Outcome, View
from exhibit.web.i18n.language import gettext as _
from exhibit.web.play.narrators.base import Narrator
from exhibit.web.play.serializers.packs import Json


class PairsNarrator(Narrator[Event, View, Outcome]):
    move_codes = ("found", "missed")
    set_codes = ("found",)

    def __init__(self, table: Table, you: int | None) -> None:
        holder = None if you is None else table.seats[you].holder
        # People who share a screen all watch it, so "you" would not say whose turn it is.
        super().__init__(table, None if holder is not None and len(table.held_by(holder)) > 1 else you)
        self._is_alone = len(table.seats) == 1

    @staticmethod
    def get_messages() -> dict[str, str]:
        return {
            "pairsKept": _("{count} pairs"),
            "pairsKeptNone": _("No pairs"),
            "pairsKeptOne": _("1 pair"),
            "turnsTaken": _("{count} turns"),
            "turnsTakenNone": _("No turns yet"),
            "turnsTakenOne": _("1 turn"),
            "cardAtPlace": _("Card {place}"),
            "cardFaceUp": _("Card {place}: {card}"),
            "stillFaceDown": _("Still face down: cards {places}."),
            "lookFor": _("Look for"),
            "unlikePair": _("Two that belong together make a pair."),
            "helpTurnTwo": _("Tap two cards to turn them over."),
            "helpAlike": _("The same picture twice? Keep the pair, and go again!"),
            "helpBelong": _("Two that belong together? Keep the pair, and go again!"),
            "helpTurnBack": _("Not a pair? They turn back. Remember where they are!"),
            "helpFindAll": _("Find them all! With friends, whoever has the most pairs wins."),
        }

    def describe_event(self, event: Event) -> str:
        yours, name = event.seat == self.you, self.names[event.seat]
        match event.code:
            case "spread":
                return _("%(count)s cards, all face down.", count=event.count)
            case "shown":
                place, card = event.places[0] + 1, self.deck.cards[event.cards[0]].title
                if yours:
                    return _("Card %(place)s: %(card)s", place=place, card=card)
                return _("%(name)s turns card %(place)s: %(card)s", name=name, place=place, card=card)
            case "found":
                if yours:
                    return _("You have a pair: %(set)s!", set=self.get_set_name(event.cards))
                return _("%(name)s has a pair: %(set)s!", name=name, set=self.get_set_name(event.cards))
            case "missed":
                return _("Not a pair. Remember where they are!")
            case _:
                assert_never(event.code)

    def get_turn_prompt(self, view: View) -> str:
        if view.face_up:
            return _("Now find its partner!")
        if self.you is None:
            return _("%(name)s’s turn! Turn over a card.", name=self.names[view.turn or 0])
        return _("Turn over a card!") if self._is_alone else _("Your turn! Turn over a card.")

    def get_headline(self, outcome: Outcome) -> str:
        if self._is_alone:
            return _("Every pair found in %(count)s turns!", count=outcome.turns)
        return self.describe_win(outcome.winners)

    def list_closing_lines(self, view: View, outcome: Outcome) -> list[str]:
        if self._is_alone:
            is_perfect = outcome.turns == len(view.found[0])
            return [_("Well remembered!"), *([] if is_perfect else [_("Can you do it in fewer?")])]
        if self.you is None:
            return [_("The most pairs wins.")]
        return [
            _("The most pairs wins."),
            _("Well remembered!") if self.you in outcome.winners else _("Try again?"),
        ]

    def explain_hint(self, hint: base.Hint) -> str:
        assert isinstance(hint, Hint)
        place = hint.move.item + 1
        match hint.reason:
            case "pair-seen":
                return _("Try card %(place)s. Its partner has been seen too.", place=place)
            case "partner-seen":
                return _("Try card %(place)s. It was turned over before.", place=place)
            case "unseen":
                return _("Try card %(place)s. Nobody has seen it yet.", place=place)
            case _:
                assert_never(hint.reason)

    def serialize_view(self, view: View) -> Json:
        """Leave out the history: remembering it is the game."""
        return {
            "placeCount": view.place_count,
            "remaining": view.remaining,
            "faceUp": [view.face_up] if view.face_up else [],
            "found": view.found,
            "turns": view.turns,
        }

    def serialize_outcome(self, outcome: Outcome) -> Json:
        winners = outcome.winners
        return {
            "winner": winners[0] if len(winners) == 1 else None,
            "winners": winners,
            "turns": outcome.turns,
        }
