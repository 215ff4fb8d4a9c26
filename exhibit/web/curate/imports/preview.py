"""The preview page: each row's outcome, the clashes to resolve, and the Import button."""

from math import ceil

from flask import abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.desk.importer import upload_jobs
from exhibit.desk.importer.cell_checks import TAGS_NOTE
from exhibit.desk.importer.change_text import OUTCOME_LABELS
from exhibit.desk.importer.merger import ClashChoices
from exhibit.desk.importer.plan import Choice, Outcome
from exhibit.desk.importer.upload_jobs import Preview, Upload
from exhibit.gallery.deck import describe_games_broken_by
from exhibit.web import db
from exhibit.web.curate import jobs
from exhibit.web.curate.imports import columns, helpers
from exhibit.web.curate.template_context import get_page_number

_PAGE_SIZE = 50
_CLASH_PAGE_SIZE = 20
_CHOICES: dict[str | None, Choice] = {"mine": "mine", "theirs": "theirs"}
_OUTCOME_ORDER: tuple[Outcome, ...] = ("refused", "changed", "added", "unchanged")


def page(token: str) -> ResponseReturnValue:
    upload, _ = helpers.get_upload_or_abort(token)
    preview = upload.read(Preview)
    if not preview:
        return redirect(url_for(".columns", token=token), 303)
    if request.method == "POST":
        return redirect(_confirm(upload, preview), 303)
    filled = [each for each in _OUTCOME_ORDER if preview.counts[each]] or list(_OUTCOME_ORDER)
    requested_tab = request.args.get("show", "clashes" if preview.open_clashes else "")
    shown = next((each for each in filled if each == requested_tab), filled[0])
    lines, clashes = [], []
    if requested_tab == "clashes" and preview.clashes:
        last = ceil(preview.clashes / _CLASH_PAGE_SIZE)
        first_open = preview.first_open_clash // _CLASH_PAGE_SIZE + 1
        number = min(get_page_number(), last) if "page" in request.args else first_open
        clashes = upload.read_clash_lines((number - 1) * _CLASH_PAGE_SIZE, _CLASH_PAGE_SIZE)
    else:
        last = max(1, ceil(preview.counts[shown] / _PAGE_SIZE))
        number = min(get_page_number(), last)
        lines = upload.read_lines(shown, (number - 1) * _PAGE_SIZE, _PAGE_SIZE)
    return render_template(
        "curate/imports/preview.html",
        token=token,
        import_request=preview.request,
        pack=helpers.get_pack(preview.request.pack_id),
        preview=preview,
        has_tags=any(note.endswith(TAGS_NOTE) for note in preview.notes),
        outcomes=OUTCOME_LABELS,
        shown="clashes" if clashes else shown,
        lines=lines,
        clashes=clashes,
        page=number,
        last=last,
        broken=[
            sentence
            for pack_id, parts in preview.packs.items()
            for sentence in describe_games_broken_by(db.get_catalogue(), pack_id, parts)
        ],
        forms_to_fix=helpers.list_reject_formats(upload.rows_to_fix.read_bytes(), preview.counts["refused"]),
    )


def _confirm(upload: Upload, preview: Preview) -> str:
    """Start the import, or a new preview if there are new choices. Return the next page's URL."""
    preview_url = url_for(".preview", token=upload.token)
    if request.form.get("key") != preview.key:
        flash("Nothing was imported, because there is a newer preview. Here it is.", "warning")
        return preview_url
    if choices := _read_new_choices(upload):
        chosen = ClashChoices(each=preview.request.choices.each | choices)
        return columns.start_preview(upload, replace(preview.request, choices=chosen))
    if preview.open_clashes:
        flash("Nothing was imported. Choose which value to keep in each clash.", "warning")
        return preview_url
    if "choose" in request.form:
        return preview_url
    title = f"Importing {preview.request.file_name}"
    return jobs.start_job(
        upload_jobs.import_upload, title=title, leads_to=preview_url, token=upload.token, key=preview.key
    )


def _read_new_choices(upload: Upload) -> dict[str, Choice]:
    """Return the clash choices that the form changes, by key.

    A choice for “the rest” covers only the clashes in this preview, and none that arises later.
    """
    choices = {}
    for clash in (line.clash for line in upload.read_clash_lines()):
        choice = request.form.get(f"clash-{clash.key}") or clash.choice or request.form.get("rest")
        if choice in _CHOICES and choice != clash.choice:
            choices[clash.key] = _CHOICES[choice]
    return choices


def rows_to_fix(token: str, form: str) -> ResponseReturnValue:
    upload, import_request = helpers.get_upload_or_abort(token)
    preview = upload.read(Preview) or abort(404, "That preview is out of date.")
    return helpers.send_rejects(
        upload.rows_to_fix.read_bytes(), preview.counts["refused"], import_request.file_name, form
    )
