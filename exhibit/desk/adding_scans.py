"""Adding a batch of picture files to an object. The desk, the command line and imports all come here."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from exhibit.catalogue.naming import natural_order
from exhibit.catalogue.records import Scan
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.data_folder import DataFolder
from exhibit.desk import cutting, file_names, intake, matching, terms
from exhibit.desk.board import Board, Spot
from exhibit.desk.jobs import Progress, unwatched
from exhibit.desk.placing import Placer
from exhibit.desk.scan_copies import objects_with
from exhibit.scans import derivatives, originals
from exhibit.scans.derivatives import LONGEST_SIDES
from exhibit.scans.geometry import Cut
from exhibit.scans.originals import KeptFile
from exhibit.scans.pixels import ScanError
from exhibit.scans.pyramid import Source

MOST_FILES = 1000


@dataclass(frozen=True)
class Outcome:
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
    progress: Progress = unwatched,
    *,
    place: bool = True,
) -> list[Outcome]:
    """Check and keep each named file, then place them all in one edit. A bad file stops no other."""
    if len(files) > MOST_FILES:
        raise ScanError(f"That is {len(files):,} files. Add up to {MOST_FILES:,} at a time.")
    named = [(file_names.tidied(name), path) for name, path in files]
    named.sort(key=lambda file: natural_order(file_names.stem(file[0])))
    kept, outcomes = [], []
    for done, (name, path) in enumerate(named):
        progress(done, len(named), f"Checking {name}")
        try:
            kept.append(originals.keep(data, path, name))
        except ScanError as error:
            outcomes.append(Outcome(name, "refused", str(error), needs_a_look=True))
    with catalogue.edit(author) as edit:
        placer = Placer(edit, object_id)
        shown_before = placer.placed
        matches = matching.match(placer, [file.file_name for file in kept])
        for file, spots in zip(kept, matches, strict=True):
            for page in file.pages:
                outcomes.append(_add(placer, file, page, [] if page else spots, shown_before, place=place))
        return [_as_it_ended(placer, each) for each in outcomes]


def add_sheets(
    data: DataFolder,
    catalogue: Catalogue,
    author: str,
    object_id: int,
    files: Sequence[tuple[str, Path]],
    progress: Progress = unwatched,
) -> list[Outcome]:
    """Add files that each show several cards, and put those cards in the tray."""
    outcomes = add_files(data, catalogue, author, object_id, files, progress, place=False)
    new = [each.scan_id for each in outcomes if each.state == "waiting"]
    cuts = cutting.cut_sheets(data, catalogue, author, object_id, new, progress)

    def as_a_sheet(outcome: Outcome) -> Outcome:
        if count := len(cuts[outcome.scan_id]):
            words = f"{outcome.name} was cut into {count} {'card' if count == 1 else 'cards'}."
            return Outcome(outcome.name, "cut", words, outcome.scan_id)
        words = f"No cards were found on {outcome.name}, so it is in the tray whole."
        return Outcome(outcome.name, "waiting", words, outcome.scan_id, needs_a_look=True)

    return [
        as_a_sheet(each) if each.state == "waiting" and each.scan_id in cuts else each for each in outcomes
    ]


def attach(edit: Edit, file: KeptFile, object_id: int, spot: Spot | None = None) -> Scan:
    """Show a kept file's first page at a spot that the caller knows, or else on the whole object."""
    placer = Placer(edit, object_id)
    scan, _ = _scan_for(placer, file, 0, placer.placed)
    return placer.put(scan, [spot]) if spot else placer.put_on_object(scan)


def make_thumbnails(data: DataFolder, board: Board, scan_ids: Sequence[int], progress: Progress) -> None:
    """Made here, or a page of new scans would keep the server from its visitors."""
    for done, scan in enumerate(board.scans[scan_id] for scan_id in scan_ids):
        progress(done, len(scan_ids), f"Making small pictures of {board.file_name(scan)}")
        with suppress(ScanError):
            source = _source(board, scan)
            derivatives.sized(data, source, derivatives.fitted(source.size, LONGEST_SIDES[0]), "webp")
            if not scan.corners and (cuts := board.cuts_of(scan)):
                cutting.whole_page(data, board, scan)
                derivatives.warm(data, [_source(board, cut) for cut in cuts])


def news_of(board: Board, scan: Scan, name: str) -> str:
    """Where a new picture has gone, and any limits that it has taken on."""
    words, limits = f"{name} {board.whereabouts(scan)}.", ", ".join(terms.limits(scan))
    return f"{words} It takes the terms of earlier pictures: {limits}." if limits else words


def _source(board: Board, scan: Scan) -> Source:
    picture = board.picture(scan)
    return Source(picture.original_sha256, Cut(scan.page, scan.corners, scan.rotation), picture.size)


def _add(
    placer: Placer, file: KeptFile, page: int, spots: list[Spot], others: list[Scan], *, place: bool
) -> Outcome:
    name = f"{file.file_name}, page {page + 1}" if len(file.pages) > 1 else file.file_name
    known = set(placer.scans)
    scan, same = _scan_for(placer, file, page, others)
    if scan.id in known:
        return _add_again(placer, name, scan, spots if place else [])
    if place and spots:
        scan = placer.put(scan, spots)
    elif place and not placer.cards:
        scan = _put_on_object(placer, scan, file.file_name)

    elsewhere = objects_with(placer.catalogue, same)
    notes = [f"The same file is already on {item.number}." for item in elsewhere[:1]]
    words, needs_a_look = " ".join([news_of(placer, scan, name), *notes]), bool(notes or terms.limits(scan))
    return Outcome(name, "placed" if placer.uses(scan) else "waiting", words, scan.id, needs_a_look)


def _as_it_ended(placer: Placer, outcome: Outcome) -> Outcome:
    """A picture leaves the tray if a better named copy of it comes later in the batch."""
    if outcome.state != "waiting" or not placer.uses(scan := placer.scans[outcome.scan_id]):
        return outcome
    words = news_of(placer, scan, outcome.name)
    return Outcome(outcome.name, "placed", words, scan.id, outcome.needs_a_look)


def _scan_for(placer: Placer, file: KeptFile, page: int, others: list[Scan]) -> tuple[Scan, list[Scan]]:
    """The object's scan of this page, made if need be, and all earlier scans of it on any object."""
    scan = intake.whole_scan(placer.edit, file, page)
    same = placer.catalogue.find(Scan, original_id=scan.original_id, page=page, with_deleted=True)
    for each in same:
        if each.id in placer.scans and not each.deleted:
            return each, same
        scan = replace(terms.as_strict_as(scan, each), stand_in=scan.stand_in or each.stand_in)
    scan = replace(terms.under_shared_terms(scan, others), object_id=placer.item.id, file_name=file.file_name)
    return placer.save(scan), same


def _add_again(placer: Placer, name: str, scan: Scan, spots: list[Spot]) -> Outcome:
    words = f"{name} is already here, as {placer.handed_in_as(scan)}"
    shown = placer.spots
    # Adding an old folder again must not undo a rescan, so a duplicate takes only what has no real scan.
    free = [spot for spot in spots if spot not in shown or placer.scans[shown[spot].scan_id].stand_in]
    if free and not scan.stand_in:
        placer.put(scan, free)
        words += f", and now {placer.whereabouts(scan)}"
    return Outcome(name, "duplicate", f"{words}.", scan.id, needs_a_look=True)


def _put_on_object(placer: Placer, scan: Scan, name: str) -> Scan:
    last_word = "".join(file_names.words(file_names.stem(name))[-1:])
    view = file_names.VIEW_WORDS.get(last_word, "front")
    stand_ins = [each for each in placer.own if each.view == view and placer.scans[each.scan_id].stand_in]
    if stand_ins and not scan.stand_in:
        return placer.put_instead(scan, stand_ins[:1])
    return placer.put_on_object(scan, view)
