"""The catalogue's schema. Add a migration for each change; never edit one that has been released."""

from sqlite_utils import Database, Migrations

migrations = Migrations("catalogue")


@migrations()
def create_records(db: Database) -> None:
    def record_table(name: str, *columns: str) -> None:
        shared = ("id INTEGER PRIMARY KEY", "modified TEXT NOT NULL", "deleted INTEGER NOT NULL DEFAULT 0")
        db.execute(f"CREATE TABLE {name} (\n  " + ",\n  ".join((*shared, *columns)) + "\n)")

    def text(names: str, default: str = "") -> list[str]:
        return [f"{name} TEXT NOT NULL DEFAULT '{default}'" for name in names.split()]

    def integer(names: str, default: int = 0) -> list[str]:
        return [f"{name} INTEGER NOT NULL DEFAULT {default}" for name in names.split()]

    of_object = "object_id INTEGER NOT NULL REFERENCES objects"
    record_table(
        "objects",
        "slug TEXT NOT NULL UNIQUE",
        "number TEXT NOT NULL UNIQUE",
        "number_order TEXT NOT NULL",
        *integer("number_is_temporary is_reconstruction"),
        *text("status", "draft"),
        *text("title object_name place date technique dimensions description label inscriptions"),
        *text("makers_mark imprint transcription printing_notes back_design context_note credit_line"),
        *text("rights on_display players equipment rules variations rewards forfeits source_note"),
        *text("makers materials other_titles subjects supplied", "[]"),
        "earliest_year INTEGER",
        "latest_year INTEGER",
        *text("location acquisition lender internal_notes"),
        *text("other_columns", "{}"),
    )
    record_table(
        "parts",
        of_object,
        "slug TEXT NOT NULL",
        *text("kind", "card"),
        *integer("position"),
        *text("title description inscriptions dimensions state_note"),
        *text("state", "present"),
        *text("traits", "{}"),
        *text("supplied", "[]"),
        "UNIQUE (object_id, slug)",
    )
    record_table("originals", "sha256 TEXT NOT NULL UNIQUE", *text("file_name media_type"), *integer("size"))
    record_table(
        "scans",
        "original_id INTEGER NOT NULL REFERENCES originals",
        *integer("page rotation"),
        "corners TEXT",
        "width INTEGER NOT NULL",
        "height INTEGER NOT NULL",
        *text("alt_text credit rights"),
        *integer("on_kiosk on_web", 1),
        *integer("downloadable stand_in"),
    )
    record_table(
        "placements",
        "scan_id INTEGER NOT NULL REFERENCES scans",
        of_object,
        "part_id INTEGER REFERENCES parts",
        *text("view", "front"),
        *integer("position"),
    )
    record_table(
        "games",
        "slug TEXT NOT NULL UNIQUE",
        of_object,
        *text("status", "draft"),
        "rule_set TEXT NOT NULL",
        *text("match_traits left_out cover", "[]"),
        "back_of INTEGER REFERENCES parts",
        *integer("position featured counters stake"),
        *text("title tagline odd_card_name rules rulings context_note"),
        *text("colour", "#1D5545"),
    )
    db.table("objects").create_index(["is_reconstruction", "number_order"])
    db.table("placements").create_index(["object_id"])
    db.table("placements").create_index(["scan_id"])
    db.table("games").create_index(["object_id"])


@migrations()
def create_history(db: Database) -> None:
    db.execute("CREATE TABLE batches (id INTEGER PRIMARY KEY, author TEXT NOT NULL, time TEXT NOT NULL)")
    db.execute(
        """CREATE TABLE revisions (
          id INTEGER PRIMARY KEY,
          batch_id INTEGER NOT NULL REFERENCES batches,
          record_table TEXT NOT NULL,
          record_id INTEGER NOT NULL,
          before TEXT,
          after TEXT NOT NULL
        )"""
    )
    db.table("revisions").create_index(["record_table", "record_id"])
    db.execute(
        """CREATE TABLE starting_records (
          key TEXT PRIMARY KEY,
          record_id INTEGER NOT NULL,
          given TEXT NOT NULL
        )"""
    )


@migrations()
def create_search(db: Database) -> None:
    for name in ("objects_search", "parts_search"):
        db.execute(
            f"CREATE VIRTUAL TABLE {name} USING fts5(heading, body, tokenize='unicode61 remove_diacritics 2')"
        )
