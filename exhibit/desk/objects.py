"""Giving an object its number, and duplicating one."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from exhibit.catalogue import numbers
from exhibit.catalogue.records import Fact, MuseumObject, Part
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.data_folder import DataFolder
from exhibit.desk.backup import lost_saves


def assign_temporary_number(data: DataFolder, catalogue: Catalogue, stored: MuseumObject) -> dict[str, Any]:
    """Return the values for an object whose number was left blank. It keeps any temporary one."""
    if stored.id and stored.number_is_temporary:
        number = stored.number
    else:
        # A number whose record was lost in a restore may still be pencilled on a box.
        lost = {save.number for save in lost_saves.read(data).lost}
        number = numbers.make_temporary(catalogue, reserved=lost)
    return {"number": number, "number_is_temporary": True}


def clear_temporary_marks(stored: MuseumObject, values: dict[str, Any]) -> dict[str, Any]:
    """Return what else must change if `values` replaces a number that we made with a real one."""
    was_ours = stored.id and stored.number_is_temporary and stored.number.startswith(numbers.TEMPORARY_PREFIX)
    if not was_ours or numbers.is_temporary(values["number"]):
        return {}
    return {"number_is_temporary": False, "supplied": _without_number(values["supplied"])}


def start_duplicate(original: MuseumObject) -> MuseumObject:
    """Return an unsaved draft like `original`. The caller must give it a number of its own."""
    return replace(
        original,
        id=0,
        slug="",
        status="draft",
        deleted=False,
        number_is_temporary=False,
        other_numbers=(),
        condition_note="",
        supplied=tuple(_without_number(original.supplied)),
    )


def copy_parts(edit: Edit, original: MuseumObject, copy: MuseumObject) -> None:
    """Copy an object's parts and their lines to its duplicate, without their pictures or condition."""
    copies: dict[int | None, int | None] = {None: None}
    for part in edit.catalogue.find(Part, object_id=original.id):
        copies[part.id] = edit.save(replace(part, id=0, object_id=copy.id, state="present", state_note="")).id
    for fact in edit.catalogue.find(Fact, object_id=original.id):
        if fact.part_id in copies:
            edit.save(replace(fact, id=0, object_id=copy.id, part_id=copies[fact.part_id]))


def _without_number(supplied: Sequence[str]) -> list[str]:
    return [name for name in supplied if name != "number"]
