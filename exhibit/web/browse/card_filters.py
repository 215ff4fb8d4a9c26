"""The search and filters of the wall of cards, and the links that change them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from flask import request, url_for

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.search.cards import CardResults, CardSearch
from exhibit.gallery import exhibitions
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.text import upper_first
from exhibit.web import audiences, db, labels, search_params
from exhibit.web.browse.facet_links import FacetGroup, Link, build_see_all_link
from exhibit.web.browse.front_door_page import list_packs
from exhibit.web.current_exhibition import get_current_exhibition, get_named_slug
from exhibit.web.i18n import localization
from exhibit.web.i18n.language import gettext as _

TRAIT_PREFIX = "trait."
VISIBLE_PACKS = 8
_MAX_TRAITS = 12
_MAX_VALUES = 40


@dataclass(frozen=True)
class CardFilter:
    """The packs, one trait's values, or the traits themselves."""

    name: str  # its URL parameter, or blank for the traits themselves
    heading: str
    counts: Counter[str]
    chosen: tuple[str, ...]
    get_label: Callable[[str], str]
    get_url: Callable[[str], str]

    def build_link(self, value: str, count: int) -> Link:
        return Link(self.get_label(value), self.get_url(value), value in self.chosen, count)

    def list_commonest(self, most: int) -> list[str]:
        """Return the commonest values and any chosen ones, in the order in which the wall first has them."""
        kept = {*self.chosen, *(value for value, _count in self.counts.most_common(most))}
        return list(dict.fromkeys([*(value for value in self.counts if value in kept), *self.chosen]))


def parse_search() -> CardSearch:
    packs = search_params.list_values("pack")
    traits = {
        name.removeprefix(TRAIT_PREFIX): values
        for name in request.args
        if name.startswith(TRAIT_PREFIX) and (values := search_params.list_values(name))
    }
    search_params.check_filter_count(packs, *traits.values())
    query, page = search_params.parse_query(), search_params.parse_page()
    return CardSearch(query, packs, traits, page, find_exhibited_packs())


def find_exhibited_packs() -> frozenset[int]:
    """Return the ids of the pictured packs in the exhibition that the request names, if it names one."""
    exhibition = get_current_exhibition()
    if not (exhibition and get_named_slug()) or _is_widened():
        return frozenset()
    shown = exhibitions.build_shown_exhibition(ObjectFinder(db.get_catalogue(), "web"), exhibition)
    return frozenset(
        each.item.id
        for each in (*shown.objects, *list_packs(shown))
        if any(card.picture("front") for card in each.cards)
    )


def build_arguments(search: CardSearch) -> dict[str, Any]:
    """Return the `url_for` arguments for this search, each as a list, leaving out defaults."""
    arguments = {
        "q": [search.query] if search.query else [],
        "pack": list(search.packs),
        **{TRAIT_PREFIX + name: list(values) for name, values in search.traits.items()},
        "page": [search.page] if search.page > 1 else [],
    }
    return {name: values for name, values in arguments.items() if values}


def keep_exhibition() -> dict[str, Any]:
    if not (slug := get_named_slug()):
        return {}
    return {"exhibition": [slug]} | ({"scope": ["collection"]} if _is_widened() else {})


def _is_widened() -> bool:
    return request.args.get("scope") == "collection"


def build_url(search: CardSearch) -> str:
    return url_for("browse.cards.page", **build_arguments(search) | keep_exhibition())


def build_facet_groups(search: CardSearch, results: CardResults) -> list[FacetGroup]:
    """Return the packs, then each trait with its values folded away unless one is chosen."""
    packs, traits = _describe_packs(search, results), _describe_traits(search, results)
    links, see_all = _build_links(search, packs)
    shown = max([VISIBLE_PACKS, *(place for place, link in enumerate(links, 1) if link.is_chosen)])
    groups = [FacetGroup(packs.heading, links[:shown], links[shown:], see_all)] if links else []
    names = traits.list_commonest(_MAX_TRAITS)
    for trait in (_describe_trait(search, results, name) for name in names):
        links, see_all = _build_links(search, trait)
        first, rest = (links, []) if trait.chosen else ([], links)
        groups.append(FacetGroup(trait.heading, first, rest, see_all))
    if traits.counts.keys() - set(names):
        see_all = build_see_all_link(_build_list_url(search, ""), len(traits.counts))
        groups.append(FacetGroup(traits.heading, [], [], see_all))
    return groups


def find_filter(search: CardSearch, results: CardResults, name: str) -> CardFilter | None:
    if not name:
        return _describe_traits(search, results)
    if name == "pack":
        return _describe_packs(search, results)
    trait = name.removeprefix(TRAIT_PREFIX)
    return _describe_trait(search, results, trait) if trait != name and trait in results.owners else None


def list_chosen_labels(search: CardSearch, results: CardResults, except_for: str) -> list[str]:
    traits = (_describe_trait(search, results, name) for name in search.traits)
    filters = [each for each in (_describe_packs(search, results), *traits) if each.name != except_for]
    return [each.get_label(value) for each in filters for value in each.chosen]


def _build_links(search: CardSearch, found: CardFilter) -> tuple[list[Link], Link | None]:
    """Return links for the commonest values and, if there are others, a link to them all."""
    values, size = found.list_commonest(_MAX_VALUES), len(found.counts)
    see_all = build_see_all_link(_build_list_url(search, found.name), size) if size > _MAX_VALUES else None
    return [found.build_link(value, found.counts[value]) for value in values], see_all


def _build_list_url(search: CardSearch, name: str) -> str:
    """In a published copy, it is the page of the cards' search that has every value."""
    endpoint = "published.cards.page" if audiences.is_static_site() else "browse.filter.cards"
    return url_for(endpoint, **build_arguments(replace(search, page=1)), **keep_exhibition(), filter=name)


def _describe_packs(search: CardSearch, results: CardResults) -> CardFilter:
    def get_url(slug: str) -> str:
        return build_url(replace(search, packs=_toggle(search.packs, slug), page=1))

    return CardFilter("pack", _("Pack"), results.packs, search.packs, cache(_get_pack_title), get_url)


def _describe_trait(search: CardSearch, results: CardResults, name: str) -> CardFilter:
    chosen = search.traits.get(name, ())

    def get_url(value: str) -> str:
        return build_url(replace(search, traits={**search.traits, name: _toggle(chosen, value)}, page=1))

    return CardFilter(
        TRAIT_PREFIX + name,
        upper_first(_translate(results, name)),
        results.traits.get(name, Counter()),
        chosen,
        lambda value: _translate(results, value),
        get_url,
    )


def _describe_traits(search: CardSearch, results: CardResults) -> CardFilter:
    return CardFilter(
        "",
        _("All filters"),
        Counter({name: counts.total() for name, counts in results.traits.items()}),
        tuple(search.traits),
        lambda name: upper_first(_translate(results, name)),
        lambda name: _build_list_url(search, TRAIT_PREFIX + name),
    )


def _toggle(chosen: tuple[str, ...], value: str) -> tuple[str, ...]:
    return tuple(each for each in chosen if each != value) if value in chosen else (*chosen, value)


def _translate(results: CardResults, text: str) -> str:
    return localization.translate_term(results.owners[text], text) if text in results.owners else text


def _get_pack_title(slug: str) -> str:
    found = db.get_catalogue().find(MuseumObject, status="public", slug=slug)
    return labels.format_title(localization.translate_object(found[0])) if found else slug
