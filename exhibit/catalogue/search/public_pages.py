"""The pages of the public objects and their parts, for the sitemap and for look-up by number."""

from sqlite_utils import Database

from exhibit.catalogue.search.query import STATES
from exhibit.catalogue.slugs import slugify

# The index's short rows are far quicker to count and skip than the objects' own.
_PUBLIC = f"search_entries WHERE state = {STATES.index('public') + 1}"
_PAGES = f"""SELECT id AS object_id, NULL AS part_id FROM {_PUBLIC}
    UNION ALL SELECT object_id, id FROM parts
    WHERE NOT deleted AND EXISTS (SELECT 1 FROM {_PUBLIC} AND search_entries.id = object_id)"""
_MAX_CANDIDATES = 50


def find_slug_by_number(db: Database, number: str) -> str | None:
    """Return the permanent slug of the public object that now has this number, ignoring punctuation."""
    number_slug = slugify(number, fallback="")
    if not number_slug:
        return None
    candidates = db.execute(
        "SELECT objects.number, slug FROM heading_words(?) JOIN objects ON id = heading_words.rowid"
        " WHERE status = 'public' AND NOT deleted ORDER BY length(objects.number), id LIMIT ?",
        [f'number: ^"{number_slug}"', _MAX_CANDIDATES],
    )
    return next((slug for other, slug in candidates if slugify(other, fallback="") == number_slug), None)


def count_pages(db: Database) -> int:
    return int(db.execute(f"SELECT count(*) FROM ({_PAGES})").fetchone()[0])


def list_pages(db: Database, skip: int, limit: int) -> list[tuple[str, str | None, str]]:
    """List (object's slug, part's slug or None, time modified) for a range of the public pages."""
    return db.execute(
        "SELECT objects.slug, parts.slug, ifnull(parts.modified, objects.modified)"
        f" FROM ({_PAGES} LIMIT ? OFFSET ?) AS page"
        " JOIN objects ON objects.id = page.object_id LEFT JOIN parts ON parts.id = part_id",
        [limit, skip],
    ).fetchall()
