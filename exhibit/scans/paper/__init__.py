"""Print-and-play PDFs of a pack."""

from exhibit.data_folder import DataFolder
from exhibit.scans import cache
from exhibit.scans.paper.booklet import Booklet
from exhibit.scans.turns import hold_decode_lock


def get_pdf(data: DataFolder, booklet: Booklet) -> bytes:
    """Return a booklet's PDF, cached. The same booklet always gives the same bytes."""
    if ready := cache.read(cache.get_path(data, booklet.recipe)):
        return ready
    from exhibit.scans.paper.pages import render_pdf  # ReportLab would slow every start

    with hold_decode_lock(is_large=True):
        return cache.get_or_create(data, booklet.recipe, lambda: render_pdf(data, booklet))
