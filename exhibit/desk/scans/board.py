"""A read-only view of one object's scans: where each is placed, and which are in its tray."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import PurePosixPath
from typing import NamedTuple, get_args

from exhibit.catalogue.records import MuseumObject, Original, Part, PictureView, Placement, Scan
from exhibit.catalogue.slugs import make_sort_key
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import Picture
from exhibit.desk.scans.sides import KnownNames, Side, SideReader
from exhibit.scans.geometry import sort_in_reading_order

VIEWS: tuple[PictureView, ...] = get_args(PictureView)


class Spot(NamedTuple):
    """One side of one part, which can show one picture."""

    part_id: int
    view: PictureView = "front"


class Board:
    """One object's parts, scans and placements, loaded once."""

    def __init__(self, catalogue: Catalogue, object_id: int) -> None:
        self.catalogue = catalogue
        self.item = catalogue.get(MuseumObject, object_id)
        self.parts = {part.id: part for part in catalogue.find(Part, object_id=object_id)}
        self.scans = {scan.id: scan for scan in catalogue.find(Scan, object_id=object_id)}
        self.placements: dict[int, Placement] = {}
        self._ids_by_spot: defaultdict[Spot, set[int]] = defaultdict(set)
        for each in catalogue.find(Placement, object_id=object_id, with_deleted=True):
            self._index_placement(each)
        for scan_id in {each.scan_id for each in self.placements.values()} - self.scans.keys():
            self.scans[scan_id] = catalogue.get(Scan, scan_id)
        self._originals: dict[int, Original] = {}

    @property
    def cards(self) -> list[Part]:
        return [part for part in self.parts.values() if part.kind == "card"]

    @property
    def live_placements(self) -> list[Placement]:
        """The current placements in order: the object's own, then those of its parts."""
        order = {part_id: number for number, part_id in enumerate([None, *self.parts])}
        return sorted(
            filter(self._is_live, self.placements.values()),
            key=lambda each: (order[each.part_id], VIEWS.index(each.view) if each.part_id else each.position),
        )

    @property
    def object_placements(self) -> list[Placement]:
        """The placements on the whole object rather than on a part."""
        return [each for each in self.live_placements if each.part_id is None]

    @property
    def spots(self) -> dict[Spot, Placement]:
        return {Spot(each.part_id, each.view): each for each in self.live_placements if each.part_id}

    @property
    def placed(self) -> list[Scan]:
        """The scans that have a placement, without repeats."""
        return list({each.scan_id: self.scans[each.scan_id] for each in self.live_placements}.values())

    @property
    def scanned_spots(self) -> set[Spot]:
        """The spots with a real scan of their own. A shared scan counts only for its first spot."""
        owners = {each.scan_id: spot for spot, each in reversed(self.spots.items())}
        return {spot for scan_id, spot in owners.items() if not self.scans[scan_id].stand_in}

    @property
    def sheets(self) -> list[Scan]:
        """Whole pages from which other pictures have been cut."""
        return [scan for scan in self._list_unplaced() if not scan.corners and self.list_cuts(scan)]

    @property
    def tray(self) -> list[Scan]:
        """Scans waiting to be placed. Sheets are left out, as are replaced scans, which their place lists."""
        in_placements = {each.scan_id for each in self.placements.values()}
        excluded = (self.replaced - in_placements) | {scan.id for scan in self.sheets}
        return [scan for scan in self._list_unplaced() if scan.id not in excluded]

    @property
    def scans_without_card(self) -> list[Scan]:
        """The scans in the tray, plus those on the whole object if it has no cards yet."""
        own = [] if self.cards else [self.scans[each.scan_id] for each in self.object_placements]
        return [*own, *self.tray]

    @property
    def replaced(self) -> set[int]:
        """The ids of scans that have been replaced in some placement."""
        return {scan_id for ids in self._replaced_scan_ids.values() for scan_id in ids}

    def find_placement(self, spot: Spot) -> Placement | None:
        """Return the current placement at one spot, without going through the others."""
        return next(filter(self._is_live, reversed(self._list_ever_at(spot))), None)

    def list_placements(self, scan: Scan) -> list[Placement]:
        """Return the current placements that show this scan."""
        return [each for each in self.live_placements if each.scan_id == scan.id]

    def list_earlier_scans(self, placement: Placement) -> list[Scan]:
        """Return the other scans that have been in this place, the latest first."""
        ids: list[int] = []
        spot = Spot(placement.part_id, placement.view) if placement.part_id else None
        for each in self._list_ever_at(spot) if spot else [self.placements[placement.id]]:
            ids += [*self._replaced_scan_ids.get(each.id, ()), each.scan_id]
        others = (scan_id for scan_id in dict.fromkeys(reversed(ids)) if scan_id != placement.scan_id)
        return [self.scans.get(scan_id) or self.catalogue.get(Scan, scan_id) for scan_id in others]

    def can_be_cut(self, scan: Scan) -> bool:
        """Return whether the scan is a whole page of a real picture, and so may be a sheet."""
        return scan.id in self.scans and not (scan.corners or scan.deleted or scan.stand_in)

    def list_cuts(self, sheet: Scan) -> list[Scan]:
        """Return the scans cut from the same page as `sheet`, in reading order."""
        cuts = [
            scan
            for scan in self.scans.values()
            if (scan.original_id, scan.page) == (sheet.original_id, sheet.page)
            and scan.corners
            and not scan.deleted
        ]
        order = sort_in_reading_order([scan.corners for scan in cuts if scan.corners])
        return sorted(cuts, key=lambda scan: order.index(scan.corners) if scan.corners else 0)

    def original(self, scan: Scan) -> Original:
        if scan.original_id not in self._originals:
            self._originals[scan.original_id] = self.catalogue.get(Original, scan.original_id)
        return self._originals[scan.original_id]

    def picture(self, scan: Scan) -> Picture:
        original = self.original(scan)
        return Picture(scan, original.sha256, original.media_type)

    def get_upload_name(self, scan: Scan) -> str:
        """Return the file name under which the scan was uploaded."""
        return scan.file_name or self.original(scan).file_name

    def file_name(self, scan: Scan) -> str:
        """Return the upload name, plus the page and cut numbers if the file holds several pictures."""
        page, number = self.get_page_and_cut(scan)
        pieces = (self.get_upload_name(scan), page and f"page {page}", number and f"cut {number}")
        return ", ".join(each for each in pieces if each)

    def get_page_and_cut(self, scan: Scan) -> tuple[int, int]:
        """Return the scan's page and cut numbers, from 1. Either is 0 if it is the only one."""
        has_pages = any(each.page for each in self.scans.values() if each.original_id == scan.original_id)
        cuts = [each.id for each in self.list_cuts(scan)] if scan.corners else []
        return scan.page + 1 if has_pages else 0, cuts.index(scan.id) + 1 if scan.id in cuts and cuts[
            1:
        ] else 0

    def read_sides(self, names: Sequence[str]) -> list[Side]:
        """Read the sides in new files' names, in the light of each other and of the object's files."""
        reader = SideReader([*names, *self._list_upload_names()])
        return [reader.read(name, self._known_names) for name in names]

    def read_side(self, scan: Scan) -> Side:
        """Read the side in a scan's file name. Save any new scans before the first call."""
        return self._side_reader.read(self.get_upload_name(scan), self._known_names)

    def get_pair_key(self, scan: Scan) -> tuple[tuple[str, ...], tuple[int, int]]:
        """Return a key that a front shares with the back that is named after it."""
        return self.read_side(scan).words, self.get_page_and_cut(scan)

    def explain_wait(self, scan: Scan) -> str:
        """Return a sentence on the side of a scan in the tray, or blank if nothing suggests a back."""
        side = self.read_side(scan)
        return side.doubt or ("Its name says that it is a back." if side.view == "back" else "")

    def format_part_name(self, part: Part) -> str:
        """Return the part's title, with a number if other parts have the same title."""
        twins = [each.id for each in self.parts.values() if each.title == part.title]
        title = part.title or f"Untitled {part.kind}"
        return f"{title} ({twins.index(part.id) + 1})" if twins[1:] else title

    def place_name(self, placement: Placement) -> str:
        """Return a label for a placement: its part's name, and its view unless that is the front."""
        if placement.part_id is None:
            return "The whole object"
        name = self.format_part_name(self.parts[placement.part_id])
        return name if placement.view == "front" else f"{name}, {placement.view}"

    def name(self, scan: Scan) -> str:
        """Return a label for the scan: where it is placed, or its file name if it is on no part."""
        uses = [each for each in self.list_placements(scan) if each.part_id]
        if not uses:
            return self.file_name(scan)
        if uses[1:] and all(each.view == "back" for each in uses):
            return f"The back of {len(uses)} cards"
        title = self.parts[uses[0].part_id or 0].title
        return title if uses[1:] and title else self.place_name(uses[0])

    def describe_location(self, scan: Scan) -> str:
        """Return a phrase to follow the scan's name, such as "is waiting in the tray"."""
        uses = self.list_placements(scan)
        if not uses:
            return "is waiting in the tray"
        if uses[2:]:
            return f"is the {uses[-1].view} of {len(uses)} cards"
        if uses[-1].part_id is None:
            return "is a picture of the whole object"
        return f"is on {' and '.join(map(self.place_name, uses))}"

    def sort_by_file_name(self, scans: list[Scan]) -> list[Scan]:
        def order(scan: Scan) -> tuple[str, int, tuple[int, int]]:
            stem = PurePosixPath(self.get_upload_name(scan)).stem
            return make_sort_key(stem), scan.original_id, self.get_page_and_cut(scan)

        return sorted(scans, key=order)

    def _index_placement(self, placement: Placement) -> None:
        self.placements[placement.id] = placement
        if placement.part_id:
            self._ids_by_spot[Spot(placement.part_id, placement.view)].add(placement.id)

    def _list_ever_at(self, spot: Spot) -> list[Placement]:
        return [self.placements[each] for each in sorted(self._ids_by_spot.get(spot, ()))]

    def _is_live(self, placement: Placement) -> bool:
        has_place = placement.part_id is None or placement.part_id in self.parts
        return has_place and not placement.deleted and not self.scans[placement.scan_id].deleted

    def _list_upload_names(self) -> list[str]:
        real = (scan for scan in self.scans.values() if not scan.stand_in and not scan.deleted)
        return [self.get_upload_name(scan) for scan in real]

    @cached_property
    def _side_reader(self) -> SideReader:
        return SideReader(self._list_upload_names())

    @cached_property
    def _known_names(self) -> KnownNames:
        parts = (
            (part.title, [*part.traits.values(), *([] if part.kind == "card" else [part.kind])])
            for part in self.parts.values()
        )
        return KnownNames(self.item.number, self.item.title, parts)

    def _list_unplaced(self) -> list[Scan]:
        placed = {each.scan_id for each in self.live_placements}
        ours = (scan for scan in self.scans.values() if scan.object_id == self.item.id and not scan.deleted)
        return self.sort_by_file_name([scan for scan in ours if scan.id not in placed])

    @cached_property
    def _replaced_scan_ids(self) -> dict[int, list[int]]:
        """By placement id, the ids of the scans that it showed before, read from its history."""
        replaced = {}
        for each in self.placements.values():
            before = (revision.before or {} for revision in self.catalogue.history(each))
            replaced[each.id] = [values["scan_id"] for values in before if "scan_id" in values]
        return replaced
