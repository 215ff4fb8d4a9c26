"""The pages of a completed import: its result, its rows to fix, and undo."""

from math import ceil

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import imports
from exhibit.catalogue.imports import Import
from exhibit.desk.importer import import_undo
from exhibit.desk.importer.change_text import OUTCOME_LABELS
from exhibit.gallery.deck import describe_unplayable_games
from exhibit.web import db
from exhibit.web.curate import jobs
from exhibit.web.curate.imports import helpers
from exhibit.web.curate.template_context import get_page_number

_PAGE_SIZE = 100


def page(import_id: int) -> str:
    catalogue, past_import = db.get_catalogue(), _get_import_or_404(import_id)
    kept = import_undo.list_retained_changes(catalogue, past_import)
    return render_template(
        "curate/imports/result.html",
        past_import=past_import,
        pack=helpers.get_pack(past_import.pack_id),
        outcomes=OUTCOME_LABELS,
        forms_to_fix=helpers.list_reject_formats(
            imports.get_rows_to_fix(catalogue, past_import), past_import.counts["refused"]
        ),
        kept=kept[(get_page_number() - 1) * _PAGE_SIZE :][:_PAGE_SIZE],
        page=get_page_number(),
        last=ceil(len(kept) / _PAGE_SIZE),
        broken=describe_unplayable_games(catalogue),
    )


def undo(import_id: int) -> ResponseReturnValue:
    past_import, result = _get_import_or_404(import_id), url_for(".result", import_id=import_id)
    if past_import.undone_at:
        return redirect(result, 303)
    if request.method == "POST":
        title = f"Undoing the import of {past_import.file_name}"
        # A double click starts a second job before the first has finished.
        job_url = jobs.start_job(
            import_undo.undo_import, title=title, leads_to=result, import_id=past_import.id, may_repeat=True
        )
        return redirect(job_url, 303)
    return render_template(
        "curate/imports/undo.html", past_import=past_import, pack=helpers.get_pack(past_import.pack_id)
    )


def rows_to_fix(import_id: int, form: str) -> ResponseReturnValue:
    past_import = _get_import_or_404(import_id)
    packed = imports.get_rows_to_fix(db.get_catalogue(), past_import)
    return helpers.send_rejects(packed, past_import.counts["refused"], past_import.file_name, form)


def _get_import_or_404(import_id: int) -> Import:
    return imports.find(db.get_catalogue(), import_id) or abort(404, "There is no such import.")
