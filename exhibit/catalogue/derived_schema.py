"""Keep the search views and harvest triggers in step with the declarations, which migrations may not read."""

import re

from sqlite_utils import Database

from exhibit.catalogue import harvest_triggers, search_index, search_views


def is_current(db: Database) -> bool:
    return not _find_outdated(db, search_views.build_views() | harvest_triggers.build_triggers())


def rebuild(db: Database) -> None:
    """Replace whatever is out of date, and then what was made from it. Call this inside a transaction."""
    for name, sql in _find_outdated(db, search_views.build_views()).items():
        db.execute(f"DROP VIEW IF EXISTS {name}")
        db.execute(sql)
        search_index.refill(db, name)
    triggers = _find_outdated(db, harvest_triggers.build_triggers())
    for name, sql in triggers.items():
        db.execute(f"DROP TRIGGER IF EXISTS {name}")
        db.execute(sql)
    if triggers:  # what is public has changed, so harvesters must fetch every record again
        db.execute(harvest_triggers.TOUCH_PUBLIC_OBJECTS)


def _find_outdated(db: Database, statements: dict[str, str]) -> dict[str, str]:
    stored = dict(db.execute("SELECT name, sql FROM sqlite_master WHERE type IN ('view', 'trigger')"))
    return {
        name: sql
        for name, sql in statements.items()
        if _split_terms(sql) != _split_terms(stored.get(name, ""))
    }


def _split_terms(sql: str) -> list[str]:
    """Reduce a statement to its sorted terms, so that neither spacing nor the order of fields matters."""
    return sorted(" ".join(term.split()) for term in re.split(r"\bOR\b|[(),]", sql))
