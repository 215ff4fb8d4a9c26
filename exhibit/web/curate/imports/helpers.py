"""Helpers for the import pages: look up the upload or pack that a URL names, and send files."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path

from flask import Response, abort, flash, redirect, request, send_file, url_for

from exhibit.catalogue.records import MuseumObject
from exhibit.desk.importer import rejects, temp_folders
from exhibit.desk.importer.pipeline import Request
from exhibit.desk.importer.upload_jobs import Result, Upload
from exhibit.text import drop_unprintable
from exhibit.web import db
from exhibit.web.curate import edits

_MAX_XLSX_REJECTS = 2000  # a workbook is slow to write, and this is done while the curator waits


def get_upload_or_abort(token: str) -> tuple[Upload, Request]:
    """Return an upload and its request. Abort with 404 if it is gone, or redirect if it has been imported."""
    folder = temp_folders.find_folder(db.get_data_folder(), token)
    if not folder or not (import_request := Upload(folder).read(Request)):
        abort(
            404, f"That file is no longer waiting. Uploads are kept for {temp_folders.RETENTION_HOURS} hours."
        )
    if result := Upload(folder).read(Result):
        if result.import_id:
            abort(redirect(url_for(".result", import_id=result.import_id), 303))
        flash("There was nothing to change.")
        abort(redirect(url_for(".page", pack=import_request.pack_id), 303))
    return Upload(folder), import_request


def get_pack(pack_id: int | None) -> MuseumObject | None:
    return edits.get_record_or_404(MuseumObject, pack_id) if pack_id else None


def get_requested_pack() -> MuseumObject | None:
    """Return the pack that the `pack` query parameter names, if any."""
    return get_pack(max(0, request.args.get("pack", 0, type=int)))


def send_generated_file(name: str, write: Callable[[Path], object]) -> Response:
    """Return a download of a small file, which `write` generates during the request."""
    with temp_folders.create_scratch_folder(db.get_data_folder()) as folder:
        path = Path(folder) / f"file{Path(name).suffix}"
        write(path)
        name = drop_unprintable(name)
        response = send_file(BytesIO(path.read_bytes()), as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response


def list_reject_formats(packed: bytes | None, refused: int) -> list[str]:
    """Return the formats in which the rows to fix can be downloaded."""
    formats = rejects.list_formats(packed) if packed else ()
    return [file_format for file_format in formats if file_format != "xlsx" or refused <= _MAX_XLSX_REJECTS]


def send_rejects(packed: bytes | None, refused: int, file_name: str, file_format: str) -> Response:
    if not packed or file_format not in list_reject_formats(packed, refused):
        abort(404, "There is no such file of rows to fix.")
    return send_generated_file(
        rejects.build_file_name(file_name, file_format), lambda path: rejects.write_file(packed, path)
    )
