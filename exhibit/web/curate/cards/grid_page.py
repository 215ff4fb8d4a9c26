"""The editable grid of an object's parts. It is one form, so every button also saves all edits."""

import dataclasses

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.catalogue.conflicts import Conflict
from exhibit.catalogue.records import GameRecord, MuseumObject, Part, Placement, RecordError
from exhibit.catalogue.store import Edit
from exhibit.catalogue.trait_renames import Rename
from exhibit.catalogue.visibility import build_shown_object
from exhibit.desk.games import set_names
from exhibit.desk.games.builder import merge_traits
from exhibit.text import format_count
from exhibit.web import db
from exhibit.web.curate import broken_game_warning, conflict_form, edits, idempotency
from exhibit.web.curate.cards import grid_data as sheets
from exhibit.web.curate.cards.grid_data import Column, Grid
from exhibit.web.curate.cards.part_edits import (
    KINDS,
    STATES,
    find_move_conflicts,
    find_renamed_columns,
    flash_renamed_sets,
    get_base_traits,
    list_trait_names,
    save_part,
    save_traits,
)

ROWS_PER_PAGE = 120


def grid(object_id: int) -> ResponseReturnValue:
    item, catalogue = edits.get_record_or_404(MuseumObject, object_id), db.get_catalogue()
    every_part = catalogue.find(Part, with_deleted=True, object_id=item.id)
    parts = [part for part in every_part if not part.deleted]
    last_page = max(1, -(-len(parts) // ROWS_PER_PAGE))
    page = min(max(request.args.get("page", 1, type=int), 1), last_page)
    if request.method == "POST":
        if edits.is_from_before_a_restore():  # a row may be gone, or its id reassigned
            for part_id in request.form.getlist("row", type=int):
                edits.get_record_or_404(Part, part_id, object_id=item.id)
        sheet = sheets.parse_from_request(every_part)
        if not broken_game_warning.is_going_back():
            sheets.validate(sheet, len(parts), request.form.get("action", ""))
            if not sheet.problems:
                return _save(item, sheet, page)
    else:
        # A column is stored only in its cells, so an empty one is carried in the URL.
        empty = [name for name in request.args.getlist("column") if name]
        columns = list(dict.fromkeys(list_trait_names(parts) + empty))[: sheets.MAX_COLUMNS]
        skipped = (page - 1) * ROWS_PER_PAGE
        sheet = sheets.build_from_parts(parts[skipped : skipped + ROWS_PER_PAGE], skipped + 1, columns)
    return render_template(
        "curate/cards/grid.html",
        item=item,
        sheet=sheet,
        parts=parts,
        deleted=[part for part in every_part if part.deleted],
        fronts={
            each.part.id: each.picture("front") for each in build_shown_object(catalogue, item, None).parts
        },
        page=page,
        last_page=last_page,
        kinds=KINDS,
        states=STATES,
    ), 422 if sheet.problems else 200


def _save(item: MuseumObject, sheet: Grid, page: int) -> ResponseReturnValue:
    action, messages = request.form.get("action"), ["Saved."]
    ticked = [row.part.id for row in sheet.rows if row.is_ticked]
    if sheet.new_rows or action == "duplicate":
        idempotency.confirm_if_saved_before(
            "This form has been saved once. Saving it again may add rows twice."
        )
    with edits.begin_edit() as edit:
        catalogue, renames = edit.catalogue, find_renamed_columns(edit, item.id)
        before = catalogue.find(Part, object_id=item.id)
        sheet = _follow_renames(item, sheet, renames)
        for row in sheet.rows:
            cells = zip(sheet.columns, row.traits, strict=True)
            traits = {column.was: text for column, text in cells if not column.is_removed}
            part = save_part(edit, row.part, **row.values)
            save_traits(edit, part, traits, get_base_traits(edit, part, renames))
        renamed_sets = set_names.rename_sets_after_edit(edit, before)
        _change_columns(edit, item, sheet, renames)
        if action == "delete":
            for part_id in ticked:
                edit.save(replace(catalogue.get(Part, part_id), deleted=True))
            messages.append(
                f"Deleted {format_count(len(ticked), 'row')}, which you can undelete below the grid."
            )
        _reorder_and_duplicate(edit, item, sheet, copied=ticked if action == "duplicate" else [])
        if action == "duplicate":
            messages.append(f"Duplicated {format_count(len(ticked), 'row')}.")
        for part in catalogue.find(Part, with_deleted=True, object_id=item.id):
            if str(part.id) == request.form.get("undelete"):
                edit.save(replace(part, deleted=False))
                messages.append(f"“{part.title or 'Untitled'}” is back.")
        if sheet.new_rows:
            _add_rows(edit, item, sheet)
            messages.append(f"Added {format_count(len(sheet.new_rows), 'row')} at the end.")
        in_use = list_trait_names(catalogue.find(Part, object_id=item.id))
    flash(" ".join(messages))
    flash_renamed_sets(renamed_sets)
    empty = [name for name in sheet.column_names if name not in in_use]
    page = request.form.get("to_page", page, type=int)
    return redirect(url_for(".grid", object_id=item.id, page=page if page > 1 else None, column=empty), 303)


def _follow_renames(item: MuseumObject, sheet: Grid, renames: dict[str, Rename]) -> Grid:
    """Return the grid with a colleague's column renames applied, resolving any conflict."""

    def apply_rename(column: Column) -> Column:
        if column.was not in renames:
            return column
        theirs, revision = renames[column.was]
        clash = Conflict(
            item,
            f"name of the column {column.was}",
            column.name,
            theirs,
            revision.author,
            revision.time,
            revision.id,
        )
        keeps_mine = column.name not in (column.was, theirs) and conflict_form.should_keep_mine(clash)
        return Column(theirs, column.name if keeps_mine else theirs, column.is_removed)

    return dataclasses.replace(sheet, columns=[*map(apply_rename, sheet.columns)])


def _change_columns(edit: Edit, item: MuseumObject, sheet: Grid, renames: dict[str, Rename]) -> None:
    """Rename and remove trait columns in all the object's parts, including deleted ones.

    Games that match cards by a renamed column are updated too.
    """
    removed = {column.was for column in sheet.columns if column.is_removed}
    renamed = {each.was: each.name for each in sheet.columns if each.name != each.was and not each.is_removed}
    if not removed and not renamed:
        return
    for part in edit.catalogue.find(Part, with_deleted=True, object_id=item.id):
        part = _clear_cells(edit, part, removed, renames)
        traits = {renamed.get(name, name): value for name, value in part.traits.items()}
        if len(traits) < len(part.traits):
            name = next(name for name in renamed.values() if name in part.traits and name not in renamed)
            raise RecordError(f"There is now a column called “{name}”. Go back, and choose another name.")
        edit.save(replace(part, traits=traits))
    for game in edit.catalogue.find(GameRecord, with_deleted=True, object_id=item.id):
        edit.save(replace(game, match_traits=tuple(renamed.get(name, name) for name in game.match_traits)))


def _clear_cells(edit: Edit, part: Part, columns: set[str], renames: dict[str, Rename]) -> Part:
    """Return the part without these traits. It is a conflict if a colleague has since changed one."""
    shown, cleared = get_base_traits(edit, part, renames), dict.fromkeys(columns & part.traits.keys(), "")
    emptied = merge_traits(part.traits, cleared)
    if any(part.traits[name] != shown.get(name) for name in cleared):
        later = edit.catalogue.history(part, after=edits.get_base_revision())
        revision = next(
            each for each in reversed(later) if "traits" in each.after and each.id <= edit.revision_before
        )
        if not conflict_form.should_keep_mine(
            Conflict(part, "traits", emptied, part.traits, revision.author, revision.time, revision.id)
        ):
            return part
    return replace(part, traits=emptied)


def _reorder_and_duplicate(edit: Edit, item: MuseumObject, sheet: Grid, copied: list[int]) -> None:
    """Move each reordered row to its submitted position, and insert each duplicate after its original."""
    parts = edit.catalogue.find(Part, object_id=item.id)
    moved = {row.part.id: int(row.place) for row in sheet.rows if row.place != row.was_at}
    if not moved and not copied:
        return
    for clash in find_move_conflicts(edit.catalogue, parts, moved):
        if not conflict_form.should_keep_mine(clash):
            del moved[clash.record.id]
    order = [part for part in parts if part.id not in moved]
    place = 0
    for part in sorted((part for part in parts if part.id in moved), key=lambda part: moved[part.id]):
        place = max(place + 1, moved[part.id])
        order.insert(place - 1, part)
    # Reusing the stored positions leaves alone every row that stays where it was.
    positions = sorted({part.position for part in parts})
    free_positions = iter(
        [*positions, *(positions[-1] + step for step in range(1, 2 * len(parts) + 1))] if parts else []
    )
    for part in order:
        edit.save(replace(part, position=next(free_positions)))
        if part.id in copied:
            _duplicate_part(edit, part, next(free_positions))


def _duplicate_part(edit: Edit, part: Part, position: int) -> None:
    """Duplicate a part with its pictures, but reset its condition."""
    copy = edit.save(replace(part, id=0, slug="", position=position, state="present", state_note=""))
    for placement in edit.catalogue.find(Placement, object_id=part.object_id, part_id=part.id):
        edit.save(replace(placement, id=0, part_id=copy.id))


def _add_rows(edit: Edit, item: MuseumObject, sheet: Grid) -> None:
    parts = edit.catalogue.find(Part, with_deleted=True, object_id=item.id)
    end = max((part.position for part in parts), default=0)
    for position, (title, *cells) in enumerate(sheet.new_rows, end + 1):
        traits = merge_traits({}, dict(zip(sheet.column_names, cells, strict=False)))
        blank = Part(object_id=item.id, position=position, title=title, traits=traits)
        edits.save_changes(edit, blank, kind=sheet.new_kind)
