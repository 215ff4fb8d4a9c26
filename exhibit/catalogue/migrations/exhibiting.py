"""Format 3: stories, facts, exhibitions and screens."""

from sqlite_utils import Database

_RECORD = ("id INTEGER PRIMARY KEY", "modified TEXT NOT NULL", "deleted INTEGER NOT NULL DEFAULT 0")
_STATUS = "status TEXT NOT NULL DEFAULT 'draft'"
_POSITION = "position INTEGER NOT NULL DEFAULT 0"
_OF_EXHIBITION = "exhibition_id INTEGER NOT NULL REFERENCES exhibitions"


def _create_table(db: Database, name: str, *columns: str) -> None:
    db.execute(f"CREATE TABLE {name} (\n  " + ",\n  ".join((*_RECORD, *columns)) + "\n)")


def _declare_text(names: str, default: str = "") -> list[str]:
    return [f"{name} TEXT NOT NULL DEFAULT '{default}'" for name in names.split()]


def create_stories(db: Database) -> None:
    _create_table(
        db,
        "stories",
        "slug TEXT NOT NULL UNIQUE",
        _STATUS,
        *_declare_text("title summary sources"),
        *_declare_text("cover object_ids", "[]"),
    )
    _create_table(
        db,
        "steps",
        "story_id INTEGER NOT NULL REFERENCES stories",
        _POSITION,
        *_declare_text("kind", "look"),
        *_declare_text("title text hint answer"),
        *_declare_text("details", "[]"),
    )
    _create_table(
        db,
        "facts",
        "object_id INTEGER NOT NULL REFERENCES objects",
        _STATUS,
        "part_id INTEGER REFERENCES parts",
        *_declare_text("trait value text"),
    )
    db.table("steps").create_index(["story_id"])
    db.table("facts").create_index(["object_id"])


def create_exhibitions(db: Database) -> None:
    _create_table(
        db,
        "exhibitions",
        "slug TEXT NOT NULL UNIQUE",
        _STATUS,
        *_declare_text("first_day last_day title subtitle introduction touch_to_start"),
        *_declare_text("cover", "[]"),
        *_declare_text("theme", "fairground"),
        *_declare_text("typeface main_colour accent_colour background_colour logo"),
    )
    _create_table(
        db,
        "entries",
        _OF_EXHIBITION,
        _POSITION,
        "featured INTEGER NOT NULL DEFAULT 0",
        "game_id INTEGER REFERENCES games",
        "story_id INTEGER REFERENCES stories",
        "object_id INTEGER REFERENCES objects",
    )
    _create_table(
        db,
        "pages",
        _OF_EXHIBITION,
        _STATUS,
        _POSITION,
        *_declare_text("slug title text"),
        "UNIQUE (exhibition_id, slug)",
    )
    _create_table(
        db,
        "attachments",
        _OF_EXHIBITION,
        "page_id INTEGER NOT NULL REFERENCES pages",
        "original_id INTEGER NOT NULL REFERENCES originals",
        _POSITION,
        *_declare_text("slug title"),
        "UNIQUE (exhibition_id, slug)",
    )
    _create_table(
        db,
        "screens",
        *_declare_text("title"),
        "key TEXT NOT NULL UNIQUE",
        "exhibition_id INTEGER REFERENCES exhibitions",
        *_declare_text("opening_hours", "[]"),
    )
    db.table("entries").create_index(["exhibition_id"])


STEPS = (create_stories, create_exhibitions)
