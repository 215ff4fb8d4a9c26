"""The desk's to-do lists: objects that lack scans, alt text, rights and so on."""

import json
from collections import Counter
from dataclasses import dataclass
from typing import Literal

from exhibit.catalogue import dates
from exhibit.catalogue.fact_targets import UNMATCHED_FACTS
from exhibit.catalogue.misread_years import MisreadYears, matches_misreading
from exhibit.catalogue.record_translations import ENGLISH_CHANGED
from exhibit.catalogue.records import KINDS, Authority, Exhibition, MuseumObject, Story, get_root
from exhibit.catalogue.store import Catalogue

TodoKind = Literal[
    "scan", "alt-text", "rights", "picture-rights", "number", "ending", "translation", "date", "years", "line"
]
DAYS_OF_NOTICE = 30
UNKNOWN_RIGHTS = ("", "unknown", "not known", "?")

_RIGHTS_UNKNOWN = f"lower(trim(rights, ' .')) IN {UNKNOWN_RIGHTS}"
_PLACED_SCANS = """
    SELECT DISTINCT placements.object_id AS id, scan_id FROM placements
    JOIN scans ON scans.id = scan_id LEFT JOIN parts ON parts.id = part_id
    WHERE NOT placements.deleted AND NOT scans.deleted AND parts.deleted IS NOT 1"""

# Each query returns one row for each to-do item, holding its object's id.
_QUERIES: dict[TodoKind, str] = {
    "scan": """
        SELECT object_id AS id FROM parts JOIN objects ON objects.id = object_id
        WHERE kind = 'card' AND state != 'missing' AND NOT parts.deleted AND NOT is_reconstruction
        AND NOT EXISTS (
            SELECT 1 FROM placements JOIN scans ON scans.id = scan_id
            WHERE part_id = parts.id AND view = 'front'
            AND NOT placements.deleted AND NOT scans.deleted AND NOT stand_in)""",
    "alt-text": f"{_PLACED_SCANS} AND trim(alt_text) = ''",
    "rights": f"SELECT id FROM objects WHERE {_RIGHTS_UNKNOWN} AND NOT is_reconstruction",
    "picture-rights": f"{_PLACED_SCANS} AND {_RIGHTS_UNKNOWN} AND NOT stand_in",
    "translation": ENGLISH_CHANGED,
    "line": UNMATCHED_FACTS,
    "number": "SELECT id FROM objects WHERE number_is_temporary",
    "ending": f"""{_PLACED_SCANS}
        AND shown_until BETWEEN date('now', 'localtime')
        AND date('now', 'localtime', '+{DAYS_OF_NOTICE} days')""",
    "date": "SELECT value AS id FROM json_each(:ids)",
    "years": "SELECT value AS id FROM json_each(:ids)",
}


@dataclass(frozen=True)
class TodoList:
    """One page of a to-do list, with the whole list's numbers of to-do items and of objects."""

    things: int
    objects: int
    listed: list[tuple[MuseumObject, int]]  # this page's objects, each with its number of to-do items


def get_todo_list(catalogue: Catalogue, chore: TodoKind, *, skip: int = 0, limit: int) -> TodoList:
    """Return one page of a to-do list. Public objects come first, as visitors can see what they lack."""
    find_ids = {"date": _find_unread_dates, "years": _find_misread_years}.get(chore)
    rows = catalogue.db.execute(
        f"SELECT id, count(*) FROM ({_QUERIES[chore]}) JOIN objects USING (id) WHERE NOT deleted"
        " GROUP BY id ORDER BY status = 'draft', number_order",
        {"ids": json.dumps(find_ids(catalogue))} if find_ids else {},
    ).fetchall()
    listed = [
        (catalogue.get(MuseumObject, object_id), count) for object_id, count in rows[skip : skip + limit]
    ]
    return TodoList(sum(count for _, count in rows), len(rows), listed)


def count_outdated_translations(catalogue: Catalogue) -> list[tuple[Story | Exhibition | Authority, int]]:
    """Return each story, exhibition, maker and term whose English has changed, with how many translations."""
    rows = catalogue.db.execute(f"SELECT record_table, record_id FROM ({ENGLISH_CHANGED}) WHERE id IS NULL")
    counts = Counter(get_root(catalogue.get(KINDS[table], record_id)) for table, record_id in rows.fetchall())
    return [
        (record, count)
        for root, count in counts.items()
        if isinstance(record := catalogue.get(*root), Story | Exhibition | Authority) and not record.deleted
    ]


def _find_unread_dates(catalogue: Catalogue) -> list[int]:
    """Return the ids of the objects that have no years because their date is not understood."""
    rows = catalogue.db.execute(
        "SELECT id, date FROM objects WHERE date != '' AND earliest_year IS NULL AND latest_year IS NULL"
    )
    return [object_id for object_id, date in rows if dates.parse_date(date).problem]


def _find_misread_years(catalogue: Catalogue) -> list[int]:
    misread = MisreadYears(catalogue)
    rows = catalogue.db.execute(
        "SELECT date, earliest_year, latest_year, json_group_array(id) FROM objects"
        " WHERE date != '' AND NOT deleted GROUP BY 1, 2, 3"
    )
    return [
        object_id
        for date, earliest, latest, ids in rows.fetchall()
        if matches_misreading(date, (earliest, latest))
        for object_id in json.loads(ids)
        if misread.has_values(object_id, date, (earliest, latest))
    ]
