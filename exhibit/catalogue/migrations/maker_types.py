"""Format 4: whether a maker is a person or a group."""

from sqlite_utils import Database


def add_maker_types(db: Database) -> None:
    db.execute("ALTER TABLE makers ADD COLUMN maker_type TEXT NOT NULL DEFAULT ''")


STEPS = (add_maker_types,)
