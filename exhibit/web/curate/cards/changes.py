"""Saving what was typed about one part, from the grid or from its own page."""

from typing import Any

from msgspec.structs import replace

from exhibit.catalogue import merging
from exhibit.catalogue.records import Part
from exhibit.catalogue.store import Edit
from exhibit.desk.game_making import with_traits
from exhibit.web.curate import saving

KINDS = {"card": "Card", "box": "Box", "leaflet": "Leaflet", "instructions": "Instructions"}
STATES = {"present": "Present", "damaged": "Damaged", "missing": "Missing", "facsimile": "Facsimile"}


def save_part(edit: Edit, part: Part, traits: dict[str, str], **typed: Any) -> Part:
    """A title that a curator corrects is no longer ours, unless they mark it so in the same save."""
    before = edit.catalogue.get(Part, part.id)
    saved = saving.save_changes(edit, part, **typed)
    if saved.title != before.title and "title" in before.supplied:
        saved = edit.save(replace(saved, supplied=tuple(name for name in saved.supplied if name != "title")))
    return save_traits(edit, saved, traits)


def save_traits(edit: Edit, stored: Part, typed: dict[str, str]) -> Part:
    """Two people clash only if both changed the same trait."""
    then = merging.values_at(edit.catalogue, stored, saving.seen_revision())["traits"]
    mine = {name: value for name, value in typed.items() if value != then.get(name, "").strip()}
    if not mine:
        return stored
    traits = with_traits(stored.traits, mine)
    if any(stored.traits.get(name, "") not in (then.get(name, ""), value) for name, value in mine.items()):
        return saving.save_changes(edit, stored, traits=traits)
    return edit.save(replace(stored, traits=traits))


def trait_names(parts: list[Part]) -> list[str]:
    return list(dict.fromkeys(name for part in parts for name in part.traits))
