"""An exhibition's plain pages, such as how to visit, and their PDFs."""

import tempfile
from pathlib import Path, PureWindowsPath
from typing import Any

import wtforms
from flask import Response, abort, flash, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from exhibit.catalogue.records import Attachment, Exhibition, Original, Page
from exhibit.catalogue.records.fields import MAX_NAME_LENGTH
from exhibit.catalogue.store import Edit
from exhibit.desk.exhibitions import attachments
from exhibit.desk.exhibitions.attachments import MAX_PDF_MEGABYTES, MAX_PDFS_PER_PAGE
from exhibit.errors import ExhibitError
from exhibit.gallery import exhibitions
from exhibit.scans.originals import StoredFile, get_original_path
from exhibit.text import drop_unprintable, truncate
from exhibit.web import db
from exhibit.web.curate import auth, edits, forms, idempotency, ordering
from exhibit.web.curate.exhibitions.form import MARKDOWN_HINT

MAX_PAGES = 20
# Well above the limit on a PDF, so that one too large gets a message beside what was typed.
_MAX_BODY_BYTES = 10 * MAX_PDF_MEGABYTES * 10**6
_ACTIONS: dict[str, tuple[dict[str, Any], str]] = {
    "save": ({}, "The page is saved."),
    "publish": ({"status": "public"}, "The page is published."),
    "withdraw": ({"status": "draft"}, "Withdrawn. The page is a draft again."),
    "delete": ({"deleted": True, "status": "draft"}, "Deleted. You can undelete it at any time."),
    "undelete": ({"deleted": False}, "The page is back, as a draft."),
}


class PageForm(forms.Form):
    title = forms.build_text_field(
        "Title", "A word or two, since it is also the link.", max_length=MAX_NAME_LENGTH, required=True
    )
    text = forms.build_textarea("Text", MARKDOWN_HINT, rows=10)
    pdf = wtforms.FileField(
        "Add a PDF", description=f"Up to {MAX_PDF_MEGABYTES} MB each, and {MAX_PDFS_PER_PAGE} to a page."
    )
    pdf_title = forms.build_text_field(
        "Its title", "The words of its link. Leave it blank for the file’s name.", max_length=MAX_NAME_LENGTH
    )


def page_list(record_id: int) -> ResponseReturnValue:
    exhibition = edits.get_record_or_404(Exhibition, record_id)
    pages = ordering.list_rows(Page, exhibition_id=exhibition.id)
    fields = {
        f"order-{page.id}": ordering.build_order_field(page.title, place)
        for place, page in enumerate(pages, 1)
    }
    with_rows: type[forms.Form] = type("PageOrderForm", (forms.Form,), fields)
    form = with_rows.from_request()
    if form.validate_on_submit():
        with edits.begin_edit() as transaction:
            current = transaction.catalogue.find(Page, exhibition_id=exhibition.id)
            ordering.save_order(transaction, exhibition, form, pages, current)
        flash("The order is saved.")
        return redirect(url_for(".page_list", record_id=exhibition.id), 303)
    catalogue = db.get_catalogue()
    return render_template(
        "curate/exhibitions/page_list.html",
        item=exhibition,
        form=form,
        pages=pages,
        pdfs=catalogue.find(Attachment, exhibition_id=exhibition.id),
        deleted=catalogue.find(Page, with_deleted=True, exhibition_id=exhibition.id, deleted=True),
    ), form.status


@auth.set_max_body_bytes(_MAX_BODY_BYTES)
def edit_page(record_id: int, page_id: int | None = None) -> ResponseReturnValue:
    exhibition = edits.get_record_or_404(Exhibition, record_id)
    page = None if page_id is None else edits.get_record_or_404(Page, page_id, exhibition_id=exhibition.id)
    pdfs = ordering.list_rows(Attachment, page_id=page.id) if page else []
    form = _build_form(page, pdfs)
    if form.validate_on_submit() and _check_limits(form, exhibition, page, pdfs):
        try:
            upload = _store_uploaded_pdf()
        except ExhibitError as error:
            form.add_error(form.pdf, str(error))
        else:
            return _save(exhibition, page, pdfs, form, upload)
    if form.errors and request.files.get("pdf") and not form.pdf.errors:
        form.add_error(form.pdf, "Choose it again, since a browser cannot keep a chosen file.")
    return render_template(
        "curate/exhibitions/page.html",
        item=exhibition,
        page=page,
        form=form,
        pdfs=[(pdf, db.get_catalogue().get(Original, pdf.original_id)) for pdf in pdfs],
    ), form.status


def download_pdf(record_id: int, attachment_id: int) -> Response:
    pdf = edits.get_record_or_404(Attachment, attachment_id, exhibition_id=record_id)
    path = get_original_path(db.get_data_folder(), db.get_catalogue().get(Original, pdf.original_id).sha256)
    if not path.is_file():
        abort(404, "That file is missing from the data folder. Add it to the page again.")
    return send_file(path, "application/pdf", as_attachment=True, download_name=f"{pdf.slug}.pdf")


def _build_form(page: Page | None, pdfs: list[Attachment]) -> PageForm:
    """Build the form, with two more fields for each PDF."""
    fields: dict[str, Any] = {}
    stored = {"title": page.title, "text": page.text} if page else {}
    for place, pdf in enumerate(pdfs, 1):
        fields[f"order-{pdf.id}"] = ordering.build_order_field(pdf.title, place)
        fields[f"title-{pdf.id}"] = forms.build_text_field(
            f"Title of {pdf.title}", max_length=MAX_NAME_LENGTH, required=True
        )
        stored[f"title-{pdf.id}"] = pdf.title
    with_rows: type[PageForm] = type("PageFormWithRows", (PageForm,), fields)
    return with_rows.from_request(**stored)


def _check_limits(form: PageForm, exhibition: Exhibition, page: Page | None, pdfs: list[Attachment]) -> bool:
    """Add an error for too many pages or PDFs, or a title with no file. Return whether the form is valid."""
    if not page and len(db.get_catalogue().find(Page, exhibition_id=exhibition.id)) >= MAX_PAGES:
        form.add_error(form.title, f"An exhibition can have {MAX_PAGES} pages. Delete one first.")
    if request.files.get("pdf") and len(pdfs) - ("remove" in request.form) >= MAX_PDFS_PER_PAGE:
        form.add_error(form.pdf, f"A page can have {MAX_PDFS_PER_PAGE} PDFs. Remove one first.")
    if form.pdf_title.data and not request.files.get("pdf"):
        form.add_error(form.pdf, "Choose the file that goes with the title below.")
    return not form.errors


def _store_uploaded_pdf() -> StoredFile | None:
    file = request.files.get("pdf")
    if not file:
        return None
    data = db.get_data_folder()
    data.jobs.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=data.jobs) as folder:
        file.save(path := Path(folder, "upload"))
        name = PureWindowsPath(drop_unprintable(file.filename or "")).name[-MAX_NAME_LENGTH:]
        return attachments.store_pdf(data, path, name or "The file")


def _save(
    exhibition: Exhibition,
    page: Page | None,
    pdfs: list[Attachment],
    form: PageForm,
    upload: StoredFile | None,
) -> ResponseReturnValue:
    action = request.form.get("action", "save")
    values, message = _ACTIONS.get(action) or abort(400, "That cannot be done with a page.")
    if not page:
        idempotency.confirm_if_saved_before(
            "This form has already made a page. Saving it again makes another."
        )
    with edits.begin_edit() as transaction:
        page = page or _start_page(transaction, exhibition, form.title.data)
        page = edits.save_changes(transaction, page, title=form.title.data, text=form.text.data)
        if page.deleted and action in ("save", "publish"):
            values, message = {}, "The page is saved, but it has been deleted: undelete it to use it again."
        page = transaction.save(replace(page, **values))
        notes = _save_pdfs(transaction, page, pdfs, form, upload)
    if page.status == "public" and exhibitions.get_state(db.get_catalogue(), exhibition) != "open":
        notes.append("Visitors will see the page while the exhibition is open.")
    flash(" ".join([message, *notes]))
    return redirect(url_for(".edit_page", record_id=exhibition.id, page_id=page.id), 303)


def _start_page(transaction: Edit, exhibition: Exhibition, title: str) -> Page:
    """Return an unsaved page that comes after the others."""
    others = transaction.catalogue.find(Page, with_deleted=True, exhibition_id=exhibition.id)
    position = max((each.position + 1 for each in others), default=0)
    return Page(exhibition_id=exhibition.id, title=title, position=position)


def _save_pdfs(
    transaction: Edit, page: Page, pdfs: list[Attachment], form: PageForm, upload: StoredFile | None
) -> list[str]:
    """Save the page's PDFs, and return a sentence for one that was added or removed."""
    notes = []
    for pdf in pdfs:
        values = {"title": form[f"title-{pdf.id}"].data}
        if pdf.id == request.form.get("remove", type=int):
            values["deleted"] = True
            notes.append(f"“{truncate(pdf.title, 100)}” is removed.")
        edits.save_changes(transaction, pdf, **values)
    ordering.save_order(
        transaction, page, form, pdfs, transaction.catalogue.find(Attachment, page_id=page.id)
    )
    if upload:
        title = form.pdf_title.data or Path(upload.file_name).stem.replace("_", " ").strip() or "PDF"
        added = attachments.attach_pdf(transaction, page, upload, title)
        notes.append(f"“{truncate(title, 100)}” is added." if added else "It has that PDF already.")
    return notes
