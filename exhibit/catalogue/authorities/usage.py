"""Which objects name a maker or a term, read from the search index. Call these inside a transaction."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from exhibit.catalogue import spellings
from exhibit.catalogue.authorities import lookup
from exhibit.catalogue.folding import fold
from exhibit.catalogue.records import MakerRecord
from exhibit.catalogue.records.fields import Vocabulary
from exhibit.catalogue.search import STATES, State, sort_order
from exhibit.catalogue.search.snapshot import get_snapshot
from exhibit.catalogue.store import Catalogue

LIVE: tuple[State, ...] = ("draft", "public")
PUBLIC: tuple[State, ...] = ("public",)


class PublicMaker(NamedTuple):
    name: str
    slug: str
    objects: int


def count_objects(
    catalogue: Catalogue, vocabulary: Vocabulary, states: tuple[State, ...], *, pictured: bool = False
) -> dict[str, int]:
    """Count the objects that have each name in use, commonest first. `pictured` requires a public picture."""
    snapshot = get_snapshot(catalogue.db)
    mask = snapshot.in_state(*states)
    if pictured:
        mask = mask & snapshot.find_pictured(catalogue.db, at_desk=False)
    facet, counts = snapshot.facets[vocabulary], snapshot.counts(vocabulary, np.flatnonzero(mask))
    return {facet.names[number]: int(counts[number]) for number in facet.commonest(counts)}


def list_object_ids(
    catalogue: Catalogue, vocabulary: Vocabulary, names: Iterable[str], states: tuple[State, ...] = STATES
) -> list[int]:
    snapshot = get_snapshot(catalogue.db)
    mask = snapshot.find_matching(vocabulary, tuple(names)) & snapshot.in_state(*states)
    return list(np.flatnonzero(mask).tolist())


def list_public_object_ids(catalogue: Catalogue, maker: str, limit: int) -> tuple[list[int], int]:
    """Return the ids of a maker's first public objects, those with pictures first, and how many there are."""
    db, snapshot = catalogue.db, get_snapshot(catalogue.db)
    own = snapshot.find_matching("maker", (maker,)) & snapshot.in_state("public")
    pictured = snapshot.find_pictured(db, at_desk=False)
    ids = [
        object_id
        for mask in (own & pictured, own & ~pictured)
        for object_id in sort_order.sort_by_name(db, snapshot, mask, "number", limit).tolist()
    ]
    return ids[:limit], int(np.count_nonzero(own))


def list_public_makers(catalogue: Catalogue) -> list[PublicMaker]:
    """List the makers that a public object names, by name."""
    counts = count_objects(catalogue, "maker", PUBLIC)
    rows = catalogue.db.execute("SELECT name, slug FROM makers WHERE NOT deleted")
    makers = (PublicMaker(name, slug, counts[name]) for name, slug in rows if name in counts)
    return sorted(makers, key=lambda maker: (fold(maker.name), maker.slug))


def find_public_maker(catalogue: Catalogue, slug: str) -> MakerRecord | None:
    """Return the maker at this address, or the one that it was merged into or is a spelling of."""
    names = [each.name for each in catalogue.find(MakerRecord, with_deleted=True, slug=slug)]
    if not names:
        others = spellings.get_respellings(catalogue.db).get("maker", {})
        names = [each for each in {*others, *others.values()} if spellings.make_slug(each) == slug]
    for name in sorted(names):
        maker = lookup.find_by_spelling(catalogue, "maker", name)
        if isinstance(maker, MakerRecord) and list_object_ids(catalogue, "maker", [maker.name], PUBLIC):
            return maker
    return None


def respell_filters(catalogue: Catalogue, filters: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    """Put its name in place of each other spelling in a visitor's filters, unless only drafts have it."""
    respelled = dict(filters)
    for vocabulary, names in spellings.get_respellings(catalogue.db).items() if filters else ():
        if values := filters.get(vocabulary):
            public = {
                value: names[value]
                for value in values
                if value in names and list_object_ids(catalogue, vocabulary, [names[value]], PUBLIC)
            }
            respelled[vocabulary] = tuple(dict.fromkeys(public.get(value, value) for value in values))
    return respelled
