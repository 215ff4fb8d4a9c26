"""Format 4: makers and terms. Their rows follow from the declarations, so `Catalogue.migrate` adds them."""

from sqlite_utils import Database

_SHARED = """id INTEGER PRIMARY KEY,
  modified TEXT NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0,
  name TEXT NOT NULL,
  note TEXT NOT NULL DEFAULT '',
  other_names TEXT NOT NULL DEFAULT '[]',
  not_same_as TEXT NOT NULL DEFAULT '[]'"""


def create_makers_and_terms(db: Database) -> None:
    details = ", ".join(f"{name} TEXT NOT NULL DEFAULT ''" for name in ("dates", "place", "wikidata", "ulan"))
    db.execute(f"CREATE TABLE makers ({_SHARED}, slug TEXT NOT NULL UNIQUE, {details})")
    db.execute(f"CREATE TABLE terms ({_SHARED}, vocabulary TEXT NOT NULL, aat TEXT NOT NULL DEFAULT '')")
    db.execute("CREATE UNIQUE INDEX makers_by_name ON makers (name) WHERE NOT deleted")
    db.execute("CREATE UNIQUE INDEX terms_by_name ON terms (vocabulary, name) WHERE NOT deleted")
    for table in ("makers", "terms"):
        db.execute(
            f"CREATE INDEX {table}_with_other_names ON {table} (id) WHERE other_names != '[]' AND NOT deleted"
        )


STEPS = (create_makers_and_terms,)
