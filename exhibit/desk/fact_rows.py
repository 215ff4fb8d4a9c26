"""Lists what a curator can write a line about: each pair or family, then each card."""

from dataclasses import dataclass, replace
from typing import Literal

from msgspec.structs import replace as replace_struct

from exhibit.catalogue.fact_targets import is_about
from exhibit.catalogue.records import Fact, GameRecord
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import ShownObject, ShownPart
from exhibit.text import hash_text

Section = Literal["unmatched", "sets", "cards"]


@dataclass(frozen=True)
class FactRow:
    name: str  # for its form fields; renaming a trait does not change it
    section: Section
    title: str
    cards: list[ShownPart]
    fact: Fact  # unsaved and blank if there is none yet


def list_fact_rows(catalogue: Catalogue, shown: ShownObject) -> list[FactRow]:
    """List the rows in page order. Every fact of the object is in exactly one."""
    rows = _list_blank_rows(shown, catalogue.find(GameRecord, object_id=shown.item.id))
    others = []
    for fact in catalogue.find(Fact, object_id=shown.item.id):
        cards = [each for each in shown.parts if is_about(fact, each.part)]
        row = rows.get(_build_name(cards))
        if row and not row.fact.id:
            rows[row.name] = replace(row, fact=fact)
        else:
            title = f"{fact.trait}: {fact.value}" if fact.trait else "A deleted card"
            title = cards[0].part.title if cards and fact.part_id else title
            others.append(FactRow(f"fact-{fact.id}", "sets" if cards else "unmatched", title, cards, fact))
    order = ("unmatched", "sets", "cards")
    return sorted([*rows.values(), *others], key=lambda row: order.index(row.section))


def _list_blank_rows(shown: ShownObject, games: list[GameRecord]) -> dict[str, FactRow]:
    """Return a row for each set and card, by name. Sets of the same cards share one."""
    blank = Fact(object_id=shown.item.id, text="")
    traits = dict.fromkeys(trait for game in games for trait in game.match_traits[:1])
    sets: dict[tuple[str, str], list[ShownPart]] = {}
    for trait in traits:
        for card in shown.cards:
            if trait in card.part.traits:
                sets.setdefault((trait, card.part.traits[trait]), []).append(card)
    rows = [
        FactRow(_build_name(cards), "sets", value, cards, replace_struct(blank, trait=trait, value=value))
        for (trait, value), cards in sets.items()
    ]
    for card in shown.cards:
        section: Section = "cards" if traits.keys() & card.part.traits.keys() else "sets"
        fact = replace_struct(blank, part_id=card.part.id)
        rows.append(FactRow(_build_name([card]), section, card.part.title or "Untitled", [card], fact))
    by_name: dict[str, FactRow] = {}
    for row in rows:
        by_name.setdefault(row.name, row)
    return by_name


def _build_name(cards: list[ShownPart]) -> str:
    return f"cards-{hash_text(str(sorted(each.part.id for each in cards)))[:12]}"
