"""Bring a picture file into the catalogue. Used for both stand-ins and real scans."""

from pathlib import Path

from exhibit import resources
from exhibit.catalogue.records import Original, Scan
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.data_folder import DataFolder
from exhibit.scans import originals
from exhibit.scans.originals import StoredFile


def store_file(data: DataFolder, catalogue: Catalogue, path: Path) -> StoredFile:
    """Validate a file and store it as an original. This is slow, so call it before taking the write lock."""
    is_bundled = path.is_relative_to(resources.SEED_SCANS)
    return _find_stored_file(data, catalogue, path) or originals.store_original(
        data, path, is_ours=is_bundled
    )


def save_original(edit: Edit, file: StoredFile) -> Original:
    """Return the file's `Original`, saving one if it has none. Backups hold only files that have one."""
    known = edit.catalogue.find(Original, sha256=file.sha256, with_deleted=True)
    new = Original(sha256=file.sha256, file_name=file.file_name, media_type=file.media_type, size=file.size)
    return known[0] if known else edit.save(new)


def build_page_scan(edit: Edit, file: StoredFile, page: int | None = None) -> Scan:
    """Save an `Original` for the file if it has none, and return an unsaved scan of one whole page.

    By default that is the file's first picture.
    """
    page = min(file.pages) if page is None else page
    original = save_original(edit, file)
    width, height = file.pages[page]
    return Scan(original_id=original.id, page=page, width=width, height=height)


def _find_stored_file(data: DataFolder, catalogue: Catalogue, path: Path) -> StoredFile | None:
    """Return the file's details if it is already stored with an uncropped scan, to avoid decoding it."""
    sha256 = originals.compute_sha256(path)
    if originals.get_original_path(data, sha256).exists():
        for known in catalogue.find(Original, sha256=sha256):
            for scan in catalogue.find(Scan, original_id=known.id, page=0, rotation=0):
                if scan.corners is None:
                    first_page = {0: (scan.width, scan.height)}
                    return StoredFile(sha256, path.name, known.media_type, known.size, first_page)
    return None
