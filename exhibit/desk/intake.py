"""Taking a picture file into the catalogue. Stand-ins and real scans both come this way."""

import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from exhibit.catalogue.records import Original, Scan
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.data_folder import DataFolder
from exhibit.scans import originals
from exhibit.scans.originals import KeptFile

_WORTH_SHARING_OUT = 8
_MOST_DECODERS = 4


def receive(data: DataFolder, catalogue: Catalogue, paths: list[Path]) -> dict[Path, KeptFile]:
    """Check and keep files. This is the slow half, so it is done before taking the write lock."""
    known = {path: kept for path in paths if (kept := _already_kept(data, catalogue, path))}
    new = [path for path in paths if path not in known]
    keep = partial(originals.keep, data)
    if len(new) < _WORTH_SHARING_OUT:
        return known | {path: keep(path) for path in new}
    # Processes, because Pillow's WebP decoder holds the interpreter's lock.
    with ProcessPoolExecutor(min(_MOST_DECODERS, os.cpu_count() or 1), get_context("spawn")) as pool:
        return known | dict(zip(new, pool.map(keep, new), strict=True))


def whole_scan(edit: Edit, file: KeptFile) -> Scan:
    """Catalogue the file as an original, once, and return an unsaved scan of all of it."""
    known = edit.catalogue.find(Original, sha256=file.sha256, with_deleted=True)
    new = Original(sha256=file.sha256, file_name=file.file_name, media_type=file.media_type, size=file.size)
    original = known[0] if known else edit.save(new)
    return Scan(original_id=original.id, width=file.width, height=file.height)


def _already_kept(data: DataFolder, catalogue: Catalogue, path: Path) -> KeptFile | None:
    """A file that is already catalogued whole need not be decoded again."""
    sha256 = originals.checksum(path)
    if originals.original_path(data, sha256).exists():
        for known in catalogue.find(Original, sha256=sha256):
            for scan in catalogue.find(Scan, original_id=known.id, page=0, rotation=0):
                if scan.corners is None:
                    return KeptFile(sha256, path.name, known.media_type, known.size, scan.width, scan.height)
    return None
