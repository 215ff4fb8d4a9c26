"""What would become of each row, and the button that makes it so."""

from math import ceil

from flask import abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.desk.transfer import uploads
from exhibit.desk.transfer.plan import Outcome
from exhibit.desk.transfer.uploads import Preview
from exhibit.desk.transfer.wording import OUTCOME_WORDS
from exhibit.gallery.deck import games_broken_by
from exhibit.web import stores
from exhibit.web.curate import jobs
from exhibit.web.curate.imports import finding
from exhibit.web.curate.layout import page_number

_A_PAGE = 50
_FIRST_SHOWN: tuple[Outcome, ...] = ("refused", "changed", "added", "unchanged")


def page(token: str) -> ResponseReturnValue:
    upload, _ = finding.upload(token)
    preview = upload.read(Preview)
    if not preview:
        return redirect(url_for(".columns", token=token), 303)
    here = url_for(".preview", token=token)
    if request.method == "POST":
        if request.form.get("key") != preview.key:
            flash("Nothing was imported, because there is a newer preview. Here it is.", "warning")
            return redirect(here, 303)
        title = f"Importing {preview.request.file_name}"
        return redirect(
            jobs.start(uploads.carry_out, title=title, leads_to=here, token=token, key=preview.key), 303
        )
    filled = [each for each in _FIRST_SHOWN if preview.counts[each]] or list(_FIRST_SHOWN)
    shown = next((each for each in filled if each == request.args.get("show")), filled[0])
    last = max(1, ceil(preview.counts[shown] / _A_PAGE))
    number = min(page_number(), last)
    return render_template(
        "curate/imports/preview.html",
        token=token,
        asked=preview.request,
        pack=finding.pack(preview.request.pack_id),
        preview=preview,
        outcomes=OUTCOME_WORDS,
        shown=shown,
        lines=upload.lines(shown, (number - 1) * _A_PAGE, _A_PAGE),
        page=number,
        last=last,
        broken=[
            sentence
            for pack_id, parts in preview.packs.items()
            for sentence in games_broken_by(stores.catalogue(), pack_id, parts)
        ],
        forms_to_fix=finding.forms_to_fix(upload.rows_to_fix.read_bytes(), preview.counts["refused"]),
    )


def rows_to_fix(token: str, form: str) -> ResponseReturnValue:
    upload, asked = finding.upload(token)
    preview = upload.read(Preview) or abort(404, "That preview is out of date.")
    return finding.sent_to_fix(
        upload.rows_to_fix.read_bytes(), preview.counts["refused"], asked.file_name, form
    )
