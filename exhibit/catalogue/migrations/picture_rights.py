"""Format 4: whether an object's rights statement is also its pictures'."""

from sqlite_utils import Database


def add_rights_cover_pictures(db: Database) -> None:
    db.execute("ALTER TABLE objects ADD COLUMN rights_cover_pictures INTEGER NOT NULL DEFAULT 0")


STEPS = (add_rights_cover_pictures,)
