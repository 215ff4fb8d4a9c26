"""An object's relations from both ends: those that it states, and those that other objects state."""

from typing import NamedTuple

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.records.relations import RELATION_KINDS, RelationKind
from exhibit.catalogue.rows import query_records, to_json
from exhibit.catalogue.search_index import IN_JSON_LIST
from exhibit.catalogue.store import Catalogue

# The inner query reads only the index of objects that have relations. `instr` is a quick first test.
_STATING = """id IN (
    SELECT id FROM objects WHERE related_objects != '[]' AND instr(related_objects, :id) AND EXISTS (
        SELECT 1 FROM json_each(related_objects) WHERE json_extract(value, '$.object_id') = :id))"""


class Related(NamedTuple):
    kind: RelationKind  # as it reads from the object that was asked about
    item: MuseumObject

    @property
    def label(self) -> str:
        return RELATION_KINDS[self.kind][0]


def list_public(catalogue: Catalogue, item: MuseumObject) -> list[Related]:
    """Return the public objects that are related from either end, once each, grouped by kind."""
    both = (*list_stated(catalogue, item), *list_stated_elsewhere(catalogue, item))
    shown = {
        (each.kind, each.item.id): each
        for each in both
        if each.item.status == "public" and not each.item.deleted
    }
    return sorted(shown.values(), key=lambda each: list(RELATION_KINDS).index(each.kind))


def list_stated(catalogue: Catalogue, item: MuseumObject) -> list[Related]:
    """Return the relations in the object's own record. They may be to drafts and deleted objects."""
    if not item.related_objects:
        return []
    ids = to_json([each.object_id for each in item.related_objects])
    found = query_records(catalogue.db, MuseumObject, f"SELECT * FROM objects WHERE id {IN_JSON_LIST}", [ids])
    by_id = {each.id: each for each in found}
    return [Related(each.kind, by_id[each.object_id]) for each in item.related_objects]


def list_stated_elsewhere(catalogue: Catalogue, item: MuseumObject) -> list[Related]:
    """Return the relations to this object in other objects' records, drafts included."""
    sql = f"SELECT * FROM objects WHERE {_STATING} AND NOT deleted ORDER BY number_order"
    return [
        Related(RELATION_KINDS[relation.kind][1], other)
        for other in query_records(catalogue.db, MuseumObject, sql, {"id": item.id})
        for relation in other.related_objects
        if relation.object_id == item.id
    ]
