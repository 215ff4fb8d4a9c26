"""Builds the chapters of an object's label for the kiosk."""

from typing import NamedTuple

from exhibit.catalogue.records import GameRecord, MuseumObject
from exhibit.catalogue.visibility import Picture, ShownObject
from exhibit.gallery import deck
from exhibit.games.registry import is_our_way
from exhibit.web import labels
from exhibit.web.i18n import localization
from exhibit.web.i18n.language import gettext as _
from exhibit.web.labels import Fact


class Chapter(NamedTuple):
    title: str
    facts: list[Fact]
    pictures: list[Picture | None]


def build_chapters(shown: ShownObject, game: GameRecord | None) -> list[Chapter]:
    """Return the chapters that have content, label first. A game adds its own rules and rulings."""
    item = shown.item
    cover = [part.picture("front") for part in shown.cover(game)]
    if not game:
        cover = [*shown.cover_pictures()]

    def find_pictures(*kinds: str) -> list[Picture | None]:
        return [part.picture("front") for part in shown.parts if part.part.kind in kinds][:1] or cover

    label = labels.list_facts(item, "label") or labels.list_facts(item, "description")
    label = [Fact("", each.paragraphs) for each in label]  # the chapter's title is heading enough
    note = labels.build_optional_fact(_("A note for today"), game.context_note if game else "")
    note = note or labels.list_facts(item, "context_note")
    maker = labels.list_facts(
        item, "makers", "place", "date", "makers_mark", "imprint", "other_titles", "credit_line"
    )
    maker += [] if item.number_is_temporary else labels.list_facts(item, "number")
    note += (
        labels.build_optional_fact(_("Translation"), localization.get_translation_notice()) if label else []
    )
    back = deck.choose_back(shown, game) if game else None

    # A reconstruction had no maker and no printer.
    origins = [
        Chapter(_("Who made it"), maker, find_pictures("box")),
        Chapter(
            _("Printing") if shown.cards else _("How it was made"),
            _list_manufacture_facts(shown),
            [*cover[:1], back],
        ),
    ]
    chapters = [
        Chapter(_("The pack") if shown.cards else _("The object"), label + note, cover),
        *([] if item.is_reconstruction else origins),
        Chapter(_("How to play"), _list_rules(item, game), find_pictures("leaflet", "instructions")),
    ]
    return [chapter for chapter in chapters if chapter.facts] or chapters[:1]


def _list_manufacture_facts(shown: ShownObject) -> list[Fact]:
    facts = labels.list_facts(shown.item, "printing_notes") or labels.list_facts(shown.item, "technique")
    facts += labels.list_facts(shown.item, "back_design", "materials", "dimensions", "measured_values")
    return facts + labels.list_picture_credits(shown)


def _list_rules(item: MuseumObject, game: GameRecord | None) -> list[Fact]:
    if game and is_our_way(game.rule_set):
        return labels.build_optional_fact(
            _("Our way to play with this pack"), f"{game.rules}\n\n{game.rulings}"
        )
    own_rules = game.rules if game else ""
    rules = labels.build_optional_fact(_("The old rules"), own_rules or item.rules)
    return rules + ([] if own_rules else labels.list_facts(item, "variations")) + _list_rulings(game)


def _list_rulings(game: GameRecord | None) -> list[Fact]:
    if not game:
        return []
    quick = _("The Quick game is our shortening: you go first, and there may be fewer cards.")
    return labels.build_optional_fact(
        _("Not in the old rules: we decided these"), f"{game.rulings}\n\n{quick}"
    )
