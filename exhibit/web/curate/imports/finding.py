"""What the import pages share: the upload or the pack that an address names, and sending a file."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path

from flask import Response, abort, flash, redirect, request, send_file, url_for

from exhibit.catalogue.records import MuseumObject
from exhibit.desk.transfer import fixing, staging
from exhibit.desk.transfer.importing import Request
from exhibit.desk.transfer.uploads import Result, Upload
from exhibit.web import stores
from exhibit.web.curate import saving

_MOST_FIXED_AS_XLSX = 2000  # a workbook is slow to write, and this is done while the curator waits


def upload(token: str) -> tuple[Upload, Request]:
    """Once it has been imported, every page of an upload leads to the result."""
    folder = staging.folder(stores.data_folder(), token)
    if not folder or not (asked := Upload(folder).read(Request)):
        abort(404, f"That file is no longer waiting. Uploads are kept for {staging.KEPT_HOURS} hours.")
    if result := Upload(folder).read(Result):
        if result.import_id:
            abort(redirect(url_for(".result", import_id=result.import_id), 303))
        flash("There was nothing to change.")
        abort(redirect(url_for(".page", pack=asked.pack_id), 303))
    return Upload(folder), asked


def pack(pack_id: int | None) -> MuseumObject | None:
    return saving.record_or_404(MuseumObject, pack_id) if pack_id else None


def asked_pack() -> MuseumObject | None:
    return pack(max(0, request.args.get("pack", 0, type=int)))


def sent(name: str, write: Callable[[Path], object]) -> Response:
    """A small file, made on the spot."""
    with staging.scratch(stores.data_folder()) as folder:
        path = Path(folder) / f"file{Path(name).suffix}"
        write(path)
        name = "".join(filter(str.isprintable, name))
        response = send_file(BytesIO(path.read_bytes()), as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response


def forms_to_fix(packed: bytes | None, refused: int) -> list[str]:
    forms = fixing.forms(packed) if packed else ()
    return [form for form in forms if form != "xlsx" or refused <= _MOST_FIXED_AS_XLSX]


def sent_to_fix(packed: bytes | None, refused: int, file_name: str, form: str) -> Response:
    if not packed or form not in forms_to_fix(packed, refused):
        abort(404, "There is no such file of rows to fix.")
    return sent(fixing.file_name(file_name, form), lambda path: fixing.write(packed, path))
