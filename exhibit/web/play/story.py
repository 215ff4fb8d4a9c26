"""A game's story, in the chapters that the kiosk shows."""

from typing import NamedTuple

from exhibit.catalogue.showing import Picture
from exhibit.gallery.deck import Playable
from exhibit.web import labels
from exhibit.web.labels import Fact
from exhibit.web.language import gettext as _


class Chapter(NamedTuple):
    title: str
    facts: list[Fact]
    pictures: list[Picture | None]


def story(playable: Playable) -> list[Chapter]:
    shown, game = playable.shown, playable.deck.game
    item = shown.item
    cover = [part.picture("front") for part in shown.cover(game)]

    def picture_of(*kinds: str) -> list[Picture | None]:
        return [part.picture("front") for part in shown.parts if part.part.kind in kinds][:1] or cover

    note = labels.fact(_("A note for today"), game.context_note) or labels.facts(item, "context_note")
    maker = labels.facts(
        item, "makers", "place", "date", "makers_mark", "imprint", "other_titles", "credit_line"
    )
    maker += [] if item.number_is_temporary else labels.facts(item, "number")
    printing = labels.facts(item, "printing_notes") or labels.facts(item, "technique")
    printing += labels.facts(item, "back_design", "materials", "dimensions")
    printing += labels.picture_credits(shown)
    if shown.has_stand_ins:
        drawn = _("Pictures marked “stand-in” were drawn for this screen. They do not show the real cards.")
        printing += labels.fact(_("Stand-ins"), drawn)
    rules = labels.fact(_("Rules"), game.rules) or labels.facts(item, "rules", "variations")
    quick = _("The Quick game is our shortening: you go first, and there may be fewer cards.")
    rulings = labels.fact(_("Not in the old rules: we decided these"), f"{game.rulings}\n\n{quick}")

    # A reconstruction had no maker and no printer.
    origins = [
        Chapter(_("Who made it"), maker, picture_of("box")),
        Chapter(_("Printing"), printing, [*cover[:1], playable.deck.back]),
    ]
    chapters = [
        Chapter(_("The pack"), labels.facts(item, "label") + note, cover),
        *([] if item.is_reconstruction else origins),
        Chapter(_("The old rules"), rules, picture_of("leaflet", "instructions")),
        Chapter(_("Our rulings"), rulings, cover[::-1]),
    ]
    return [chapter for chapter in chapters if chapter.facts]
