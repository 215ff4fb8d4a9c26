"""Queries over all the public objects, for feeds and other complete listings."""

from collections.abc import Iterator, Sequence

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.rows import as_json, from_row
from exhibit.catalogue.showing import ShownObject, allowed_at, show
from exhibit.catalogue.store import Catalogue

_PUBLIC = "status = 'public' AND NOT deleted"
_SHOWN_PLACEMENTS = f"""FROM placements
    JOIN scans ON scans.id = scan_id
    JOIN originals ON originals.id = original_id
    LEFT JOIN parts ON parts.id = part_id
    WHERE {allowed_at("web")}
    AND NOT placements.deleted AND NOT originals.deleted AND parts.deleted IS NOT 1"""
_PUBLIC_PLACEMENTS = f"""{_SHOWN_PLACEMENTS}
    AND EXISTS (SELECT 1 FROM objects WHERE id = placements.object_id AND {_PUBLIC})"""
_PICTURED = f"id IN (SELECT placements.object_id {_SHOWN_PLACEMENTS})"
_HAS_MORE = " OR ".join(
    f"EXISTS (SELECT 1 FROM {table} WHERE object_id = objects.id)"
    for table in ("parts", "placements", "games")
)
_IN_ORDER = "ORDER BY is_reconstruction, number_order, id"


def count(catalogue: Catalogue, *, pictured: bool = False) -> int:
    return int(catalogue.db.execute(f"SELECT count(*) {_chosen(pictured)}").fetchone()[0])


def objects(
    catalogue: Catalogue, *, pictured: bool = False, skip: int = 0, most: int = -1
) -> Iterator[ShownObject]:
    """Yield the public objects in order of number, reconstructions last. `pictured` requires a picture."""
    return _shown(catalogue, f"{_chosen(pictured)} {_IN_ORDER} LIMIT ? OFFSET ?", [most, skip])


def by_id(catalogue: Catalogue, ids: Sequence[int]) -> dict[int, ShownObject]:
    from_clause = f"FROM objects WHERE id IN (SELECT value FROM json_each(?)) AND {_PUBLIC}"
    return {shown.item.id: shown for shown in _shown(catalogue, from_clause, [as_json(ids)])}


def picture_count(catalogue: Catalogue) -> int:
    return int(catalogue.db.execute(f"SELECT count(DISTINCT scan_id) {_PUBLIC_PLACEMENTS}").fetchone()[0])


def first_end_date(catalogue: Catalogue) -> str | None:
    """Return the earliest `shown_until` date of any public picture."""
    query = f"SELECT min(shown_until) {_PUBLIC_PLACEMENTS} AND shown_until != ''"
    day: str | None = catalogue.db.execute(query).fetchone()[0]
    return day


def _shown(catalogue: Catalogue, from_clause: str, values: list[object]) -> Iterator[ShownObject]:
    """Yield the selected objects. Most have no parts, pictures or games, so need no more queries."""
    for row in catalogue.db.query(f"SELECT *, {_HAS_MORE} AS has_more {from_clause}", values):
        item = from_row(MuseumObject, row)
        yield show(catalogue, item, "web") if row["has_more"] else ShownObject(item, [], [], [])


def _chosen(pictured: bool) -> str:
    return f"FROM objects WHERE {_PUBLIC}" + (f" AND {_PICTURED}" if pictured else "")
