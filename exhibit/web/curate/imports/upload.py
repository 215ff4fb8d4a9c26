"""The first import page: upload a file, or list earlier imports."""

from math import ceil
from pathlib import PureWindowsPath

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import FileStorage

from exhibit.catalogue import imports
from exhibit.desk.importer import limits, mappings, temp_folders
from exhibit.desk.importer.change_text import OUTCOME_LABELS
from exhibit.desk.importer.pipeline import Request
from exhibit.desk.importer.upload_jobs import Upload
from exhibit.text import drop_unprintable
from exhibit.web import db
from exhibit.web.curate import auth, edits
from exhibit.web.curate.imports import columns, helpers
from exhibit.web.curate.template_context import get_page_number

_PAGE_SIZE = 25


@auth.set_max_body_bytes(limits.MAX_FILE_BYTES + limits.MAX_PICTURE_ZIP_BYTES)
def page() -> ResponseReturnValue:
    pack = helpers.get_requested_pack()
    if request.method == "POST" and (file := request.files.get("file")):
        return redirect(_receive_upload(file, pack.id if pack else None), 303)
    temp_folders.clear_old(db.get_data_folder())
    past = [each for each in imports.list_imports(db.get_catalogue()) if not pack or each.pack_id == pack.id]
    problems = [("file", "Choose the file to import.")] if request.method == "POST" else []
    return render_template(
        "curate/imports/upload.html",
        pack=pack,
        problems=problems,
        past=past[(get_page_number() - 1) * _PAGE_SIZE :][:_PAGE_SIZE],
        page=get_page_number(),
        last=ceil(len(past) / _PAGE_SIZE),
        saved=mappings.list_saved(db.get_catalogue(), for_cards=bool(pack)),
        outcomes=OUTCOME_LABELS,
        limits=limits,
    ), 422 if problems else 200


def forget() -> ResponseReturnValue:
    """Delete a saved mapping."""
    pack, name = helpers.get_requested_pack(), request.form.get("name", "")
    with edits.begin_edit() as edit:
        mappings.save(edit, name, None, for_cards=bool(pack))
    flash(f"The mapping “{name[: mappings.MAX_NAME_LENGTH]}” is forgotten.")
    return redirect(url_for(".page", pack=pack and pack.id), 303)


def cancel(token: str) -> ResponseReturnValue:
    upload, import_request = helpers.get_upload_or_abort(token)
    temp_folders.discard(upload.folder)
    return redirect(url_for(".page", pack=import_request.pack_id), 303)


def _receive_upload(file: FileStorage, pack_id: int | None) -> str:
    """Save the uploaded files and start the survey job. Return the job's URL."""
    upload = Upload(temp_folders.create_folder(db.get_data_folder()))
    try:
        file.save(upload.source)
        if pictures := request.files.get("pictures"):
            pictures.save(upload.pictures)
        name = drop_unprintable(PureWindowsPath(file.filename or "").name)[-200:]
        import_request = Request(
            path=str(upload.source),
            file_name=name or "A file with no name",
            pictures=str(upload.pictures) if pictures else "",
            pack_id=pack_id,
        )
        return columns.start_survey(upload, import_request)
    except Exception:
        temp_folders.discard(upload.folder)
        raise
