"""Saving what was typed about one part, from the grid or from its own page."""

from difflib import SequenceMatcher
from typing import Any

from flask import flash
from msgspec.structs import replace

from exhibit.catalogue import merging
from exhibit.catalogue.merging import Clash
from exhibit.catalogue.records import Part
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.catalogue.trait_columns import Rename, renamed_since
from exhibit.desk.game_making import with_traits
from exhibit.desk.set_names import Renamed
from exhibit.gallery.sets import named
from exhibit.web.curate import saving

KINDS = {"card": "Card", "box": "Box", "leaflet": "Leaflet", "instructions": "Instructions"}
STATES = {"present": "Present", "damaged": "Damaged", "missing": "Missing", "facsimile": "Facsimile"}


def save_part(edit: Edit, part: Part, **typed: Any) -> Part:
    """A title that a curator corrects is no longer ours, unless they mark it so in the same save."""
    before = edit.catalogue.get(Part, part.id)
    saved = saving.save_changes(edit, part, **typed)
    if saved.title != before.title and "title" in before.supplied:
        saved = edit.save(replace(saved, supplied=tuple(name for name in saved.supplied if name != "title")))
    return saved


def renamed_columns(edit: Edit, object_id: int) -> dict[str, Rename]:
    """Those that someone renamed after this form was drawn, by the names that it showed."""
    seen = saving.seen_revision()
    return renamed_since(edit.catalogue, object_id, seen) if seen else {}


def traits_shown(edit: Edit, stored: Part, renames: dict[str, Rename]) -> dict[str, str]:
    """What the form showed of a part's traits, under today's column names."""
    seen = saving.seen_revision()
    shown = merging.values_at(edit.catalogue, stored, seen)["traits"] if seen else stored.traits
    return {renames[name].name if name in renames else name: value for name, value in shown.items()}


def save_traits(edit: Edit, stored: Part, typed: dict[str, str], shown: dict[str, str]) -> Part:
    """Both are by today's column names. Two people clash only if both changed the same trait."""
    mine = {name: value for name, value in typed.items() if value != shown.get(name, "").strip()}
    if not mine:
        return stored
    changes = saving.settle(
        edit.catalogue, stored, {"traits": with_traits(shown, mine)}, shown={"traits": shown}
    )
    return edit.save(replace(stored, **changes))


def tell_of_sets(renamed: list[Renamed]) -> None:
    if followed := [f"“{old}” is now “{new}”" for old, new in renamed if new]:
        flash(f"In the games, {named(followed)}, to match the cards.")
    if left := [f"“{old}”" for old, new in renamed if not new]:
        flash(f"The games still say {named(left)}. To change that, edit the traits in the grid.", "warning")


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
