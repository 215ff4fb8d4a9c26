"""Putting an object's pictures in their places, and taking them off again."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from exhibit.catalogue.records import Part, PartKind, PictureView, Placement, Scan
from exhibit.catalogue.store import Edit
from exhibit.desk import file_names, terms
from exhibit.desk.board import VIEWS, Board, Spot

Order = Literal["fronts", "twins", "both", "backs"]
_OTHER_KINDS: tuple[PartKind, ...] = ("box", "leaflet", "instructions")


class Placer(Board):
    """A board that can be changed, within one edit."""

    def __init__(self, edit: Edit, object_id: int) -> None:
        super().__init__(edit.catalogue, object_id)
        self.edit = edit

    def save(self, scan: Scan) -> Scan:
        saved = self.edit.save(scan)
        self.scans[saved.id] = saved
        return saved

    def put(self, scan: Scan, spots: Sequence[Spot]) -> Scan:
        shown = self.spots
        new = Placement(scan_id=scan.id, object_id=self.item.id)
        placements = [
            shown.get(spot)
            or self._save(replace(new, part_id=spot.part_id, view=spot.view, position=VIEWS.index(spot.view)))
            for spot in spots
        ]
        return self.put_instead(scan, placements)

    def put_instead(self, scan: Scan, placements: Sequence[Placement]) -> Scan:
        """A real scan drives a stand-in out of every place. The old picture's limits pass to the new."""
        scan = self.scans.get(scan.id, scan)
        chosen = {each.id for each in placements}
        for each in placements:
            # A lender's limits outlast a spell in which the place had a stand-in, or nothing.
            lately = (self.scans[each.scan_id], *self.earlier(each))
            last_real = next((old for old in lately if not old.stand_in and old.id != scan.id), None)
            if last_real and not scan.stand_in:
                scan = terms.as_strict_as(scan, last_real)
        for old in [self.scans[scan_id] for scan_id in dict.fromkeys(each.scan_id for each in placements)]:
            if old.stand_in:
                scan = terms.as_strict_as(scan, old)
            if not old.stand_in and not scan.stand_in:
                kept = ("alt_text", "credit", "rights")
                scan = replace(scan, **{name: getattr(scan, name) or getattr(old, name) for name in kept})
            for use in self.uses(old):
                if use.id in chosen or (old.stand_in and not scan.stand_in):
                    self._save(replace(use, scan_id=scan.id))
        return self.save(scan)

    def put_on_object(self, scan: Scan, view: PictureView = "front") -> Scan:
        own = self.own
        if all(each.scan_id != scan.id for each in own):
            position = max((each.position + 1 for each in own), default=0)
            self._save(Placement(scan_id=scan.id, object_id=self.item.id, view=view, position=position))
        return scan

    def put_first(self, scan: Scan) -> None:
        """The first of the object's own pictures stands for it in lists."""
        for position, each in enumerate(sorted(self.own, key=lambda each: each.scan_id != scan.id)):
            self._save(replace(each, position=position))

    def back_every_card(self, scan: Scan) -> Scan:
        return self.put(scan, [Spot(card.id, "back") for card in self.cards])

    def take_off(self, placements: Sequence[Placement]) -> None:
        """The picture goes to the tray, and a stand-in that it had displaced comes back."""
        for each in placements:
            scan = self.scans[each.scan_id]
            stand_in = next((old for old in self.earlier(each) if old.stand_in and not old.deleted), None)
            self._save(replace(each, deleted=True))
            if stand_in and not scan.stand_in:
                self.scans[stand_in.id] = stand_in
                self._save(replace(each, id=0, scan_id=stand_in.id))
            if not self.uses(scan):
                self.save(replace(scan, object_id=self.item.id))

    def fill_in_order(self, scans: Sequence[Scan], order: Order, first: int | None = None) -> list[Scan]:
        """Give the scans to the cards that lack one, from the card `first`. Returns those placed."""
        cards = self.cards
        start = next((number for number, card in enumerate(cards) if card.id == first), 0)
        cards = [card for card in cards[start:] if card.state != "missing"]
        scanned, shown = self.scanned, self.spots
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
        if order == "both":
            places = [[Spot(spots[0].part_id, view)] for spots in places for view in ("front", "back")]
        return [self.put(scan, spots) for scan, spots in zip(scans, places, strict=False)]

    def make_cards(self, scans: Sequence[Scan]) -> list[Part]:
        """A part for each picture, titled from its file name. Backs and boxes are known by their names."""
        made: list[Part] = []
        named = [(scan, *self._title_and_view(scan)) for scan in self.in_file_order(list(scans))]
        for each in self.own:
            if each.scan_id in {scan.id for scan in scans}:
                self._save(replace(each, deleted=True))
        for scan, title, view in sorted(named, key=lambda each: each[2] != "front"):
            same = (part for part in made if part.title.casefold() == title.casefold())
            part = next((part for part in same if Spot(part.id, view) not in self.spots), None)
            # A back that belongs to no card is left in the tray.
            if part is None and (view != "back" or _kind_called(title) != "card"):
                made.append(part := self._new_part(title))
            if part:
                self.put(scan, [Spot(part.id, view)])
        for scan, title, view in named:
            if view == "back" and title.casefold() in ("", "card", "cards"):
                backs = [Spot(card.id, view) for card in self.cards]
                self.put(scan, [spot for spot in backs if spot not in self.spots])
        return made

    def _new_part(self, title: str) -> Part:
        position = max((each.position + 1 for each in self.parts.values()), default=0)
        new = Part(object_id=self.item.id, kind=_kind_called(title), title=title, position=position)
        part = self.edit.save(replace(new, supplied=("title",)))
        self.parts[part.id] = part
        return part

    def _title_and_view(self, scan: Scan) -> tuple[str, PictureView]:
        pieces = file_names.pieces(file_names.stem(self.handed_in_as(scan)))
        number = file_names.pieces(self.item.number)
        if pieces[: len(number)] == number and len(pieces) > len(number) > 1:
            del pieces[: len(number)]
        view = file_names.VIEW_WORDS.get(pieces[-1].casefold()) if pieces else None
        if view in ("front", "back") or (view and "box" in file_names.words(" ".join(pieces))):
            pieces.pop()
        else:
            view = "front"
        pieces += [str(number) for number in self.within_file(scan) if number]
        return file_names.as_title(pieces), view or "front"

    def _is_shared(self, placement: Placement | None) -> bool:
        return bool(placement and self.uses(self.scans[placement.scan_id])[1:])

    def _save(self, placement: Placement) -> Placement:
        saved = self.edit.save(placement)
        self.placements[saved.id] = saved
        return saved


def _kind_called(title: str) -> PartKind:
    return next((kind for kind in _OTHER_KINDS if file_names.words(title)[-1:] == [kind]), "card")
