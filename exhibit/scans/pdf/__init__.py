"""Print-and-play PDFs of a pack."""

from exhibit.data_folder import DataFolder
from exhibit.scans import cache
from exhibit.scans.decode_lock import hold_decode_lock
from exhibit.scans.pdf.booklet import Booklet


def get_pdf(data: DataFolder, booklet: Booklet) -> bytes:
    """Return a booklet's PDF, cached. The same booklet always gives the same bytes."""
    if ready := cache.read(cache.get_path(data, booklet.recipe)):
        return ready
    from exhibit.scans.pdf.page_layout import render_pdf  # ReportLab would slow every start

    with hold_decode_lock(is_large=True):
        return cache.get_or_create(data, booklet.recipe, lambda: render_pdf(data, booklet))
