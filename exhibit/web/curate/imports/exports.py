"""The export pages. A small export is sent at once, and a large one runs as a job."""

from datetime import date
from pathlib import Path

from flask import abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import search
from exhibit.desk.exporter import export_files
from exhibit.desk.importer import temp_folders
from exhibit.desk.jobs import ignore_progress
from exhibit.web import db
from exhibit.web.curate import jobs
from exhibit.web.curate.imports import helpers

MAX_OBJECTS_WITHOUT_JOB = 200


def page() -> ResponseReturnValue:
    catalogue, pack = db.get_catalogue(), helpers.get_requested_pack()
    words, status = request.args.get("q", "").strip(), request.args.get("status", "")
    if len(words) > search.MAX_QUERY_LENGTH:
        abort(400, f"A search can have {search.MAX_QUERY_LENGTH} characters at most.")
    if status not in ("", "draft", "public"):
        abort(400, "Only drafts and public objects can be exported. Restore a deleted object first.")
    ids = [] if pack else export_files.find_object_ids(catalogue, words, status)
    file_format = request.form.get("form", "")
    if file_format not in export_files.FORMATS:
        return render_template(
            "curate/imports/export.html", pack=pack, words=words, status=status, count=len(ids)
        )
    if pack:
        return helpers.send_generated_file(
            f"{pack.slug}-cards.{file_format}", lambda path: export_files.export_cards(catalogue, pack, path)
        )
    name = f"objects-{date.today()}.{file_format}"
    if len(ids) <= MAX_OBJECTS_WITHOUT_JOB:
        return helpers.send_generated_file(
            name, lambda path: export_files.export_objects(catalogue, ids, path, ignore_progress)
        )
    folder = temp_folders.create_folder(db.get_data_folder())
    job_url = jobs.start_job(
        export_files.export_search_results,
        title=f"Exporting {len(ids):,} objects",
        leads_to=url_for(".exported", token=folder.name),
        path=str(folder / name),
        words=words,
        status=status,
    )
    return redirect(job_url, 303)


def ready(token: str) -> ResponseReturnValue:
    """Show the download link of a finished export job."""
    if not (file := _find_export_file(token)):
        return redirect(url_for(".export"), 303)
    return render_template(
        "curate/imports/exported.html",
        token=token,
        name=file.name,
        size=file.stat().st_size,
        hours=temp_folders.RETENTION_HOURS,
    )


def download(token: str) -> ResponseReturnValue:
    file = _find_export_file(token) or abort(404, "That export is no longer kept. Make it again.")
    response = send_file(file, as_attachment=True)
    response.headers["Cache-Control"] = "no-store"
    return response


def _find_export_file(token: str) -> Path | None:
    folder = temp_folders.find_folder(db.get_data_folder(), token)
    return next(folder.glob("objects-*"), None) if folder else None
