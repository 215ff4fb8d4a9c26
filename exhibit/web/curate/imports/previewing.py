"""The preview page: each row's outcome, the clashes to resolve, and the Import button."""

from math import ceil

from flask import abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.desk.transfer import uploads
from exhibit.desk.transfer.merger import Choices
from exhibit.desk.transfer.plan import Choice, Outcome
from exhibit.desk.transfer.uploads import Preview, Upload
from exhibit.desk.transfer.wording import OUTCOME_WORDS
from exhibit.gallery.deck import games_broken_by
from exhibit.web import stores
from exhibit.web.curate import jobs
from exhibit.web.curate.imports import finding, matching
from exhibit.web.curate.layout import page_number

_A_PAGE = 50
_CLASHES_A_PAGE = 20
_CHOICES: dict[str | None, Choice] = {"mine": "mine", "theirs": "theirs"}
_FIRST_SHOWN: tuple[Outcome, ...] = ("refused", "changed", "added", "unchanged")


def page(token: str) -> ResponseReturnValue:
    upload, _ = finding.upload(token)
    preview = upload.read(Preview)
    if not preview:
        return redirect(url_for(".columns", token=token), 303)
    if request.method == "POST":
        return redirect(_confirm(upload, preview), 303)
    filled = [each for each in _FIRST_SHOWN if preview.counts[each]] or list(_FIRST_SHOWN)
    requested_tab = request.args.get("show", "clashes" if preview.open_clashes else "")
    shown = next((each for each in filled if each == requested_tab), filled[0])
    lines, clashes = [], []
    if requested_tab == "clashes" and preview.clashes:
        last = ceil(preview.clashes / _CLASHES_A_PAGE)
        first_open = preview.first_open_clash // _CLASHES_A_PAGE + 1
        number = min(page_number(), last) if "page" in request.args else first_open
        clashes = upload.clash_lines((number - 1) * _CLASHES_A_PAGE, _CLASHES_A_PAGE)
    else:
        last = max(1, ceil(preview.counts[shown] / _A_PAGE))
        number = min(page_number(), last)
        lines = upload.lines(shown, (number - 1) * _A_PAGE, _A_PAGE)
    return render_template(
        "curate/imports/preview.html",
        token=token,
        import_request=preview.request,
        pack=finding.pack(preview.request.pack_id),
        preview=preview,
        outcomes=OUTCOME_WORDS,
        shown="clashes" if clashes else shown,
        lines=lines,
        clashes=clashes,
        page=number,
        last=last,
        broken=[
            sentence
            for pack_id, parts in preview.packs.items()
            for sentence in games_broken_by(stores.catalogue(), pack_id, parts)
        ],
        forms_to_fix=finding.forms_to_fix(upload.rows_to_fix.read_bytes(), preview.counts["refused"]),
    )


def _confirm(upload: Upload, preview: Preview) -> str:
    """Start the import, or a new preview if there are new choices. Return the next page's URL."""
    preview_url = url_for(".preview", token=upload.token)
    if request.form.get("key") != preview.key:
        flash("Nothing was imported, because there is a newer preview. Here it is.", "warning")
        return preview_url
    if choices := _new_choices(upload):
        chosen = Choices(each=preview.request.choices.each | choices)
        return matching.start_preview(upload, replace(preview.request, choices=chosen))
    if preview.open_clashes:
        flash("Nothing was imported. Choose which value to keep in each clash.", "warning")
        return preview_url
    if "choose" in request.form:
        return preview_url
    title = f"Importing {preview.request.file_name}"
    return jobs.start(
        uploads.carry_out, title=title, leads_to=preview_url, token=upload.token, key=preview.key
    )


def _new_choices(upload: Upload) -> dict[str, Choice]:
    """Return the clash choices that the form changes, by key.

    A choice for “the rest” covers only the clashes in this preview, and none that arises later.
    """
    choices = {}
    for clash in (line.clash for line in upload.clash_lines()):
        choice = request.form.get(f"clash-{clash.key}") or clash.choice or request.form.get("rest")
        if choice in _CHOICES and choice != clash.choice:
            choices[clash.key] = _CHOICES[choice]
    return choices


def rows_to_fix(token: str, form: str) -> ResponseReturnValue:
    upload, import_request = finding.upload(token)
    preview = upload.read(Preview) or abort(404, "That preview is out of date.")
    return finding.sent_to_fix(
        upload.rows_to_fix.read_bytes(), preview.counts["refused"], import_request.file_name, form
    )
