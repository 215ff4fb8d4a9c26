"""Format 2: people, settings, translations, and the terms on which a picture is shown."""

from sqlite_utils import Database

_RECORD = "id INTEGER PRIMARY KEY, modified TEXT NOT NULL, deleted INTEGER NOT NULL DEFAULT 0"


def add_picture_terms(db: Database) -> None:
    for column in (
        "object_id INTEGER REFERENCES objects",
        "file_name TEXT NOT NULL DEFAULT ''",
        "largest_side INTEGER",
        "shown_until TEXT NOT NULL DEFAULT ''",
        "withheld INTEGER NOT NULL DEFAULT 0",
        "withheld_reason TEXT NOT NULL DEFAULT ''",
    ):
        db.execute(f"ALTER TABLE scans ADD COLUMN {column}")
    db.table("scans").create_index(["object_id"])
    db.table("scans").create_index(["original_id"])
    db.table("placements").create_index(["part_id"])
    db.execute("ALTER TABLE games ADD COLUMN on_kiosk INTEGER NOT NULL DEFAULT 1")


def create_people(db: Database) -> None:
    db.execute(
        """CREATE TABLE people (
          id INTEGER PRIMARY KEY,
          name TEXT NOT NULL,
          name_key TEXT NOT NULL UNIQUE,
          role TEXT NOT NULL,
          password_hash TEXT NOT NULL DEFAULT '',
          removed INTEGER NOT NULL DEFAULT 0
        )"""
    )


def create_settings(db: Database) -> None:
    db.execute(f"CREATE TABLE settings ({_RECORD}, topic TEXT NOT NULL UNIQUE, choices TEXT NOT NULL)")


def create_translations(db: Database) -> None:
    db.execute(
        f"""CREATE TABLE translations (
          {_RECORD},
          object_id INTEGER REFERENCES objects,
          record_table TEXT NOT NULL,
          record_id INTEGER NOT NULL,
          field TEXT NOT NULL,
          language TEXT NOT NULL,
          text TEXT NOT NULL,
          english TEXT NOT NULL,
          by_model INTEGER NOT NULL DEFAULT 0,
          UNIQUE (record_table, record_id, language, field)
        )"""
    )
    db.table("translations").create_index(["object_id", "language"])


STEPS = (add_picture_terms, create_people, create_settings, create_translations)
