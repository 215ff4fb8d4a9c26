"""Chooses the line to show for a card, or for a pair or family."""

from collections.abc import Sequence

from exhibit.catalogue.fact_targets import is_about
from exhibit.catalogue.records import Fact, Part
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import ShownObject


def list_facts(catalogue: Catalogue, shown: ShownObject, *, with_drafts: bool = False) -> list[Fact]:
    """List an object's published facts. Those about the fewest cards come first, and so are preferred."""
    status = {} if with_drafts else {"status": "public"}
    facts = catalogue.find(Fact, with_deleted=False, object_id=shown.item.id, **status)
    return sorted(facts, key=lambda fact: sum(is_about(fact, each.part) for each in shown.parts))


def find_fact(facts: Sequence[Fact], *cards: Part) -> Fact | None:
    """Return the first fact about all these cards, or else the first that one of them has to itself."""
    shared = (fact for fact in facts if cards and all(is_about(fact, card) for card in cards))
    own = (fact for fact in facts if any(fact.part_id == card.id for card in cards))
    return next(shared, None) or next(own, None)
