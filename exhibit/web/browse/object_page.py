"""Render an object's page, from a public record or from a curator's unsaved draft."""

from contextlib import suppress
from dataclasses import replace
from urllib.parse import quote

from flask import render_template

from exhibit.catalogue.records import GameRecord, MuseumObject
from exhibit.catalogue.records.fields import list_fact_fields, order_names
from exhibit.catalogue.visibility import Picture, ShownObject, ShownPart
from exhibit.gallery.deck import make_deck
from exhibit.games.base import UnplayableError
from exhibit.games.registry import is_our_way
from exhibit.web import audiences, labels, linked_art
from exhibit.web.browse import facet_links, maker_routes, related_objects, seo, story_page
from exhibit.web.i18n import localization
from exhibit.web.i18n.language import gettext as _
from exhibit.web.iiif import presentation
from exhibit.web.media.branding import get_museum

_PLACED_ELSEWHERE = ("title", "label", "rights", "source_note")
_GAME_FIELDS = [field.name for field in list_fact_fields(MuseumObject) if field.section == "game"]
_RECORD_FIELDS = order_names(
    (
        field
        for field in list_fact_fields(MuseumObject)
        if field.name not in (*_PLACED_ELSEWHERE, *_GAME_FIELDS)
    ),
    # Only an order: a field that is not named here comes after these.
    first=(
        *("number", "other_numbers", "alternative_titles", "object_name", "makers", "place", "date"),
        *("description", "materials", "technique", "dimensions", "measured_values", "printing_notes"),
        *("back_design", "makers_mark", "imprint", "inscriptions", "other_titles", "transcription"),
        *("subjects", "public_history", "context_note", "on_display"),
    ),
)


def render_object_page(english: ShownObject) -> str:
    """Render the page. At the desk it is a preview, without links to pages that a draft lacks."""
    shown = localization.translate_shown_object(english)
    item, games = shown.item, _list_playable_games(shown)
    cover = shown.cover_pictures()
    backs = _group_cards_by_back(shown)
    facts = facet_links.link_subjects(labels.list_facts(item, *_RECORD_FIELDS), english.item)
    columns = [
        fact
        for name, text in get_public_columns(item).items()
        for fact in labels.build_optional_fact(name, text)
    ]
    return render_template(
        "browse/object.html",
        shown=shown,
        item=item,
        about=seo.describe_object(shown, next(iter(cover), None), english.item),
        is_preview=audiences.is_desk_request(),
        cover=cover,
        sets=group_cards_by_set(shown),
        shared_backs={back: cards[0] for back, cards in backs.items() if len(cards) > 1 or len(backs) == 1},
        backs_differ=len(backs) > 1,
        other_parts=[part for part in shown.parts if part.part.kind != "card"],
        record=[
            *maker_routes.link_makers(facts, item),
            *columns,
            *_list_supplied_elsewhere(shown),
            *labels.list_facts(item, "source_note"),
        ],
        stories=story_page.list_stories_about(shown),
        rules=_list_rule_facts(item, games),
        games=games,
        rights=labels.list_facts(item, "rights") + labels.list_picture_credits(shown),
        write_to=build_mailto_url(item),
        relations=related_objects.list_shown(english.item),
        related=facet_links.build_related_links(english.item),
        manifest=presentation.get_manifest_url(shown),
        linked_art=linked_art.get_record_url(item),
    )


def get_public_columns(item: MuseumObject) -> dict[str, str]:
    """Return the imported columns that the museum has chosen to show."""
    return {
        name: item.other_columns[name] for name in get_museum().public_columns if name in item.other_columns
    }


def group_cards_by_set(shown: ShownObject) -> dict[str | None, list[ShownPart]]:
    sets: dict[str | None, list[ShownPart]] = {}
    for card in shown.cards:
        sets.setdefault(card.set_name, []).append(card)
    return sets


def build_mailto_url(item: MuseumObject) -> str | None:
    email = get_museum().email
    return f"mailto:{quote(email, safe='@')}?subject={quote(item.number, safe='')}" if email else None


def _group_cards_by_back(shown: ShownObject) -> dict[Picture, list[ShownPart]]:
    backs: dict[Picture, list[ShownPart]] = {}
    for card in shown.cards:
        if back := card.picture("back"):
            backs.setdefault(back, []).append(card)
    return backs


def _list_playable_games(shown: ShownObject) -> list[GameRecord]:
    games = []
    for game in shown.games:
        with suppress(UnplayableError):
            games.append(make_deck(shown, game).game)
    return games


def _list_rule_facts(item: MuseumObject, games: list[GameRecord]) -> list[labels.Fact]:
    """Return the pack's rules, then each game's with the museum's rulings on it."""
    facts = [replace(fact, supplied=False) for fact in labels.list_facts(item, *_GAME_FIELDS)]
    for game in games:
        label = _("Our rulings") if len(games) == 1 else _("Our rulings for %(game)s", game=game.title)
        ours = _("%(game)s: our way to play with this pack", game=game.title)
        facts += labels.build_optional_fact(ours if is_our_way(game.rule_set) else game.title, game.rules)
        facts += labels.build_optional_fact(label, game.rulings)
    notes = "\n\n".join(dict.fromkeys(game.context_note for game in games))
    return facts + labels.build_optional_fact(_("A note for today"), notes)


def _list_supplied_elsewhere(shown: ShownObject) -> list[labels.Fact]:
    """Return a fact that names what is supplied but shown outside the record, where it is not marked."""
    facts = labels.list_facts(shown.item, "title", "label", *_GAME_FIELDS)
    fields = "; ".join(fact.label for fact in facts if fact.supplied)
    titles = (labels.format_recorded_title(each.part) for each in shown.parts if each.title_is_supplied)
    return [
        *labels.build_optional_fact(_("Supplied by us"), fields),
        *labels.build_optional_fact(
            _("Names of cards and parts"), ", ".join(dict.fromkeys(titles)), supplied=True
        ),
    ]
