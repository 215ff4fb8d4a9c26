"""Sort a run of scans into fronts and backs, for filling cards in order."""

from collections.abc import Sequence
from typing import Literal

from exhibit.catalogue.records import PictureView, Scan
from exhibit.desk.scans.board import Board
from exhibit.desk.scans.sides import Side

FillOrder = Literal["fronts", "twins", "both", "backs"]


def pair_scans(board: Board, scans: Sequence[Scan], order: FillOrder) -> list[tuple[Scan, Scan | None]]:
    """Return each front in order, with the back that follows it if no front has that back's name.

    An unclear name is left out, and so is the rest of its numbered series, which could be one card adrift.
    """
    sides = {scan.id: board.read_side(scan) for scan in scans}
    # One numbered series that is all marked "r", and is said to be of fronts, is of rectos.
    kinds = {(side.mark, _get_series(side)) for side in sides.values()}
    are_rectos = order != "both" and len(scans) > 1 and [mark for mark, _ in kinds] == ["r"]
    front_keys = {board.get_pair_key(scan) for scan in scans if sides[scan.id].view != "back"}
    back_keys = {board.get_pair_key(scan) for scan in scans if sides[scan.id].view == "back"}
    pairs: list[tuple[Scan, Scan | None]] = []
    stopped: set[tuple[str, ...]] = set()
    open_front = None
    for scan in scans:
        side, key = sides[scan.id], board.get_pair_key(scan)
        view: PictureView | None = side.view if side.view in ("front", "back") else None
        if side.doubt and order == "both" and side.mark in ("a", "b"):
            view = "front" if side.mark == "a" else "back"
        elif (side.doubt and not are_rectos) or _get_series(side) in stopped:
            stopped.add(_get_series(side))
            open_front = None
            continue
        if (view or ("back" if order == "both" and open_front else "front")) == "front":
            pairs.append((scan, None))
            open_front = scan if (order == "both" or view) and key not in back_keys else None
        elif open_front and not (side.view == "back" and key in front_keys):
            if side.view != "back" or _get_series(side) == _get_series(sides[open_front.id]):
                pairs[-1] = (open_front, scan)
            open_front = None
    return pairs


def _get_series(side: Side) -> tuple[str, ...]:
    return tuple(word for word in side.words if not word.isdigit())
