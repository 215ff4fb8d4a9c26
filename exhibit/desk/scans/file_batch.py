"""Add a batch of picture files to an object. Used by the desk, the command line and imports."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from exhibit.catalogue.records import PictureView, Scan
from exhibit.catalogue.slugs import make_sort_key
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.data_folder import DataFolder
from exhibit.desk.jobs import Progress, ignore_progress
from exhibit.desk.scans import crops, file_names, filename_match, ingest, restrictions
from exhibit.desk.scans.board import Board, Spot
from exhibit.desk.scans.duplicates import find_objects_using
from exhibit.desk.scans.placement import Placer
from exhibit.desk.scans.sides import Side
from exhibit.scans import derivatives, originals
from exhibit.scans.decoder import ScanError
from exhibit.scans.derivatives import LONGEST_SIDES
from exhibit.scans.geometry import Cut
from exhibit.scans.originals import StoredFile
from exhibit.scans.tiles.pyramid import Source
from exhibit.text import format_count

MAX_FILES = 1000


@dataclass(frozen=True)
class FileOutcome:
    """What happened to one file, or to one page of a file."""

    name: str
    state: Literal["placed", "waiting", "cut", "duplicate", "refused"]
    words: str  # a sentence that names the file
    scan_id: int = 0
    needs_a_look: bool = False


def add_files(
    data: DataFolder,
    catalogue: Catalogue,
    author: str,
    object_id: int,
    files: Sequence[tuple[str, Path]],
    progress: Progress = ignore_progress,
    *,
    place: bool = True,
) -> list[FileOutcome]:
    """Validate and store each (name, path), then place them all in one edit.

    A bad file is reported in its outcome and does not stop the others.
    """
    if len(files) > MAX_FILES:
        raise ScanError(f"That is {len(files):,} files. Add up to {MAX_FILES:,} at a time.")
    sorted_files = [(file_names.clean_file_name(name), path) for name, path in files]
    sorted_files.sort(key=lambda file: make_sort_key(file_names.strip_extension(file[0])))
    stored, outcomes = [], []
    for done, (name, path) in enumerate(sorted_files):
        progress(done, len(sorted_files), f"Checking {name}")
        try:
            stored.append(originals.store_original(data, path, name, read_page=derivatives.tile_new_page))
        except ScanError as error:
            outcomes.append(FileOutcome(name, "refused", str(error), needs_a_look=True))
    with catalogue.edit(author) as edit:
        placer = Placer(edit, object_id)
        shared = restrictions.find_shared_restrictions(placer.placed)
        names = [file.file_name for file in stored]
        batch = list(
            zip(stored, filename_match.match_files(placer, names), placer.read_sides(names), strict=True)
        )
        if not placer.cards:  # lists show an object's first picture, which should not be a back
            batch.sort(key=lambda each: each[2].view == "back")
        earlier = set(placer.scans)
        for file, spots, side in batch:
            for number, page in enumerate(file.pages):
                outcomes.append(
                    _add_page(placer, file, page, [] if number else spots, side, shared, earlier, place=place)
                )
        return [_refresh_outcome(placer, each) for each in outcomes]


def add_sheets(
    data: DataFolder,
    catalogue: Catalogue,
    author: str,
    object_id: int,
    files: Sequence[tuple[str, Path]],
    progress: Progress = ignore_progress,
) -> list[FileOutcome]:
    """Add files that each show several cards, and put those cards in the tray.

    A file that the object already has is cut too, unless it is a card's picture or has been cut or cropped.
    """
    outcomes = add_files(data, catalogue, author, object_id, files, progress, place=False)
    board = Board(catalogue, object_id)
    on_parts = {each.scan_id for each in board.spots.values()}
    whole = {
        each.scan_id for each in outcomes if each.scan_id and board.can_be_cut(board.scans[each.scan_id])
    }
    cuts = crops.cut_sheets(data, catalogue, author, object_id, sorted(whole - on_parts), progress)

    def build_sheet_outcome(outcome: FileOutcome) -> FileOutcome:
        name, state, scan_id = outcome.name, outcome.state, outcome.scan_id
        found = cuts.pop(scan_id, None)  # a second copy in the batch stays a duplicate
        if found:
            return FileOutcome(
                name, "cut", f"{name} was cut into {format_count(len(found), 'card')}.", scan_id
            )
        if found is not None:
            ending = "is in the tray whole" if state == "waiting" else "stays as it was"
            return FileOutcome(name, state, f"No cards were found on {name}, so it {ending}.", scan_id, True)
        if scan_id in whole & on_parts:
            advice = (
                "It is a card’s picture, so it was not cut. To cut it, open it and press “Cut into cards”."
            )
            return FileOutcome(name, state, f"{outcome.words} {advice}", scan_id, needs_a_look=True)
        return outcome

    return [build_sheet_outcome(each) for each in outcomes]


class StoredFilePlacer:
    """Places stored files on one object, which it loads once."""

    def __init__(self, edit: Edit, object_id: int) -> None:
        self._placer = Placer(edit, object_id)
        self._shared = restrictions.find_shared_restrictions(self._placer.placed)

    def add_to_tray(self, file: StoredFile) -> list[Scan]:
        return [_get_or_create_scan(self._placer, file, page, self._shared)[0] for page in file.pages]

    def place(self, file: StoredFile, part_id: int | None, view: PictureView) -> None:
        """Place every page on the whole object, or the first on a part and the others in the tray."""
        scans = self.add_to_tray(file)
        if part_id:
            self._placer.put(scans[0], [Spot(part_id, view)])
        else:
            for scan in scans:
                self._placer.put_on_object(scan, view)


def make_thumbnails(data: DataFolder, board: Board, scan_ids: Sequence[int], progress: Progress) -> None:
    """Render and cache thumbnails now, so that a page of new scans does not tie up the server."""
    for done, scan in enumerate(board.scans[scan_id] for scan_id in scan_ids):
        progress(done, len(scan_ids), f"Making small pictures of {board.file_name(scan)}")
        with suppress(ScanError):
            source = _build_source(board, scan)
            derivatives.get_at_size(data, source, derivatives.fit_size(source.size, LONGEST_SIDES[0]), "webp")
            if not scan.corners and (cuts := board.list_cuts(scan)):
                crops.render_whole_page(data, board, scan)
                derivatives.warm_cache(data, [_build_source(board, cut) for cut in cuts])


def describe_placement(board: Board, scan: Scan, name: str) -> str:
    """Return a message saying where a new picture was placed, and any restrictions that it inherited."""
    message, limits = (
        f"{name} {board.describe_location(scan)}.",
        ", ".join(restrictions.describe_restrictions(scan)),
    )
    return f"{message} It takes the terms of earlier pictures: {limits}." if limits else message


def _build_source(board: Board, scan: Scan) -> Source:
    picture = board.picture(scan)
    return Source(picture.original_sha256, Cut(scan.page, scan.corners, scan.rotation), picture.size)


def _add_page(
    placer: Placer,
    file: StoredFile,
    page: int,
    spots: list[Spot],
    side: Side,
    shared: Scan | None,
    earlier: set[int],
    *,
    place: bool,
) -> FileOutcome:
    """Add one page of a file as a scan, and place it if `place` is set.

    `earlier` has the ids of the object's scans before this batch.
    """
    name = f"{file.file_name}, page {page + 1}" if len(file.pages) > 1 else file.file_name
    existing_ids = set(placer.scans)
    scan, same = _get_or_create_scan(placer, file, page, shared)
    if scan.id in existing_ids:
        return _add_duplicate(placer, name, scan, spots if place else [])
    if place and spots:
        scan = placer.put(scan, spots)
    elif place and not placer.cards and not side.doubt:
        scan = _put_on_object(placer, scan, side.view or "front", earlier)

    elsewhere = find_objects_using(placer.catalogue, same)
    notes = [f"The same file is already on {item.number}." for item in elsewhere[:1]]
    message, needs_a_look = (
        " ".join([describe_placement(placer, scan, name), *notes]),
        bool(notes or restrictions.describe_restrictions(scan)),
    )
    return FileOutcome(
        name, "placed" if placer.list_placements(scan) else "waiting", message, scan.id, needs_a_look
    )


def _refresh_outcome(placer: Placer, outcome: FileOutcome) -> FileOutcome:
    """Finish a "waiting" outcome: say why it waits, or that a better named copy in the batch placed it."""
    if outcome.state != "waiting":
        return outcome
    if not placer.list_placements(scan := placer.scans[outcome.scan_id]):
        if reason := placer.explain_wait(scan):
            return FileOutcome(
                outcome.name, "waiting", f"{outcome.words} {reason}", scan.id, needs_a_look=True
            )
        return outcome
    message = describe_placement(placer, scan, outcome.name)
    return FileOutcome(outcome.name, "placed", message, scan.id, outcome.needs_a_look)


def _get_or_create_scan(
    placer: Placer, file: StoredFile, page: int, shared: Scan | None
) -> tuple[Scan, list[Scan]]:
    """Return the object's scan of this page, created if need be, and all its earlier scans on any object."""
    scan = ingest.build_page_scan(placer.edit, file, page)
    same = placer.catalogue.find(Scan, original_id=scan.original_id, page=page, with_deleted=True)
    for each in same:
        if each.id in placer.scans and not each.deleted:
            return each, same
        scan = replace(restrictions.inherit_restrictions(scan, each), stand_in=scan.stand_in or each.stand_in)
    scan = replace(
        restrictions.inherit_restrictions(scan, shared) if shared else scan,
        object_id=placer.item.id,
        file_name=file.file_name,
    )
    return placer.save(scan), same


def _add_duplicate(placer: Placer, name: str, scan: Scan, spots: list[Spot]) -> FileOutcome:
    """Handle a file that the object already has, placing it on those of `spots` that have no real scan."""
    message = f"{name} is already here, as {placer.get_upload_name(scan)}"
    shown = placer.spots
    # Adding an old folder again must not undo a rescan.
    free = [spot for spot in spots if spot not in shown or placer.scans[shown[spot].scan_id].stand_in]
    if free and not scan.stand_in:
        placer.put(scan, free)
        message += f", and now {placer.describe_location(scan)}"
    return FileOutcome(name, "duplicate", f"{message}.", scan.id, needs_a_look=True)


def _put_on_object(placer: Placer, scan: Scan, view: PictureView, earlier: set[int]) -> Scan:
    """Place the scan on the whole object, replacing a stand-in of the same view that was there before."""
    stand_ins = [
        each
        for each in placer.object_placements
        if each.view == view and each.scan_id in earlier and placer.scans[each.scan_id].stand_in
    ]
    if stand_ins and not scan.stand_in:
        return placer.replace_scan(scan, stand_ins[:1])
    return placer.put_on_object(scan, view)
