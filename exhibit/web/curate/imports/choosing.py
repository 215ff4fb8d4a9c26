"""The first import page: upload a file, or list earlier imports."""

from math import ceil
from pathlib import PureWindowsPath

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import FileStorage

from exhibit.catalogue import imports
from exhibit.desk.transfer import limits, mappings, staging
from exhibit.desk.transfer.importing import Request
from exhibit.desk.transfer.uploads import Upload
from exhibit.desk.transfer.wording import OUTCOME_LABELS
from exhibit.web import stores
from exhibit.web.curate import guard, saving
from exhibit.web.curate.imports import finding, matching
from exhibit.web.curate.layout import get_page_number

_PAGE_SIZE = 25


@guard.set_max_body_bytes(limits.MAX_FILE_BYTES + limits.MAX_PICTURE_ZIP_BYTES)
def page() -> ResponseReturnValue:
    pack = finding.get_requested_pack()
    if request.method == "POST" and (file := request.files.get("file")):
        return redirect(_receive_upload(file, pack.id if pack else None), 303)
    staging.clear_old(stores.get_data_folder())
    past = [
        each for each in imports.list_imports(stores.get_catalogue()) if not pack or each.pack_id == pack.id
    ]
    problems = [("file", "Choose the file to import.")] if request.method == "POST" else []
    return render_template(
        "curate/imports/choose.html",
        pack=pack,
        problems=problems,
        past=past[(get_page_number() - 1) * _PAGE_SIZE :][:_PAGE_SIZE],
        page=get_page_number(),
        last=ceil(len(past) / _PAGE_SIZE),
        saved=mappings.list_saved(stores.get_catalogue(), for_cards=bool(pack)),
        outcomes=OUTCOME_LABELS,
        limits=limits,
    ), 422 if problems else 200


def forget() -> ResponseReturnValue:
    """Delete a saved mapping."""
    pack, name = finding.get_requested_pack(), request.form.get("name", "")
    with saving.begin_edit() as edit:
        mappings.save(edit, name, None, for_cards=bool(pack))
    flash(f"The mapping “{name[: mappings.MAX_NAME_LENGTH]}” is forgotten.")
    return redirect(url_for(".page", pack=pack and pack.id), 303)


def cancel(token: str) -> ResponseReturnValue:
    upload, import_request = finding.get_upload_or_abort(token)
    staging.discard(upload.folder)
    return redirect(url_for(".page", pack=import_request.pack_id), 303)


def _receive_upload(file: FileStorage, pack_id: int | None) -> str:
    """Save the uploaded files and start the survey job. Return the job's URL."""
    upload = Upload(staging.create_folder(stores.get_data_folder()))
    try:
        file.save(upload.source)
        if pictures := request.files.get("pictures"):
            pictures.save(upload.pictures)
        name = "".join(filter(str.isprintable, PureWindowsPath(file.filename or "").name))[-200:]
        import_request = Request(
            path=str(upload.source),
            file_name=name or "A file with no name",
            pictures=str(upload.pictures) if pictures else "",
            pack_id=pack_id,
        )
        return matching.start_survey(upload, import_request)
    except Exception:
        staging.discard(upload.folder)
        raise
