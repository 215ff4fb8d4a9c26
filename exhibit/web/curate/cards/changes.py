"""Saving what was typed about one part, from the grid or from its own page."""

from difflib import SequenceMatcher
from typing import Any

from msgspec.structs import replace

from exhibit.catalogue import merging
from exhibit.catalogue.merging import Clash
from exhibit.catalogue.records import Part
from exhibit.catalogue.store import Catalogue, Edit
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


def moved_by_both(catalogue: Catalogue, parts: list[Part], places: dict[int, int]) -> list[Clash]:
    """The rows typed into these places that a colleague has put elsewhere, not merely shifted along."""
    seen, now = saving.seen_revision(), [part.id for part in parts]
    was_at = {part.id: merging.values_at(catalogue, part, seen)["position"] for part in parts}
    then = sorted(now, key=lambda part_id: (was_at[part_id], part_id))
    runs = SequenceMatcher(None, then, now, autojunk=False).get_matching_blocks()
    in_step = {part_id for _, start, size in runs for part_id in now[start : start + size]}
    clashes = []
    for place, part in enumerate(parts, 1):
        if part.id not in in_step and places.get(part.id, place) != place:
            moves = [each for each in catalogue.history(part, after=seen) if "position" in each.after]
            clashes += [
                Clash(part, "place", places[part.id], place, move.author, move.time, move.id)
                for move in moves[-1:]
            ]
    return clashes


def trait_names(parts: list[Part]) -> list[str]:
    return list(dict.fromkeys(name for part in parts for name in part.traits))
