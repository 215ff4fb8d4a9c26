"""The export pages. A small export is sent at once, and a large one runs as a job."""

from datetime import date
from pathlib import Path

from flask import abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import search
from exhibit.desk.jobs import unwatched
from exhibit.desk.transfer import exporting, staging
from exhibit.web import stores
from exhibit.web.curate import jobs
from exhibit.web.curate.imports import finding

MOST_SENT_AT_ONCE = 200


def page() -> ResponseReturnValue:
    catalogue, pack = stores.catalogue(), finding.asked_pack()
    words, status = request.args.get("q", "").strip(), request.args.get("status", "")
    if len(words) > search.LONGEST_QUERY:
        abort(400, f"A search can have {search.LONGEST_QUERY} characters at most.")
    if status not in ("", "draft", "public"):
        abort(400, "Only drafts and public objects can be exported. Restore a deleted object first.")
    ids = [] if pack else exporting.found(catalogue, words, status)
    file_format = request.form.get("form", "")
    if file_format not in exporting.FORMS:
        return render_template(
            "curate/imports/export.html", pack=pack, words=words, status=status, count=len(ids)
        )
    if pack:
        return finding.sent(
            f"{pack.slug}-cards.{file_format}", lambda path: exporting.export_cards(catalogue, pack, path)
        )
    name = f"objects-{date.today()}.{file_format}"
    if len(ids) <= MOST_SENT_AT_ONCE:
        return finding.sent(name, lambda path: exporting.export_objects(catalogue, ids, path, unwatched))
    folder = staging.new_folder(stores.data_folder())
    job_url = jobs.start(
        exporting.export_found,
        title=f"Exporting {len(ids):,} objects",
        leads_to=url_for(".exported", token=folder.name),
        path=str(folder / name),
        words=words,
        status=status,
    )
    return redirect(job_url, 303)


def ready(token: str) -> ResponseReturnValue:
    """Show the download link of a finished export job."""
    if not (file := _file(token)):
        return redirect(url_for(".export"), 303)
    return render_template(
        "curate/imports/exported.html",
        token=token,
        name=file.name,
        size=file.stat().st_size,
        hours=staging.KEPT_HOURS,
    )


def download(token: str) -> ResponseReturnValue:
    file = _file(token) or abort(404, "That export is no longer kept. Make it again.")
    response = send_file(file, as_attachment=True)
    response.headers["Cache-Control"] = "no-store"
    return response


def _file(token: str) -> Path | None:
    folder = staging.folder(stores.data_folder(), token)
    return next(folder.glob("objects-*"), None) if folder else None
