"""Render an exhibition's plain pages, and send their PDFs."""

from typing import NamedTuple

from flask import Response, abort, render_template, send_file

from exhibit.catalogue.records import Attachment, Exhibition, Original, Page
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.scans.originals import get_original_path
from exhibit.web import db, urls
from exhibit.web.browse import seo
from exhibit.web.browse.exhibition_links import ExhibitionLinks
from exhibit.web.current_exhibition import set_current_exhibition
from exhibit.web.i18n import localization
from exhibit.web.i18n.language import gettext as _


class Download(NamedTuple):
    attachment: Attachment
    original: Original


def render_page(finder: ObjectFinder, links: ExhibitionLinks, slug: str) -> str:
    english = _get_page_or_404(finder, links.exhibition, slug)
    set_current_exhibition(links.exhibition)
    exhibition, page = localization.translate_record(links.exhibition), localization.translate_record(english)
    return render_template(
        "browse/exhibition_page.html",
        links=links,
        exhibition=exhibition,
        page=page,
        pages=[*map(localization.translate_record, _list_pages(finder, links.exhibition))],
        downloads=[
            Download(localization.translate_record(attachment), original)
            for attachment, original in _list_downloads(finder, english)
        ],
        about=seo.describe_page(exhibition, page, urls.make_absolute_url(links.get_page_url(page))),
    )


def send_pdf(finder: ObjectFinder, exhibition: Exhibition, page_slug: str, name: str) -> Response:
    """Send a page's PDF under its slug, since the name that it was uploaded with is private."""
    downloads = _list_downloads(finder, _get_page_or_404(finder, exhibition, page_slug))
    original = next((each.original for each in downloads if each.attachment.slug == name), None) or abort(404)
    path = get_original_path(db.get_data_folder(), original.sha256)
    if not path.is_file():
        abort(503, _("This file is missing. The museum must restore it from a backup."))
    return send_file(
        path, "application/pdf", as_attachment=True, download_name=f"{name}.pdf", etag=original.sha256
    )


def _list_pages(finder: ObjectFinder, exhibition: Exhibition) -> list[Page]:
    return finder.catalogue.find(
        Page, with_deleted=False, exhibition_id=exhibition.id, **finder.status_filter
    )


def _get_page_or_404(finder: ObjectFinder, exhibition: Exhibition, slug: str) -> Page:
    return next((page for page in _list_pages(finder, exhibition) if page.slug == slug), None) or abort(404)


def _list_downloads(finder: ObjectFinder, page: Page) -> list[Download]:
    return [
        Download(attachment, original)
        for attachment in finder.catalogue.find(Attachment, page_id=page.id)
        for original in finder.catalogue.find(
            Original, id=attachment.original_id, media_type="application/pdf"
        )
    ]
