"""Upload views. The JavaScript sends files in small chunks, so that a broken connection loses little."""

import secrets

import msgspec
from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue.records import MuseumObject
from exhibit.desk.scans import sides, uploads
from exhibit.desk.scans.file_batch import MAX_FILES
from exhibit.text import format_count
from exhibit.web import db
from exhibit.web.curate import auth, edits, jobs, pending_form
from exhibit.web.curate.scans.helpers import redirect_to_pictures_tab

blueprint = Blueprint("upload", __name__)

MAX_MULTIPART_BYTES = 4 * 10**9
_MAX_REASON_LENGTH = 300


@blueprint.post("/pieces")
@auth.set_max_body_bytes(uploads.MAX_CHUNK_BYTES)
def piece(object_id: int) -> ResponseReturnValue:
    edits.get_record_or_404(MuseumObject, object_id)
    number, offset = (request.args.get(name, -1, type=int) for name in ("file", "offset"))
    batch = request.args.get("batch", "")
    return {"received": uploads.write_chunk(db.get_data_folder(), batch, number, offset, request.stream)}


@blueprint.post("/add")
@auth.set_max_body_bytes(MAX_MULTIPART_BYTES)
def add(object_id: int) -> ResponseReturnValue:
    item = edits.get_record_or_404(MuseumObject, object_id)
    batch, files = _read_chunked_upload() if "batch" in request.form else _store_form_upload()
    if not files:
        flash("Choose the files first.", "problem")
        return redirect_to_pictures_tab(object_id)
    url = jobs.start_job(
        uploads.add_uploaded,
        title=f"Adding {format_count(len(files), 'file')} to {item.number}",
        leads_to=url_for("curate.scans.page", object_id=object_id),
        object_id=object_id,
        batch=batch,
        are_sheets="sheets" in request.form,
        files=[
            (sides.name_with_folder(name), size, problem[:_MAX_REASON_LENGTH])
            for name, size, problem in files
        ],
    )
    return {"address": url} if pending_form.is_from_script() else redirect(url, 303)


def _read_chunked_upload() -> tuple[str, list[tuple[str, int, str]]]:
    """Return the batch id, and (name, size, error) for each file that was uploaded in chunks."""
    try:
        files = msgspec.json.decode(request.form.get("sent", ""), type=list[tuple[str, int, str]])
    except msgspec.DecodeError as error:
        raise uploads.UploadError("The list of files did not arrive. Choose them again.") from error
    uploads.get_staged_path(db.get_data_folder(), request.form["batch"], max(0, len(files) - 1))
    return request.form["batch"], files


def _store_form_upload() -> tuple[str, list[tuple[str, int, str]]]:
    """Stage the files of a plain multipart form. Return the batch id, and (name, size, error) for each."""
    batch, data = secrets.token_hex(16), db.get_data_folder()
    chosen = [file for file in request.files.getlist("files") if file.filename]
    if len(chosen) > MAX_FILES:
        raise uploads.UploadError(f"Add up to {MAX_FILES:,} files at a time.")
    return batch, [
        (file.filename or "", uploads.write_chunk(data, batch, number, 0, file.stream), "")
        for number, file in enumerate(chosen)
    ]
