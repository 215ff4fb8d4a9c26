"""The wall of every public card's picture, with its search and filters."""

from dataclasses import replace
from functools import cache
from math import ceil

from flask import Blueprint, abort, render_template
from msgspec import structs

from exhibit.catalogue.records import MuseumObject, Part
from exhibit.catalogue.search import Search, find_public_objects
from exhibit.catalogue.search.cards import PAGE_SIZE, Card, CardSearch, find_public_cards
from exhibit.catalogue.visibility import Picture, find_any_picture
from exhibit.web import db, labels, urls
from exhibit.web.browse import card_filters, facet_links, reading_search, seo
from exhibit.web.browse.card_filters import build_arguments, build_url, keep_exhibition
from exhibit.web.browse.facet_links import Link
from exhibit.web.browse.front_door_page import CardPicture
from exhibit.web.i18n import language, localization
from exhibit.web.i18n.language import gettext as _

blueprint = Blueprint("cards", __name__)


@blueprint.get("/cards")
def page() -> str:
    search = card_filters.parse_search()
    results = find_public_cards(db.get_catalogue().db, search, language.get_language())
    cards = load_cards(results.cards)
    groups = card_filters.build_facet_groups(search, results)
    last_page = max(1, ceil(results.total / PAGE_SIZE))
    pictures = [card.picture for card in cards]
    is_filtered = bool(search.packs or search.traits)
    return render_template(
        "browse/cards.html",
        wanted=search,
        is_filtered=is_filtered,
        kept=build_arguments(replace(search, query="", page=1)) | keep_exhibition(),
        total=results.total,
        cards=cards,
        reading=[] if results.total or is_filtered else reading_search.find_reading(search.query),
        suggestion=_suggest_spelling(search) if search.query and not results.total else None,
        facets=groups,
        in_force=[link for group in groups for link in (*group.first, *group.rest) if link.is_chosen],
        unfiltered=build_url(CardSearch(search.query)),
        everything=build_url(CardSearch()),
        last_page=last_page,
        pages={
            number: build_url(replace(search, page=number))
            for number in facet_links.list_page_numbers(search.page, last_page)
        },
        pictures=pictures,
        credits=labels.list_credit_lines(pictures),
        about=seo.describe_list(
            _("Every card"),
            _("Choose a card to look closely at its front and back."),
            urls.build_public_url(".page", **build_arguments(search)),
            next(iter(pictures), None),
        ),
    )


def _suggest_spelling(search: CardSearch) -> Link | None:
    """Return the collection's suggestion, if it finds a card."""
    database, code = db.get_catalogue().db, language.get_language()
    spelling = find_public_objects(database, Search(search.query, language=code)).suggestion
    respelt = replace(search, query=spelling or "", page=1)
    is_useful = spelling and find_public_cards(database, respelt, code).total
    return Link(respelt.query, build_url(respelt)) if is_useful else None


def load_cards(found: list[Card]) -> list[CardPicture]:
    catalogue = db.get_catalogue()
    get_pack = cache(lambda object_id: localization.translate_object(catalogue.get(MuseumObject, object_id)))

    def get_picture(card: Card) -> Picture:
        picture = find_any_picture(catalogue, card.scan_id) or abort(404)
        return structs.replace(picture, card_shape=get_pack(card.object_id).card_shape)

    return [
        CardPicture(
            get_pack(card.object_id),
            localization.translate_part(catalogue.get(Part, card.part_id)),
            localization.translate_picture(get_picture(card)),
        )
        for card in found
    ]
