"""Find scans that show the same picture, because they were cut from the same region of the same file."""

from msgspec.structs import replace

from exhibit.catalogue.records import MuseumObject, Placement, Scan
from exhibit.catalogue.store import Catalogue, Edit


def find_copies(catalogue: Catalogue, scan: Scan) -> list[Scan]:
    """Return the other scans of the same region. The whole sheet counts, but a neighbouring card does not."""
    same_page = catalogue.find(Scan, original_id=scan.original_id, page=scan.page)
    return [each for each in same_page if each.id != scan.id and (_covers(each, scan) or _covers(scan, each))]


def withhold_copies(edit: Edit, scan: Scan) -> list[Scan]:
    """Withhold every copy of the scan, and return those that were not already withheld."""
    shown = [each for each in find_copies(edit.catalogue, scan) if not each.withheld]
    return [edit.save(replace(each, withheld=True, withheld_reason=scan.withheld_reason)) for each in shown]


def find_objects_using(catalogue: Catalogue, scans: list[Scan]) -> list[MuseumObject]:
    """Return the objects that own or show any of these scans."""
    live = [scan for scan in scans if not scan.deleted]
    ids = [scan.object_id for scan in live if scan.object_id]
    ids += [each.object_id for scan in live for each in catalogue.find(Placement, scan_id=scan.id)]
    items = (catalogue.get(MuseumObject, object_id) for object_id in dict.fromkeys(ids))
    return [item for item in items if not item.deleted]


def _covers(scan: Scan, other: Scan) -> bool:
    """Return whether the centre of `other` lies within `scan`."""
    if not scan.corners or not other.corners:
        return not scan.corners
    return all(
        min(own) <= sum(theirs) / len(theirs) <= max(own)
        for own, theirs in zip(zip(*scan.corners, strict=True), zip(*other.corners, strict=True), strict=True)
    )
