"""The page on which the static site searches and filters the cards. It holds them all, for its script."""

from flask import Blueprint, render_template

from exhibit.catalogue.records import Part
from exhibit.catalogue.search.cards import PAGE_SIZE, Card, list_cards
from exhibit.text import upper_first
from exhibit.web import db, labels
from exhibit.web.browse import card_filters, card_wall
from exhibit.web.browse.front_door_page import CardPicture
from exhibit.web.current_exhibition import get_named_slug
from exhibit.web.i18n import localization
from exhibit.web.i18n.language import gettext as _
from exhibit.web.i18n.language import ngettext
from exhibit.web.static_site import search_words
from exhibit.web.static_site.search_words import list_plural_forms

blueprint = Blueprint("cards", __name__)


@blueprint.get("/search/cards")
def page() -> str:
    within = card_filters.find_exhibited_packs()
    found = list_cards(db.get_catalogue().db, within)
    cards = card_wall.load_cards(found)
    pictures = [card.picture for card in cards]
    settings = {
        "cards": [_describe_card(*pair) for pair in zip(found, cards, strict=True)],
        "filters": list(_describe_filters(found, cards).items()),  # `tojson` would sort a dict
        "pageSize": PAGE_SIZE,
        "visiblePacks": card_filters.VISIBLE_PACKS,
        "grammar": search_words.describe_grammar(),
        "words": _get_messages(),
    }
    return render_template(
        "static_site/cards.html",
        settings=settings,
        cards=cards,
        is_exhibition_only=bool(within),
        pictures=pictures,
        credits=labels.list_credit_lines(pictures),
        exhibition_slug=get_named_slug(),
    )


def _describe_card(card: Card, shown: CardPicture) -> dict[str, object]:
    traits = {card_filters.TRAIT_PREFIX + name: value for name, value in card.traits.items()}
    return {
        "text": search_words.join_part_words(db.get_catalogue().get(Part, card.part_id)),
        "values": {"pack": card.pack, **traits},
        "isStandIn": shown.picture.scan.stand_in,
    }


def _describe_filters(found: list[Card], cards: list[CardPicture]) -> dict[str, dict[str, object]]:
    """Return the heading of each filter and the label of each of its values, by its URL parameter."""
    headings = {"pack": _("Pack")}
    names = {"pack": {card.item.slug: labels.format_title(card.item) for card in cards}}
    for card in found:
        for name, value in card.traits.items():
            parameter = card_filters.TRAIT_PREFIX + name
            headings.setdefault(parameter, upper_first(localization.translate_term(card.object_id, name)))
            label = localization.translate_term(card.object_id, value)
            names.setdefault(parameter, {}).setdefault(value, label)
    return {name: {"heading": heading, "labels": names[name]} for name, heading in headings.items()}


def _get_messages() -> dict[str, object]:
    return {
        "none": _("Nothing matches “%(query)s”.", query="{query}"),
        "noneFiltered": _("Nothing matches these filters."),
        "removeFilter": _("Remove the filter %(name)s", name="{name}"),
        "removeFilters": _("Remove all filters"),
        "more": _("Show more"),
        "all": list_plural_forms(
            lambda number: ngettext("%(count)s card", "%(count)s cards", number, count="{count}")
        ),
        "found": list_plural_forms(
            lambda number: ngettext(
                "%(count)s card matches “%(query)s”.",
                "%(count)s cards match “%(query)s”.",
                number,
                count="{count}",
                query="{query}",
            )
        ),
    }
