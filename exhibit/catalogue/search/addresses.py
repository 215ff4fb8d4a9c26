"""Which addresses the public objects and their parts have."""

from sqlite_utils import Database

from exhibit.catalogue.naming import slug_from

_PUBLIC = "objects.id IN (SELECT id FROM search_entries WHERE state = 2)"
_PARTS = f"parts JOIN objects ON objects.id = object_id WHERE NOT parts.deleted AND {_PUBLIC}"
_MOST_CANDIDATES = 50


def slug_of_number(db: Database, number: str) -> str | None:
    """The permanent slug of the public object that now has this number, however it is punctuated."""
    wanted = slug_from(number, fallback="")
    if not wanted:
        return None
    candidates = db.execute(
        "SELECT objects.number, slug FROM heading_words(?) JOIN objects ON id = heading_words.rowid"
        " WHERE status = 'public' AND NOT deleted ORDER BY length(objects.number), id LIMIT ?",
        [f'number: ^"{wanted}"', _MOST_CANDIDATES],
    )
    return next((slug for other, slug in candidates if slug_from(other, fallback="") == wanted), None)


def page_count(db: Database) -> int:
    counts = f"(SELECT count(*) FROM objects WHERE {_PUBLIC}) + (SELECT count(*) FROM {_PARTS})"
    return int(db.execute(f"SELECT {counts}").fetchone()[0])


def pages(db: Database, skip: int, most: int) -> list[tuple[str, str | None, str]]:
    """The object's slug, the part's if it is a part's page, and the time modified."""
    return db.execute(
        f"SELECT slug, NULL, modified FROM objects WHERE {_PUBLIC}"
        f" UNION ALL SELECT objects.slug, parts.slug, parts.modified FROM {_PARTS} LIMIT ? OFFSET ?",
        [most, skip],
    ).fetchall()
