"""The public objects in order, for whatever must name them all."""

from collections.abc import Iterator

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.rows import from_row
from exhibit.catalogue.showing import allowed_at
from exhibit.catalogue.store import Catalogue

_PUBLIC = "status = 'public' AND NOT deleted"
_PICTURED = f"""id IN (
    SELECT placements.object_id FROM placements
    JOIN scans ON scans.id = scan_id
    JOIN originals ON originals.id = original_id
    LEFT JOIN parts ON parts.id = part_id
    WHERE {allowed_at("web")}
    AND NOT placements.deleted AND NOT originals.deleted AND parts.deleted IS NOT 1)"""
_IN_ORDER = "ORDER BY is_reconstruction, number_order, id"


def count(catalogue: Catalogue, *, pictured: bool = False) -> int:
    return int(catalogue.db.execute(f"SELECT count(*) {_chosen(pictured)}").fetchone()[0])


def objects(
    catalogue: Catalogue, *, pictured: bool = False, skip: int = 0, most: int = -1
) -> Iterator[MuseumObject]:
    query = f"SELECT * {_chosen(pictured)} {_IN_ORDER} LIMIT ? OFFSET ?"
    return (from_row(MuseumObject, row) for row in catalogue.db.query(query, [most, skip]))


def _chosen(pictured: bool) -> str:
    return f"FROM objects WHERE {_PUBLIC}" + (f" AND {_PICTURED}" if pictured else "")
