"""The wall of every public card's picture, with its search and filters."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from math import ceil
from typing import Any

from flask import Blueprint, abort, render_template, request, url_for
from msgspec import structs

from exhibit.catalogue.records import MuseumObject, Part
from exhibit.catalogue.search import Search, find_public_objects
from exhibit.catalogue.search.cards import PAGE_SIZE, Card, CardResults, CardSearch, find_public_cards
from exhibit.catalogue.visibility import Picture, find_any_picture
from exhibit.text import upper_first
from exhibit.web import db, labels, search_params, urls
from exhibit.web.browse import facet_links, reading_search, seo
from exhibit.web.browse.facet_links import FacetGroup, Link
from exhibit.web.browse.front_door_page import CardPicture
from exhibit.web.current_exhibition import get_current_exhibition
from exhibit.web.i18n import language, localization
from exhibit.web.i18n.language import gettext as _

blueprint = Blueprint("cards", __name__)

TRAIT_PREFIX = "trait."
MAX_TRAITS = 12
MAX_VALUES = 40
VISIBLE_PACKS = 8


@blueprint.get("/cards")
def page() -> str:
    search = _parse_search()
    results = find_public_cards(db.get_catalogue().db, search, language.get_language())
    cards = load_cards(results.cards)
    groups = _build_facet_groups(search, results)
    last_page = max(1, ceil(results.total / PAGE_SIZE))
    pictures = [card.picture for card in cards]
    is_filtered = bool(search.packs or search.traits)
    return render_template(
        "browse/cards.html",
        wanted=search,
        is_filtered=is_filtered,
        kept=_build_arguments(replace(search, query="", page=1)) | _keep_exhibition(),
        total=results.total,
        cards=cards,
        reading=[] if results.total or is_filtered else reading_search.find_reading(search.query),
        suggestion=_suggest_spelling(search) if search.query and not results.total else None,
        facets=groups,
        in_force=[link for group in groups for link in (*group.first, *group.rest) if link.is_chosen],
        unfiltered=_build_url(CardSearch(search.query)),
        everything=_build_url(CardSearch()),
        last_page=last_page,
        pages={
            number: _build_url(replace(search, page=number))
            for number in facet_links.list_page_numbers(search.page, last_page)
        },
        pictures=pictures,
        credits=labels.list_credit_lines(pictures),
        about=seo.describe_list(
            _("Every card"),
            _("Choose a card to look closely at its front and back."),
            urls.build_public_url(".page", **_build_arguments(search)),
            next(iter(pictures), None),
        ),
    )


def _parse_search() -> CardSearch:
    packs = search_params.list_values("pack")
    traits = {
        name.removeprefix(TRAIT_PREFIX): values
        for name in request.args
        if name.startswith(TRAIT_PREFIX) and (values := search_params.list_values(name))
    }
    search_params.check_filter_count(packs, *traits.values())
    return CardSearch(search_params.parse_query(), packs, traits, search_params.parse_page())


def _suggest_spelling(search: CardSearch) -> Link | None:
    """Return the collection's suggestion, if it finds a card."""
    database, code = db.get_catalogue().db, language.get_language()
    spelling = find_public_objects(database, Search(search.query, language=code)).suggestion
    respelt = replace(search, query=spelling or "", page=1)
    is_useful = spelling and find_public_cards(database, respelt, code).total
    return Link(respelt.query, _build_url(respelt)) if is_useful else None


def _build_arguments(search: CardSearch) -> dict[str, Any]:
    """Return the `url_for` arguments for this search, each as a list, leaving out defaults."""
    arguments = {
        "q": [search.query] if search.query else [],
        "pack": list(search.packs),
        **{TRAIT_PREFIX + name: list(values) for name, values in search.traits.items()},
        "page": [search.page] if search.page > 1 else [],
    }
    return {name: values for name, values in arguments.items() if values}


def _keep_exhibition() -> dict[str, Any]:
    current = get_current_exhibition()
    return (
        {"exhibition": [current.slug]} if current and request.args.get("exhibition") == current.slug else {}
    )


def _build_url(search: CardSearch) -> str:
    return url_for(".page", **_build_arguments(search) | _keep_exhibition())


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


def _build_facet_groups(search: CardSearch, results: CardResults) -> list[FacetGroup]:
    """Return the packs, then each trait with its values folded away unless one is chosen."""
    packs = _build_toggles(
        results.packs, search.packs, _get_pack_title, lambda chosen: replace(search, packs=chosen)
    )
    shown = max([VISIBLE_PACKS, *(place for place, link in enumerate(packs, 1) if link.is_chosen)])
    groups = [FacetGroup(_("Pack"), packs[:shown], packs[shown:])] if packs else []
    totals = Counter({name: counts.total() for name, counts in results.traits.items()})
    for name in _choose_values(totals, tuple(search.traits), MAX_TRAITS):
        groups.append(_build_trait_group(search, results, name))
    return groups


def _build_trait_group(search: CardSearch, results: CardResults, name: str) -> FacetGroup:
    def translate(text: str) -> str:
        return localization.translate_term(results.owners[text], text) if text in results.owners else text

    links = _build_toggles(
        results.traits.get(name, Counter()),
        search.traits.get(name, ()),
        translate,
        lambda chosen: replace(search, traits={**search.traits, name: chosen}),
    )
    first, rest = (links, []) if name in search.traits else ([], links)
    return FacetGroup(upper_first(translate(name)), first, rest)


def _build_toggles(
    counts: Counter[str],
    chosen: tuple[str, ...],
    get_label: Callable[[str], str],
    choose: Callable[[tuple[str, ...]], CardSearch],
) -> list[Link]:
    def build_link(value: str) -> Link:
        toggled = tuple(each for each in chosen if each != value) if value in chosen else (*chosen, value)
        url = _build_url(replace(choose(toggled), page=1))
        return Link(get_label(value), url, value in chosen, counts[value])

    return [build_link(value) for value in _choose_values(counts, chosen, MAX_VALUES)]


def _choose_values(counts: Counter[str], chosen: tuple[str, ...], most: int) -> list[str]:
    """Return the commonest values and any chosen ones, in the order in which the wall first has them."""
    common = {value for value, _count in counts.most_common(most)}
    return list(dict.fromkeys([*(value for value in counts if value in common or value in chosen), *chosen]))


def _get_pack_title(slug: str) -> str:
    found = db.get_catalogue().find(MuseumObject, status="public", slug=slug)
    return labels.format_title(localization.translate_object(found[0])) if found else slug
