"""Checks a page's PDF, and stores it among the originals so that backups hold it."""

from pathlib import Path

from exhibit.catalogue.records import Attachment, Page
from exhibit.catalogue.store import Edit
from exhibit.data_folder import DataFolder
from exhibit.desk.scans import ingest
from exhibit.errors import ExhibitError
from exhibit.scans import originals
from exhibit.scans.originals import StoredFile

MAX_PDF_MEGABYTES = 50
MAX_PDFS_PER_PAGE = 20
_MARKER_RANGE = 1024  # PDF readers look this far from each end of the file


def store_pdf(data: DataFolder, path: Path, name: str) -> StoredFile:
    """Check that a file is a whole PDF, and store it. Call it before taking the write lock."""
    if path.stat().st_size > MAX_PDF_MEGABYTES * 10**6:
        raise ExhibitError(f"{name} is larger than {MAX_PDF_MEGABYTES} MB.")
    content = path.read_bytes()
    if b"%PDF-" not in content[:_MARKER_RANGE]:
        raise ExhibitError(f"{name} is not a PDF. Open it in the program that made it, and export it as one.")
    if b"%%EOF" not in content.rstrip(b"\0 \r\n")[-_MARKER_RANGE:]:
        raise ExhibitError(f"{name} is cut short. Save or download it again.")
    sha256 = originals.copy_original(data, path, name)
    return StoredFile(sha256, name, "application/pdf", len(content), pages={})


def attach_pdf(edit: Edit, page: Page, file: StoredFile, title: str) -> Attachment | None:
    """Add a PDF to the end of a page. Return None if the page has that file already."""
    original = ingest.save_original(edit, file)
    present = edit.catalogue.find(Attachment, page_id=page.id)
    if any(each.original_id == original.id for each in present):
        return None
    return edit.save(
        Attachment(
            exhibition_id=page.exhibition_id,
            page_id=page.id,
            original_id=original.id,
            position=max((each.position + 1 for each in present), default=0),
            title=title,
        )
    )
