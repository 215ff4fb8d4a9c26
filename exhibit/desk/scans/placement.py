"""Place an object's scans on its parts, and remove them."""

from collections.abc import Sequence

from msgspec.structs import replace

from exhibit.catalogue.records import Part, PartKind, PictureView, Placement, Scan
from exhibit.catalogue.store import Edit
from exhibit.desk.scans import file_names, restrictions
from exhibit.desk.scans.board import VIEWS, Board, Spot
from exhibit.desk.scans.fill_order import FillOrder, pair_scans

_OTHER_KINDS: tuple[PartKind, ...] = ("box", "leaflet", "instructions")
_EVERY_CARD = ("", "card", "cards", "carte", "cartes", "karte", "karten")


class Placer(Board):
    """A `Board` that can also change scans and placements, within one edit."""

    def __init__(self, edit: Edit, object_id: int) -> None:
        super().__init__(edit.catalogue, object_id)
        self.edit = edit

    def save(self, scan: Scan) -> Scan:
        saved = self.edit.save(scan)
        self.scans[saved.id] = saved
        return saved

    def put(self, scan: Scan, spots: Sequence[Spot]) -> Scan:
        """Place the scan on these spots, replacing what is there, and return it as saved."""
        new = Placement(scan_id=scan.id, object_id=self.item.id)
        placements = [
            self.find_placement(spot)
            or self._save_placement(
                replace(new, part_id=spot.part_id, view=spot.view, position=VIEWS.index(spot.view))
            )
            for spot in spots
        ]
        return self.replace_scan(scan, placements)

    def replace_scan(self, scan: Scan, placements: Sequence[Placement]) -> Scan:
        """Show the scan in these placements, and return it as saved.

        It inherits the restrictions of the scans that it replaces. A real scan replaces a stand-in everywhere
        that the stand-in is used.
        """
        scan = self.scans.get(scan.id, scan)
        for each in placements:
            # A lender's restrictions still apply if the place has since held a stand-in, or nothing.
            recent = (self.scans[each.scan_id], *self.list_earlier_scans(each))
            last_real = next((old for old in recent if not old.stand_in and old.id != scan.id), None)
            if last_real and not scan.stand_in:
                scan = restrictions.inherit_restrictions(scan, last_real)
        for old in [self.scans[scan_id] for scan_id in dict.fromkeys(each.scan_id for each in placements)]:
            if old.stand_in:
                scan = restrictions.inherit_restrictions(scan, old)
            if not old.stand_in and not scan.stand_in:
                inherited = ("alt_text", "credit", "rights")
                scan = replace(
                    scan, **{name: getattr(scan, name) or getattr(old, name) for name in inherited}
                )
            is_displaced = old.stand_in and not scan.stand_in
            for use in self.list_placements(old) if is_displaced else placements:
                if use.scan_id == old.id and self._is_live(self.placements[use.id]):
                    self._save_placement(replace(self.placements[use.id], scan_id=scan.id))
        return self.save(scan)

    def put_on_object(self, scan: Scan, view: PictureView = "front") -> Scan:
        """Add the scan to the pictures of the whole object, unless it is one already."""
        own = self.object_placements
        if all(each.scan_id != scan.id for each in own):
            position = max((each.position + 1 for each in own), default=0)
            self._save_placement(
                Placement(scan_id=scan.id, object_id=self.item.id, view=view, position=position)
            )
        return scan

    def put_on_object_by_name(self, scans: Sequence[Scan]) -> None:
        """Add scans to the whole object's pictures, backs last. Those of unclear side stay in the tray."""
        for scan in sorted(scans, key=lambda scan: self.read_side(scan).view == "back"):
            if not (side := self.read_side(scan)).doubt:
                self.put_on_object(scan, side.view or "front")

    def put_first(self, scan: Scan) -> None:
        """Move the scan to the front of the object's own pictures, so that lists show it."""
        for position, each in enumerate(
            sorted(self.object_placements, key=lambda each: each.scan_id != scan.id)
        ):
            self._save_placement(replace(each, position=position))

    def put_on_all_backs(self, scan: Scan) -> Scan:
        return self.put(scan, [Spot(card.id, "back") for card in self.cards])

    def take_off(self, placements: Sequence[Placement]) -> None:
        """Remove the placements. Unused scans go to the tray, and stand-ins that they replaced come back."""
        for each in placements:
            scan = self.scans[each.scan_id]
            stand_in = next(
                (old for old in self.list_earlier_scans(each) if old.stand_in and not old.deleted), None
            )
            self._save_placement(replace(each, deleted=True))
            if stand_in and not scan.stand_in:
                self.scans[stand_in.id] = stand_in
                self._save_placement(replace(each, id=0, scan_id=stand_in.id))
            if not self.list_placements(scan):
                self.save(replace(scan, object_id=self.item.id))

    def fill_in_order(self, scans: Sequence[Scan], order: FillOrder, first: int | None = None) -> list[Scan]:
        """Place the scans on unscanned cards in order, from the card id `first`. Return those placed.

        A scan that is named as one side never goes on the other. A back goes with its front.
        """
        cards = self.cards
        start = next((number for number, card in enumerate(cards) if card.id == first), 0)
        cards = [card for card in cards[start:] if card.state != "missing"]
        scanned, shown = self.scanned_spots, self.spots
        views: list[PictureView] = ["back"] if order == "backs" else ["front"]
        groups: dict[str | int, list[Spot]] = {}
        for card in cards:
            key = card.title if order == "twins" and card.title else card.id
            groups.setdefault(key, []).append(Spot(card.id, views[0]))
        places = [
            spots
            for spots in groups.values()
            if scanned.isdisjoint(spots) or (order == "backs" and self._is_shared(shown.get(spots[0])))
        ]
        if order == "backs":
            backs = [scan for scan in scans if self.read_side(scan).view != "front"]
            return [self.put(scan, spots) for scan, spots in zip(backs, places, strict=False)]
        placed = []
        for (front, back), spots in zip(pair_scans(self, scans, order), places, strict=False):
            placed.append(self.put(front, spots))
            if back:
                placed.append(self.put(back, [Spot(spot.part_id, "back") for spot in spots]))
        done = {scan.id for scan in placed}
        return placed + self._put_behind_fronts([scan for scan in scans if scan.id not in done])

    def make_cards(self, scans: Sequence[Scan], *, are_fronts: bool = False) -> list[Part]:
        """Create and return a part for each scan. The file name gives its title, kind and view.

        A scan of unclear side stays in the tray, unless the curator has said that these `are_fronts`.
        """
        made: list[Part] = []
        clear = [scan for scan in scans if are_fronts or not self.read_side(scan).doubt]
        named = [(scan, *self._parse_title_and_view(scan)) for scan in self.sort_by_file_name(clear)]
        for each in self.object_placements:
            if each.scan_id in {scan.id for scan in scans}:
                self._save_placement(replace(each, deleted=True))
        for scan, title, view in sorted(named, key=lambda each: each[2] != "front"):
            same = (part for part in made if part.title.casefold() == title.casefold())
            part = next((part for part in same if not self.find_placement(Spot(part.id, view))), None)
            # A back that belongs to no card is left in the tray.
            if part is None and (view != "back" or _guess_part_kind(title) != "card"):
                made.append(part := self._create_part(title))
            if part:
                self.put(scan, [Spot(part.id, view)])
        placed = {scan.id for scan in self.placed}
        for scan, title, view in named:
            if view == "back" and title.casefold() in _EVERY_CARD and scan.id not in placed:
                backs = [Spot(card.id, view) for card in self.cards]
                self.put(scan, [spot for spot in backs if not self.find_placement(spot)])
        return made

    def _put_behind_fronts(self, scans: Sequence[Scan]) -> list[Scan]:
        """Put each named back on the cards whose front has its name and no back of its own. Return those."""
        backs = [scan for scan in scans if self.read_side(scan).view == "back"]
        scanned, shown = self.scanned_spots, self.spots
        free: dict[object, list[Spot]] = {}
        for spot, placement in shown.items() if backs else ():
            front, behind = self.scans[placement.scan_id], Spot(spot.part_id, "back")
            is_real_front = spot.view == "front" and not front.stand_in
            if is_real_front and (behind not in scanned or self._is_shared(shown[behind])):
                free.setdefault(self.get_pair_key(front), []).append(behind)
        return [self.put(scan, spots) for scan in backs if (spots := free.pop(self.get_pair_key(scan), None))]

    def _create_part(self, title: str) -> Part:
        position = max((each.position + 1 for each in self.parts.values()), default=0)
        new = Part(object_id=self.item.id, kind=_guess_part_kind(title), title=title, position=position)
        part = self.edit.save(replace(new, supplied=("title",)))
        self.parts[part.id] = part
        return part

    def _parse_title_and_view(self, scan: Scan) -> tuple[str, PictureView]:
        side = self.read_side(scan)
        view, pieces = side.view, list(side.pieces)
        if not view or (view not in ("front", "back") and "box" not in side.words):
            view = "front"
            pieces = file_names.split_name(file_names.strip_extension(self.get_upload_name(scan)))
        number = file_names.split_name(self.item.number)
        if pieces[: len(number)] == number and len(number) > 1 and (side.view or pieces[len(number) :]):
            del pieces[: len(number)]
        pieces += [str(number) for number in self.get_page_and_cut(scan) if number]
        return file_names.format_title(pieces), view

    def _is_shared(self, placement: Placement | None) -> bool:
        return bool(placement and self.list_placements(self.scans[placement.scan_id])[1:])

    def _save_placement(self, placement: Placement) -> Placement:
        if (old := self.placements.get(placement.id)) and old.scan_id != placement.scan_id:
            self._replaced_scan_ids.setdefault(old.id, []).append(old.scan_id)
        saved = self.edit.save(placement)
        self._index_placement(saved)
        return saved


def _guess_part_kind(title: str) -> PartKind:
    return next((kind for kind in _OTHER_KINDS if file_names.normalise_words(title)[-1:] == [kind]), "card")
