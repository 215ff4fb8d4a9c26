"""Finds the objects that a file's relations name by number."""

from collections.abc import Sequence

from exhibit.catalogue import conflicts, relations
from exhibit.catalogue.records import MuseumObject
from exhibit.desk.importer.baselines import Baseline
from exhibit.desk.importer.plan import Plan, Values
from exhibit.desk.importer.structured_cells import NamedRelation

NOT_FOUND = "names an object that is neither in the catalogue nor another in this file"


def resolve(
    plan: Plan, named: Sequence[NamedRelation], own_number: str, baseline: Baseline[MuseumObject] | None
) -> tuple[list[Values], bool]:
    """Return the relations' plain values, and whether every object was found.

    If one was not, the rest are added to the object's relations and none is removed, since it may be a slip.
    """
    exported = _map_exported_numbers(plan, baseline) if baseline and named else {}
    own_id = baseline.stored.id if baseline else 0
    found = []
    for kind, number in named:
        object_id = exported.get(number) or (number != own_number and _find_id(plan, number))
        if object_id and object_id != own_id:
            found.append((kind, object_id))
    is_whole = len(found) == len(named)
    if baseline and not is_whole:
        found[:0] = [(each.kind, each.object_id) for each in baseline.seen.related_objects]
    return [{"kind": kind, "object_id": object_id} for kind, object_id in dict.fromkeys(found)], is_whole


def _map_exported_numbers(plan: Plan, baseline: Baseline[MuseumObject]) -> dict[str, int]:
    """Map the related objects' numbers, as they were at the export, to their ids."""
    others = [each.item for each in relations.list_stated(plan.catalogue, baseline.seen)]
    if not baseline.revision or baseline.revision == plan.revision:
        return {each.number: each.id for each in others}
    return {
        conflicts.get_values_at(plan.catalogue, each, baseline.revision)["number"]: each.id for each in others
    }


def _find_id(plan: Plan, number: str) -> int | None:
    if number in plan.expected_ids:
        return plan.expected_ids[number]
    if stored := plan.catalogue.find(MuseumObject, with_deleted=True, number=number):
        return stored[0].id
    plan.unknown_numbers.add(number)
    return None


def find_planned_ids(plan: Plan) -> dict[str, int]:
    """Return the ids of the objects that relations name, and that get their numbers from this plan."""
    wanted = plan.unknown_numbers | plan.expected_ids.keys()
    return {
        entry.name: write.record_id
        for entry in (plan.iter_entries() if wanted else ())
        if entry.name in wanted
        for write in entry.writes
        if write.table == MuseumObject.table
    }
