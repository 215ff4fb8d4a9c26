"""Helpers for saving a part, shared by the grid and the part's own page."""

from difflib import SequenceMatcher
from typing import Any

from flask import flash
from msgspec.structs import replace

from exhibit.catalogue import conflicts
from exhibit.catalogue.conflicts import Conflict
from exhibit.catalogue.records import Part
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.catalogue.trait_renames import Rename, find_renames_since
from exhibit.desk.games.builder import merge_traits
from exhibit.desk.games.set_names import RenamedSet
from exhibit.games.phrases import format_names
from exhibit.web.curate import edits

KINDS = {"card": "Card", "box": "Box", "leaflet": "Leaflet", "instructions": "Instructions"}
STATES = {"present": "Present", "damaged": "Damaged", "missing": "Missing", "facsimile": "Facsimile"}


def save_part(edit: Edit, part: Part, **submitted: Any) -> Part:
    """Save a part's submitted values. Changing a title that was marked as supplied removes the mark."""
    before = edit.catalogue.get(Part, part.id)
    saved = edits.save_changes(edit, part, **submitted)
    if saved.title != before.title and "title" in before.supplied:
        saved = edit.save(replace(saved, supplied=tuple(name for name in saved.supplied if name != "title")))
    return saved


def find_renamed_columns(edit: Edit, object_id: int) -> dict[str, Rename]:
    """Return the trait columns renamed since the form was rendered, keyed by the names that it showed."""
    base_revision = edits.get_base_revision()
    return find_renames_since(edit.catalogue, object_id, base_revision) if base_revision else {}


def get_base_traits(edit: Edit, stored: Part, renames: dict[str, Rename]) -> dict[str, str]:
    """Return a part's traits as the form showed them, keyed by the current column names."""
    base_revision = edits.get_base_revision()
    shown = (
        conflicts.get_values_at(edit.catalogue, stored, base_revision)["traits"]
        if base_revision
        else stored.traits
    )
    return {renames[name].name if name in renames else name: value for name, value in shown.items()}


def save_traits(edit: Edit, stored: Part, submitted: dict[str, str], shown: dict[str, str]) -> Part:
    """Save the traits that differ from `shown`. Both dicts are keyed by the current column names.

    Two users conflict only if both changed the same trait.
    """
    changed = {name: value for name, value in submitted.items() if value != shown.get(name, "").strip()}
    if not changed:
        return stored
    changes = edits.merge_changes(
        edit.catalogue, stored, {"traits": merge_traits(shown, changed)}, shown={"traits": shown}
    )
    return edit.save(replace(stored, **changes))


def flash_renamed_sets(renamed: list[RenamedSet]) -> None:
    if followed := [f"“{old}” is now “{new}”" for old, new in renamed if new]:
        flash(f"In the games, {format_names(followed)}, to match the cards.")
    if left := [f"“{old}”" for old, new in renamed if not new]:
        flash(
            f"The games still say {format_names(left)}. To change that, edit the traits in the grid.",
            "warning",
        )


def find_move_conflicts(catalogue: Catalogue, parts: list[Part], places: dict[int, int]) -> list[Conflict]:
    """Return a conflict for each row that this user moved and a colleague has moved elsewhere.

    `places` maps part ids to submitted positions. A row that only shifted as others moved is no conflict.
    """
    base_revision, current_order = edits.get_base_revision(), [part.id for part in parts]
    base_positions = {
        part.id: conflicts.get_values_at(catalogue, part, base_revision)["position"] for part in parts
    }
    base_order = sorted(current_order, key=lambda part_id: (base_positions[part_id], part_id))
    runs = SequenceMatcher(None, base_order, current_order, autojunk=False).get_matching_blocks()
    unmoved = {part_id for _, start, size in runs for part_id in current_order[start : start + size]}
    clashes = []
    for place, part in enumerate(parts, 1):
        if part.id not in unmoved and places.get(part.id, place) != place:
            moves = [
                each for each in catalogue.history(part, after=base_revision) if "position" in each.after
            ]
            clashes += [
                Conflict(part, "place", places[part.id], place, move.author, move.time, move.id)
                for move in moves[-1:]
            ]
    return clashes


def list_trait_names(parts: list[Part]) -> list[str]:
    return list(dict.fromkeys(name for part in parts for name in part.traits))
