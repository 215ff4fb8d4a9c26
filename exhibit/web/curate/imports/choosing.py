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
from exhibit.desk.transfer.wording import OUTCOME_WORDS
from exhibit.web import stores
from exhibit.web.curate import guard, saving
from exhibit.web.curate.imports import finding, matching
from exhibit.web.curate.layout import page_number

_A_PAGE = 25


@guard.accepts_up_to(limits.LARGEST_FILE + limits.LARGEST_PICTURES)
def page() -> ResponseReturnValue:
    pack = finding.asked_pack()
    if request.method == "POST" and (file := request.files.get("file")):
        return redirect(_received(file, pack.id if pack else None), 303)
    staging.clear_old(stores.data_folder())
    past = [each for each in imports.newest_first(stores.catalogue()) if not pack or each.pack_id == pack.id]
    problems = [("file", "Choose the file to import.")] if request.method == "POST" else []
    return render_template(
        "curate/imports/choose.html",
        pack=pack,
        problems=problems,
        past=past[(page_number() - 1) * _A_PAGE :][:_A_PAGE],
        page=page_number(),
        last=ceil(len(past) / _A_PAGE),
        saved=mappings.saved(stores.catalogue(), for_cards=bool(pack)),
        outcomes=OUTCOME_WORDS,
        limits=limits,
    ), 422 if problems else 200


def forget() -> ResponseReturnValue:
    """Delete a saved mapping."""
    pack, name = finding.asked_pack(), request.form.get("name", "")
    with saving.edit() as edit:
        mappings.save(edit, name, None, for_cards=bool(pack))
    flash(f"The mapping “{name[: mappings.LONGEST_NAME]}” is forgotten.")
    return redirect(url_for(".page", pack=pack and pack.id), 303)


def cancel(token: str) -> ResponseReturnValue:
    upload, import_request = finding.upload(token)
    staging.discard(upload.folder)
    return redirect(url_for(".page", pack=import_request.pack_id), 303)


def _received(file: FileStorage, pack_id: int | None) -> str:
    """Save the uploaded files and start the survey job. Return the job's URL."""
    upload = Upload(staging.new_folder(stores.data_folder()))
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
