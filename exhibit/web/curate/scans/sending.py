"""Upload views. The JavaScript sends files in small chunks, so that a broken connection loses little."""

import secrets

import msgspec
from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue.records import MuseumObject
from exhibit.desk import file_names, uploads
from exhibit.desk.adding_scans import MOST_FILES
from exhibit.web import stores
from exhibit.web.curate import guard, held, jobs, saving
from exhibit.web.curate.scans.finding import back_to_the_tab, counted

blueprint = Blueprint("sending", __name__)

LARGEST_PLAIN_FORM_BYTES = 4 * 10**9
_LONGEST_REASON = 300


@blueprint.post("/pieces")
@guard.accepts_up_to(uploads.LARGEST_PIECE_BYTES)
def piece(object_id: int) -> ResponseReturnValue:
    saving.record_or_404(MuseumObject, object_id)
    number, offset = (request.args.get(name, -1, type=int) for name in ("file", "offset"))
    batch = request.args.get("batch", "")
    return {"received": uploads.write_piece(stores.data_folder(), batch, number, offset, request.stream)}


@blueprint.post("/add")
@guard.accepts_up_to(LARGEST_PLAIN_FORM_BYTES)
def add(object_id: int) -> ResponseReturnValue:
    item = saving.record_or_404(MuseumObject, object_id)
    batch, files = _sent_in_pieces() if "batch" in request.form else _sent_with_the_form()
    if not files:
        flash("Choose the files first.", "problem")
        return back_to_the_tab(object_id)
    url = jobs.start(
        uploads.add_uploaded,
        title=f"Adding {counted(len(files), 'file')} to {item.number}",
        leads_to=url_for("curate.scans.page", object_id=object_id),
        object_id=object_id,
        batch=batch,
        are_sheets="sheets" in request.form,
        files=[(file_names.tidied(name), size, problem[:_LONGEST_REASON]) for name, size, problem in files],
    )
    return {"address": url} if held.is_from_script() else redirect(url, 303)


def _sent_in_pieces() -> tuple[str, list[tuple[str, int, str]]]:
    """Return the batch id, and (name, size, error) for each file that was uploaded in chunks."""
    try:
        files = msgspec.json.decode(request.form.get("sent", ""), type=list[tuple[str, int, str]])
    except msgspec.DecodeError as error:
        raise uploads.UploadError("The list of files did not arrive. Choose them again.") from error
    uploads.staged(stores.data_folder(), request.form["batch"], max(0, len(files) - 1))
    return request.form["batch"], files


def _sent_with_the_form() -> tuple[str, list[tuple[str, int, str]]]:
    """Stage the files of a plain multipart form. Return the batch id, and (name, size, error) for each."""
    batch, data = secrets.token_hex(16), stores.data_folder()
    chosen = [file for file in request.files.getlist("files") if file.filename]
    if len(chosen) > MOST_FILES:
        raise uploads.UploadError(f"Add up to {MOST_FILES:,} files at a time.")
    return batch, [
        (file.filename or "", uploads.write_piece(data, batch, number, 0, file.stream), "")
        for number, file in enumerate(chosen)
    ]
