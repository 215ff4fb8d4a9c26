"""Queries over all the public objects, for feeds and other complete listings."""

from collections.abc import Iterator, Sequence

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.rows import from_row, to_json
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import ShownObject, build_shown_object, build_visibility_sql

_PUBLIC = "status = 'public' AND NOT deleted"
_SHOWN_PLACEMENTS = f"""FROM placements
    JOIN scans ON scans.id = scan_id
    JOIN originals ON originals.id = original_id
    LEFT JOIN parts ON parts.id = part_id
    WHERE {build_visibility_sql("web")}
    AND NOT placements.deleted AND NOT originals.deleted AND parts.deleted IS NOT 1"""
_PUBLIC_PLACEMENTS = f"""{_SHOWN_PLACEMENTS}
    AND EXISTS (SELECT 1 FROM objects WHERE id = placements.object_id AND {_PUBLIC})"""
_PICTURED = f"id IN (SELECT placements.object_id {_SHOWN_PLACEMENTS})"
_HAS_MORE = " OR ".join(
    f"EXISTS (SELECT 1 FROM {table} WHERE object_id = objects.id)"
    for table in ("parts", "placements", "games")
)
_IN_ORDER = "ORDER BY is_reconstruction, number_order, id"


def count_objects(catalogue: Catalogue, *, pictured: bool = False) -> int:
    return int(catalogue.db.execute(f"SELECT count(*) {_build_from_clause(pictured)}").fetchone()[0])


def list_objects(
    catalogue: Catalogue, *, pictured: bool = False, skip: int = 0, limit: int = -1
) -> Iterator[ShownObject]:
    """Yield the public objects in order of number, reconstructions last. `pictured` requires a picture."""
    return _query_objects(
        catalogue, f"{_build_from_clause(pictured)} {_IN_ORDER} LIMIT ? OFFSET ?", [limit, skip]
    )


def get_by_ids(catalogue: Catalogue, ids: Sequence[int]) -> dict[int, ShownObject]:
    from_clause = f"FROM objects WHERE id IN (SELECT value FROM json_each(?)) AND {_PUBLIC}"
    return {shown.item.id: shown for shown in _query_objects(catalogue, from_clause, [to_json(ids)])}


def count_pictures(catalogue: Catalogue) -> int:
    return int(catalogue.db.execute(f"SELECT count(DISTINCT scan_id) {_PUBLIC_PLACEMENTS}").fetchone()[0])


def find_first_end_date(catalogue: Catalogue) -> str | None:
    """Return the earliest `shown_until` date of any public picture."""
    query = f"SELECT min(shown_until) {_PUBLIC_PLACEMENTS} AND shown_until != ''"
    day: str | None = catalogue.db.execute(query).fetchone()[0]
    return day


def _query_objects(catalogue: Catalogue, from_clause: str, values: list[object]) -> Iterator[ShownObject]:
    """Yield the selected objects. Most have no parts, pictures or games, so need no more queries."""
    for row in catalogue.db.query(f"SELECT *, {_HAS_MORE} AS has_more {from_clause}", values):
        item = from_row(MuseumObject, row)
        yield build_shown_object(catalogue, item, "web") if row["has_more"] else ShownObject(item, [], [], [])


def _build_from_clause(pictured: bool) -> str:
    return f"FROM objects WHERE {_PUBLIC}" + (f" AND {_PICTURED}" if pictured else "")
