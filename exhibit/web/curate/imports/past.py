"""The pages of a completed import: its result, its rows to fix, and undo."""

from math import ceil

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import imports
from exhibit.catalogue.imports import Import
from exhibit.desk.transfer import undoing
from exhibit.desk.transfer.wording import OUTCOME_WORDS
from exhibit.gallery.deck import unplayable_games
from exhibit.web import stores
from exhibit.web.curate import jobs
from exhibit.web.curate.imports import finding
from exhibit.web.curate.layout import page_number

_A_PAGE = 100


def page(import_id: int) -> str:
    catalogue, past_import = stores.catalogue(), _import(import_id)
    kept = undoing.kept(catalogue, past_import)
    return render_template(
        "curate/imports/result.html",
        past_import=past_import,
        pack=finding.pack(past_import.pack_id),
        outcomes=OUTCOME_WORDS,
        forms_to_fix=finding.forms_to_fix(
            imports.rows_to_fix(catalogue, past_import), past_import.counts["refused"]
        ),
        kept=kept[(page_number() - 1) * _A_PAGE :][:_A_PAGE],
        page=page_number(),
        last=ceil(len(kept) / _A_PAGE),
        broken=unplayable_games(catalogue),
    )


def undo(import_id: int) -> ResponseReturnValue:
    past_import, result = _import(import_id), url_for(".result", import_id=import_id)
    if past_import.undone_at:
        return redirect(result, 303)
    if request.method == "POST":
        title = f"Undoing the import of {past_import.file_name}"
        # A double click starts a second job before the first has finished.
        job_url = jobs.start(
            undoing.undo, title=title, leads_to=result, import_id=past_import.id, may_repeat=True
        )
        return redirect(job_url, 303)
    return render_template(
        "curate/imports/undo.html", past_import=past_import, pack=finding.pack(past_import.pack_id)
    )


def rows_to_fix(import_id: int, form: str) -> ResponseReturnValue:
    past_import = _import(import_id)
    packed = imports.rows_to_fix(stores.catalogue(), past_import)
    return finding.sent_to_fix(packed, past_import.counts["refused"], past_import.file_name, form)


def _import(import_id: int) -> Import:
    return imports.find(stores.catalogue(), import_id) or abort(404, "There is no such import.")
