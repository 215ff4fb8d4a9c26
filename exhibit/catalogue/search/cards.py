"""Search and filter the public cards that have a picture. A card matches by its own words, not its pack's."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sqlite_utils import Database

from exhibit.catalogue.records import Part
from exhibit.catalogue.records.fields import list_fields
from exhibit.catalogue.search.plurals import ENGLISH
from exhibit.catalogue.search.translations import find_translated_texts
from exhibit.catalogue.search.words import Term, drop_articles, list_last_resorts, loosen_terms, parse_terms
from exhibit.catalogue.visibility import build_visibility_sql

PAGE_SIZE = 60

# CROSS JOIN fixes the order, so that the objects without pictures are never read.
_FROM_CARDS = f"""FROM placements
    CROSS JOIN parts ON parts.id = part_id
    CROSS JOIN scans ON scans.id = scan_id
    CROSS JOIN originals ON originals.id = original_id
    CROSS JOIN objects ON objects.id = parts.object_id
    WHERE view = 'front' AND kind = 'card' AND status = 'public' AND {build_visibility_sql("web")}
    AND NOT (placements.deleted OR parts.deleted OR originals.deleted OR objects.deleted)"""
_WORDS = ", ".join(f"parts.{each.name}" for each in list_fields(Part) if each.is_indexed and each.public)
_IN_ORDER = """ORDER BY is_reconstruction, number_order, objects.id, parts.position, parts.id,
    placements.position, placements.id"""


@dataclass(frozen=True)
class CardSearch:
    query: str = ""
    # A card must be in one of the packs, and have one of the values given for each trait.
    packs: tuple[str, ...] = ()  # slugs
    traits: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    page: int = 1
    within: frozenset[int] = frozenset()  # if any are given, the ids of the only objects to look in


class Card(NamedTuple):
    part_id: int
    scan_id: int
    object_id: int
    pack: str
    traits: dict[str, str]


@dataclass(frozen=True)
class CardResults:
    total: int
    cards: list[Card]  # on this page
    # Each is counted as if its own filter were off.
    packs: Counter[str]
    traits: dict[str, Counter[str]]
    owners: dict[str, int]  # for each trait's name and value, a pack that has it and so may translate it


def find_public_cards(db: Database, search: CardSearch, language: str) -> CardResults:
    cards = list_cards(db, search.within)
    owners = {text: card.object_id for card in cards[::-1] for pair in card.traits.items() for text in pair}
    found: list[Card] = []
    packs: Counter[str] = Counter()
    traits: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for card in _match_words(db, cards, search.query, language):
        failed = [name for name, values in search.traits.items() if card.traits.get(name) not in values]
        if not failed:
            packs[card.pack] += 1
        if search.packs and card.pack not in search.packs:
            continue
        if not failed:
            found.append(card)
        for name, value in card.traits.items():
            if failed in ([], [name]):
                traits[name][value] += 1
    skip = (search.page - 1) * PAGE_SIZE
    return CardResults(len(found), found[skip : skip + PAGE_SIZE], packs, dict(traits), owners)


def list_cards(db: Database, within: Collection[int] = ()) -> list[Card]:
    """List the cards in order. Of a pack's cards with the same picture and words, only the first is given."""
    seen: set[int] = set()
    cards: dict[tuple[object, ...], Card] = {}
    query = f"SELECT parts.id, scan_id, objects.id, objects.slug, traits, {_WORDS} {_FROM_CARDS} {_IN_ORDER}"
    for part_id, scan_id, object_id, pack, traits, *words in db.execute(query):
        if part_id not in seen and (not within or object_id in within):
            seen.add(part_id)
            card = Card(part_id, scan_id, object_id, pack, json.loads(traits))
            cards.setdefault((scan_id, object_id, traits, *words), card)
    return list(cards.values())


def _match_words(db: Database, cards: list[Card], query: str, language: str) -> list[Card]:
    """Keep the cards with every term. If there are none, words joined by punctuation may be apart."""
    terms = parse_terms(query, language)
    if query and not terms:
        return []
    listed = {card.part_id for card in cards}
    for attempt in dict.fromkeys((terms, loosen_terms(terms))):
        found = cards
        for term in drop_articles(attempt):  # a card has so few words that it often lacks them
            readings = (_find_ids(db, each, language) & listed for each in (term, *list_last_resorts(term)))
            ids = next(filter(None, readings), set())
            found = [card for card in found if card.part_id in ids]
        if found:
            break
    return found


def _find_ids(db: Database, term: Term, language: str) -> set[int]:
    english = replace(term, language=ENGLISH)  # another language's plurals would misread it
    ids = {part_id for (part_id,) in db.execute("SELECT rowid FROM part_words(?)", [english.expression])}
    translated = find_translated_texts(db, term.expression, language, at_desk=False)
    ids.update(each.record_id for each in translated if each.table == "parts")
    return ids
