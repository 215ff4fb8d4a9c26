"""Rotate and crop scans, and cut a sheet into its cards. Originals are never altered."""

from collections.abc import Sequence
from typing import Any

from exhibit.catalogue.records import Scan, build_validated
from exhibit.catalogue.rows import to_plain_values
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.desk.jobs import Progress
from exhibit.desk.scans import restrictions
from exhibit.desk.scans.board import Board
from exhibit.desk.scans.placement import Placer
from exhibit.scans import decoder, derivatives
from exhibit.scans.geometry import Corners, Cut, Size, get_cut_size
from exhibit.scans.originals import get_original_path

MAX_CUTS = 100
_MAX_SEARCHED_SIDE = 4200  # three times the detail that finding cards uses


def get_page_size(data: DataFolder, board: Board, scan: Scan) -> Size:
    """Return the size of the scan's whole page, before cropping and rotation."""
    if scan.corners:
        return decoder.read_page_size(get_original_path(data, board.original(scan).sha256), scan.page)
    return get_cut_size((scan.width, scan.height), Cut(rotation=scan.rotation))


def render_whole_page(data: DataFolder, board: Board, scan: Scan) -> bytes:
    """Return a WebP of the page that the scan is cut from, for the crop editor."""
    side = derivatives.LONGEST_SIDES[-1]
    return derivatives.get_derivative(data, board.original(scan).sha256, Cut(scan.page), side, "webp")


def build_cut_values(size: Size, corners: Corners | None, rotation: int) -> dict[str, Any]:
    """Return the `Scan` field values for this crop and rotation of a page of this size."""
    width, height = get_cut_size(size, Cut(corners=corners, rotation=rotation))
    return {"corners": corners, "rotation": rotation, "width": width, "height": height}


def rotate_scan(scan: Scan, degrees: int) -> Scan:
    """Return an unsaved copy of the scan, rotated by a further `degrees`."""
    width, height = get_cut_size((scan.width, scan.height), Cut(rotation=degrees))
    values = {"rotation": (scan.rotation + degrees) % 360, "width": width, "height": height}
    return build_validated(Scan, to_plain_values(scan) | values)


def build_cut(board: Board, sheet: Scan, corners: Corners, rotation: int) -> Scan:
    """Return an unsaved scan of one region of the sheet, with the sheet's credit and restrictions."""
    size = get_cut_size((sheet.width, sheet.height), Cut(rotation=sheet.rotation))
    values = build_cut_values(size, corners, rotation) | {"id": 0, "object_id": board.item.id, "alt_text": ""}
    return restrictions.inherit_shared_restrictions(
        build_validated(Scan, to_plain_values(sheet) | values), board.list_cuts(sheet)
    )


def cut_sheets(
    data: DataFolder,
    catalogue: Catalogue,
    author: str,
    object_id: int,
    scan_ids: Sequence[int],
    progress: Progress,
) -> dict[int, list[Scan]]:
    """Find the cards on each sheet that has not been cut yet, and put them in the tray."""
    from exhibit.scans.detect.card_finder import find_cards  # loads OpenCV, which the server must not

    board, found = Board(catalogue, object_id), {}
    for done, sheet in enumerate(board.scans[scan_id] for scan_id in scan_ids):
        progress(done, len(scan_ids), f"Finding the cards on {board.file_name(sheet)}")
        if not board.list_cuts(sheet):
            path = get_original_path(data, board.original(sheet).sha256)
            with decoder.open_cut(path, Cut(sheet.page)) as page:
                reduced = page.resize(derivatives.fit_size(page.size, _MAX_SEARCHED_SIDE)).to_pillow()
            found[sheet.id] = find_cards(reduced, page.size)[:MAX_CUTS]
    with catalogue.edit(author) as edit:
        placer, cuts = Placer(edit, object_id), {}
        for sheet_id, cards in found.items():
            sheet = placer.scans[sheet_id]
            if not placer.list_cuts(sheet):
                cuts[sheet_id] = [
                    placer.save(build_cut(placer, sheet, card, sheet.rotation)) for card in cards
                ]
                placer.take_off(placer.list_placements(sheet) if cards else [])
    return cuts
