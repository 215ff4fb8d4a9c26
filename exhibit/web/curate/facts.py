"""The page for the lines that are shown in play: one row for each pair, family or card."""

from math import ceil

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.catalogue.records import Fact, MuseumObject, RecordError
from exhibit.catalogue.records.stories import MAX_SENTENCE_LENGTH
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.catalogue.visibility import build_shown_object
from exhibit.desk.fact_rows import FactRow, list_fact_rows
from exhibit.text import truncate
from exhibit.web import db
from exhibit.web.curate import edits
from exhibit.web.curate.template_context import get_page_number

blueprint = Blueprint("facts", __name__)

ROWS_PER_PAGE = 120
MAX_LENGTH_IN_PLAY = 90  # a longer line may be cut short at the table

_MAX_QUOTE_LENGTH = 1000


@blueprint.route("/objects/<int:object_id>/lines", methods=["GET", "POST"])
def page(object_id: int) -> ResponseReturnValue:
    item, number = edits.get_record_or_404(MuseumObject, object_id), get_page_number()
    typed = {name: _read_text(name) for name in request.form.getlist("row")}
    refused = {
        name: f"This can have {MAX_SENTENCE_LENGTH:,} characters, and it has {len(text):,}."
        for name, text in typed.items()
        if len(text) > MAX_SENTENCE_LENGTH
    }
    if request.method == "POST" and not refused:
        _save(item, typed)
        return redirect(url_for(".page", object_id=item.id, page=number if number > 1 else None), 303)
    rows = _list_rows(db.get_catalogue(), item)
    return render_template(
        "curate/facts.html",
        item=item,
        rows=rows[(number - 1) * ROWS_PER_PAGE : number * ROWS_PER_PAGE],
        free=[row for row in rows if not row.fact.id][:ROWS_PER_PAGE],
        typed=typed,
        refused=refused,
        page=number,
        last=ceil(len(rows) / ROWS_PER_PAGE),
        longest_in_play=MAX_LENGTH_IN_PLAY,
    ), 422 if refused else 200


def _list_rows(catalogue: Catalogue, item: MuseumObject) -> list[FactRow]:
    return list_fact_rows(catalogue, build_shown_object(catalogue, item, None))


def _read_text(name: str) -> str:
    return " ".join(request.form.get(name, "").split())


def _save(item: MuseumObject, typed: dict[str, str]) -> None:
    with edits.begin_edit() as edit:
        rows = {row.name: row for row in _list_rows(edit.catalogue, item)}
        saved = {name: _save_row(edit, rows[name], text) for name, text in typed.items() if name in rows}
        for name, fact in saved.items():
            if (target := request.form.get(f"{name}-move")) and not fact.deleted:
                _move_fact(edit, item, fact, target)
        drafts = edit.catalogue.find(Fact, object_id=item.id, status="draft")
    flash("Saved." + " Visitors do not see a line until it is published." * bool(drafts))
    if lost := [
        text for name, text in typed.items() if name not in rows and text != _read_text(f"{name}-was")
    ]:
        quoted = truncate("”, “".join(lost), _MAX_QUOTE_LENGTH)
        flash(f"This was not saved, because its cards have been changed meanwhile: “{quoted}”.", "problem")


def _save_row(edit: Edit, row: FactRow, text: str) -> Fact:
    """Save what was changed in a row. Emptying it deletes the line."""
    name, fact = row.name, row.fact
    is_public = f"{name}-public" in request.form or ("publish" in request.form and bool(text))
    mine = {"text": text, "status": "public" if is_public else "draft"}
    # A colleague may have written this line since the form was drawn, so the form says what it showed.
    shown = {"text": _read_text(f"{name}-was"), "status": request.form.get(f"{name}-status", "draft")}
    if not fact.id:
        return edits.save_changes(edit, fact, **mine) if text and text != shown["text"] else fact
    if not text:
        del mine["status"]
    changes = edits.merge_changes(edit.catalogue, fact, mine, shown=shown)
    return edit.save(replace(fact, deleted=True) if changes.get("text") == "" else replace(fact, **changes))


def _move_fact(edit: Edit, item: MuseumObject, fact: Fact, target: str) -> None:
    free = {row.name: row.fact for row in _list_rows(edit.catalogue, item) if not row.fact.id}
    if target not in free:
        raise RecordError(f"“{fact.text}” cannot move there: those cards have changed, or now have a line.")
    blank = free[target]
    edit.save(replace(fact, part_id=blank.part_id, trait=blank.trait, value=blank.value))
