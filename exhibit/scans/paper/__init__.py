"""Print-and-play PDFs of a pack."""

from exhibit.data_folder import DataFolder
from exhibit.scans import cache
from exhibit.scans.paper.booklet import Booklet
from exhibit.scans.turns import turn


def pdf(data: DataFolder, booklet: Booklet) -> bytes:
    """Return a booklet's PDF, cached. The same booklet always gives the same bytes."""
    if ready := cache.read(cache.place(data, booklet.recipe)):
        return ready
    from exhibit.scans.paper.pages import write  # ReportLab would slow every start

    with turn(is_large=True):
        return cache.cached(data, booklet.recipe, lambda: write(data, booklet))
