"""Lets a game's families differ in size."""

from sqlite_utils import Database


def add_mixed_sizes(db: Database) -> None:
    db.execute("ALTER TABLE games ADD COLUMN mixed_sizes INTEGER NOT NULL DEFAULT 0")


STEPS = (add_mixed_sizes,)
